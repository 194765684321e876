"""The models of chat messages, reactions and reports."""

from typing import Self

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts import clock
from accounts.models import User

MAX_CHARACTERS = 200


class ChatMessage(models.Model):
    """A line of a table's chat. It is always a person's: neither the dealer nor a bot speaks there."""

    table = models.ForeignKey("tables.Table", models.PROTECT, related_name="+", db_index=False)
    author = models.ForeignKey("accounts.User", models.PROTECT, related_name="+", db_index=False)
    text = models.CharField(max_length=MAX_CHARACTERS)
    is_from_spectator = models.BooleanField(default=False)
    sent_at = models.DateTimeField(default=clock.now)

    class Meta:
        indexes = [
            models.Index(fields=["table", "-id"], name="chat_by_table"),
            models.Index(fields=["author", "-sent_at"], name="chat_by_author"),
        ]
        constraints = [models.CheckConstraint(condition=~Q(text=""), name="messages_say_something")]

    def __str__(self) -> str:
        return f"message {self.pk}"


class Reaction(models.Model):
    """Kept only for the chat's rate limit: a person's next one deletes those that no longer count."""

    class Kind(models.TextChoices):
        NICE = "nice", pgettext_lazy("reaction", "Nice hand")
        LAUGH = "laugh", pgettext_lazy("reaction", "Ha ha")
        WOW = "wow", pgettext_lazy("reaction", "Wow")
        THINK = "think", pgettext_lazy("reaction", "Hmm")
        OUCH = "ouch", pgettext_lazy("reaction", "Ouch")
        COOL = "cool", pgettext_lazy("reaction", "Too easy")

    author = models.ForeignKey("accounts.User", models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    sent_at = models.DateTimeField(default=clock.now)

    def __str__(self) -> str:
        return f"reaction {self.pk}"


def reports_of(user_id: int) -> Q:
    return Q(message__author=user_id) | Q(seat__user=user_id)


class ChatReports(models.QuerySet["ChatReport"]):
    def with_subjects(self) -> Self:
        return self.select_related("message__author", "seat__user")


class ChatReport(models.Model):
    """A report of a message, or else of whoever had a seat."""

    class Reason(models.TextChoices):
        ABUSE = "abuse", _("Abuse or harassment")
        CHEATING = "cheating", _("Cheating or sharing cards")
        SPAM = "spam", _("Spam")
        OTHER = "other", _("Something else")

    message = models.ForeignKey(ChatMessage, models.PROTECT, null=True, related_name="reports")
    seat = models.ForeignKey("tables.Seat", models.PROTECT, null=True, related_name="+")
    reporter = models.ForeignKey("accounts.User", models.PROTECT, related_name="+")
    reason = models.CharField(max_length=10, choices=Reason)
    details = models.CharField(max_length=MAX_CHARACTERS, blank=True, default="", db_default="")
    made_at = models.DateTimeField(default=clock.now)
    is_handled = models.BooleanField("handled", default=False)

    objects = ChatReports.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["message", "reporter"], name="one_report_each"),
            models.CheckConstraint(condition=Q(message=None) ^ Q(seat=None), name="of_a_message_or_a_seat"),
        ]

    def __str__(self) -> str:
        return f"report {self.pk}"

    @property
    def subject(self) -> User:
        """Who is reported."""
        subject = self.message.author if self.message else self.seat.user if self.seat else None
        assert subject
        return subject

    @property
    def table_id(self) -> int:
        reported = self.message or self.seat
        assert reported
        return reported.table_id

    @property
    def summary(self) -> str:
        """For staff."""
        return self.message.text if self.message else f"(Reported at the table) {self.details}".strip()
