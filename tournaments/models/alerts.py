"""The models of a member's own alerts: their calendar feed, the mail that they asked for, and its outbox."""

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy

from accounts import clock
from accounts.models import Member
from tables.models.history import new_token
from tournaments.models.evening import Evening


class CalendarFeed(models.Model):
    member = models.OneToOneField(Member, models.CASCADE, related_name="calendar_feed")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    language = models.CharField(max_length=12, blank=True, help_text="In which it was asked for.")

    def __str__(self) -> str:
        return f"calendar feed {self.pk}"


class Subscription(models.Model):
    """A member's wish for a club's mail. It goes to their account's address, once that is confirmed."""

    class Reminder(models.IntegerChoices):
        """In minutes."""

        QUARTER_HOUR = 15, gettext_lazy("15 minutes before")
        HOUR = 60, gettext_lazy("An hour before")
        THREE_HOURS = 180, gettext_lazy("3 hours before")
        DAY = 1440, gettext_lazy("A day before")

    member = models.OneToOneField(Member, models.CASCADE, related_name="subscription")
    wants_plans = models.BooleanField(default=False, help_text="Evenings planned, moved and cancelled.")
    reminder = models.PositiveSmallIntegerField(choices=Reminder, null=True)
    plans_since = models.DateTimeField(default=clock.now, help_text="Earlier news is not mailed.")
    token = models.CharField(max_length=32, unique=True, default=new_token, help_text="For unsubscribing.")
    address = models.EmailField(blank=True, help_text="The one that was last asked to confirm.")
    confirming_token = models.CharField(max_length=32, unique=True, default=new_token)
    is_confirmed = models.BooleanField(default=False)
    failed_at = models.DateTimeField(null=True, help_text="If the last letter could not be sent.")
    language = models.CharField(max_length=12, blank=True, help_text="In which it was asked for.")

    def __str__(self) -> str:
        return f"subscription {self.pk}"

    @property
    def is_for_present_address(self) -> bool:
        return bool(self.address) and self.address == self.member.user.email

    @property
    def is_ready(self) -> bool:
        return self.is_confirmed and self.is_for_present_address


class Letter(models.Model):
    """A mail in the outbox. It is worded when it is sent, and its row then stays so that it is not queued twice."""

    class Kind(models.TextChoices):
        CONFIRMATION = "confirmation"
        PLANNED = "planned"
        MOVED = "moved"
        CANCELLED = "cancelled"
        REMINDER = "reminder"

    subscription = models.ForeignKey(Subscription, models.CASCADE, related_name="letters", db_index=False)
    kind = models.CharField(max_length=12, choices=Kind)
    evening = models.ForeignKey(Evening, models.CASCADE, null=True, related_name="+")
    edition = models.PositiveIntegerField(default=0, help_text="Of the evening's headline.")
    due_at = models.DateTimeField(null=True, help_text="Of its next try. Empty once it is sent or given up.")
    expires_at = models.DateTimeField(db_index=True)
    tries = models.PositiveSmallIntegerField(default=0)
    sent_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["subscription", "evening", "edition", "kind"], name="letter_once")
        ]
        indexes = [models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="unsent_letters")]

    def __str__(self) -> str:
        return f"letter {self.pk}"
