"""The model of an invitation."""

from django.db import models
from django.db.models import F, Q

from accounts import clock
from tables import codes


class Invite(models.Model):
    """The latest invitation from one friend to another."""

    sender = models.ForeignKey("accounts.User", models.CASCADE, related_name="+")
    recipient = models.ForeignKey("accounts.User", models.CASCADE, related_name="+")
    code = models.CharField(max_length=codes.LENGTH, help_text="Of a table or a tournament.")
    sent_at = models.DateTimeField(default=clock.now)
    is_dismissed = models.BooleanField(default=False, help_text="Or followed.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["sender", "recipient"], name="one_invite_a_friend"),
            models.CheckConstraint(condition=~Q(sender=F("recipient")), name="nobody_invites_themselves"),
        ]

    def __str__(self) -> str:
        return f"invite {self.pk}"
