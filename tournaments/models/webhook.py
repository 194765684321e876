"""The models of a club's Discord or Slack webhook, and of its outbox."""

from django.db import models
from django.utils.translation import gettext_lazy

from accounts import clock
from accounts.models import Club
from tournaments.models.evening import Evening


class Webhook(models.Model):
    class Service(models.TextChoices):
        DISCORD = "discord"
        SLACK = "slack"

    class Outcome(models.TextChoices):
        DELIVERED = "delivered", gettext_lazy("Delivered.")
        RATE_LIMITED = "rate limited", gettext_lazy("The service asked the site to wait.")
        SERVER_ERROR = "server error", gettext_lazy("The service had an error of its own.")
        TIMED_OUT = "timed out", gettext_lazy("The service did not answer in time.")
        UNREACHABLE = "unreachable", gettext_lazy("The service could not be reached.")
        BAD_CERTIFICATE = (
            "bad certificate",
            gettext_lazy("The service’s certificate is not trusted, so nothing was sent."),
        )
        REJECTED = "rejected", gettext_lazy("The service did not take the message.")
        REDIRECTED = (
            "redirected",
            gettext_lazy("The address leads to another, which the site does not follow."),
        )
        GONE = "gone", gettext_lazy("The service says that this webhook was deleted, or may no longer post.")
        HOST_NOT_LISTED = (
            "host not listed",
            gettext_lazy("The site’s staff no longer allow webhooks to this host."),
        )

    club = models.ForeignKey(Club, models.CASCADE, related_name="webhooks", db_index=False)
    service = models.CharField(max_length=7, choices=Service)
    host = models.CharField(max_length=260, help_text="With its port, unless that is 443.")
    secret_path = models.CharField(
        max_length=400, help_text="Whoever knows it can post. Never show or log it."
    )
    label = models.CharField(max_length=40, blank=True)
    posts_evenings = models.BooleanField(default=True)
    posts_results = models.BooleanField(default=True)
    language = models.CharField(max_length=12, blank=True, help_text="Of its posts. Empty for English.")
    is_on = models.BooleanField(default=True, help_text="Off once the service has said that it is gone.")
    free_at = models.DateTimeField(
        default=clock.now, help_text="Until then a worker has it, or it waits to try again."
    )
    tried_at = models.DateTimeField(null=True)
    outcome = models.CharField(max_length=15, choices=Outcome, blank=True)
    status = models.PositiveSmallIntegerField(null=True, help_text="Of the last HTTP answer.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "host", "secret_path"], name="webhook_once")]

    def __str__(self) -> str:
        return f"webhook {self.pk}"

    @property
    def ending(self) -> str:
        """Enough of the address to tell it from another."""
        return self.secret_path.partition("?")[0][-4:]


class WebhookPost(models.Model):
    """A message in the outbox. It is worded when it is sent, and then deleted."""

    class Kind(models.TextChoices):
        TEST = "test"
        PLANNED = "planned"
        MOVED = "moved"
        OPEN = "open"
        CANCELLED = "cancelled"
        RESULT = "result"
        CORRECTION = "correction"

    # With a constraint, removing a webhook at that moment would fail the commit of a game's last hand.
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="posts", db_constraint=False)
    kind = models.CharField(max_length=10, choices=Kind)
    evening = models.ForeignKey(Evening, models.CASCADE, null=True, related_name="+")
    starts_at = models.DateTimeField(null=True, help_text="The evening's, when this was queued.")
    expires_at = models.DateTimeField()
    tries = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"webhook post {self.pk}"
