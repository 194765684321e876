"""The models of chat messages and their reports."""

from django.db import models
from django.db.models import Q

from accounts import clock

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


class ChatReport(models.Model):
    class Reason(models.TextChoices):
        ABUSE = "abuse", "Abuse or harassment"
        CHEATING = "cheating", "Cheating or sharing cards"
        SPAM = "spam", "Spam"
        OTHER = "other", "Something else"

    message = models.ForeignKey(ChatMessage, models.PROTECT, related_name="reports")
    reporter = models.ForeignKey("accounts.User", models.PROTECT, related_name="+")
    reason = models.CharField(max_length=10, choices=Reason)
    made_at = models.DateTimeField(default=clock.now)
    is_handled = models.BooleanField("handled", default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["message", "reporter"], name="one_report_each")]

    def __str__(self) -> str:
        return f"report {self.pk}"
