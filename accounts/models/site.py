"""The model of the settings that staff change in the admin."""

from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import Q

from accounts.amounts import MAX_CHIPS

USUAL_WEBHOOK_HOSTS = "discord.com\nhooks.slack.com"


class SiteSettings(models.Model):
    """The site's settings, in a single row. Read them through `accounts.site`, which fills in what is left empty."""

    name = models.CharField(max_length=30, blank=True, help_text="Shown on every page.")
    starting_credits = models.PositiveBigIntegerField(
        null=True, blank=True, validators=[MaxValueValidator(MAX_CHIPS)]
    )
    top_up_credits = models.PositiveBigIntegerField(
        null=True, blank=True, validators=[MaxValueValidator(MAX_CHIPS)]
    )
    allows_guests = models.BooleanField(
        "allow new guests",
        default=True,
        help_text="Otherwise a visitor must log in to play. Those who are guests already play on.",
    )
    allows_sign_up = models.BooleanField(
        "sign-up is open", default=True, help_text="Administrators can add accounts either way."
    )
    announcement = models.CharField(max_length=200, blank=True, help_text="Shown at the top of every page.")
    is_in_maintenance = models.BooleanField(
        "maintenance mode",
        default=False,
        help_text="Hands under way finish, no new one is dealt, and tournaments' clocks stand still.",
    )
    webhook_hosts = models.TextField(
        blank=True,
        default=USUAL_WEBHOOK_HOSTS,
        db_default=USUAL_WEBHOOK_HOSTS,
        help_text="One on each line. Clubs can post to these and no others.",
    )

    class Meta:
        verbose_name = verbose_name_plural = "site settings"
        default_permissions = ["view", "change"]
        constraints = [models.CheckConstraint(condition=Q(id=1), name="one_site")]

    def __str__(self) -> str:
        return "Site settings"
