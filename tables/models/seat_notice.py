"""The model of a notice about a seat."""

from django.db import models

from accounts import clock


class SeatNotice(models.Model):
    """The last thing that happened, unasked, to somebody's seat at a table or their place on its waiting list."""

    class Kind(models.TextChoices):
        REMOVED = "removed"
        DECLINED = "declined"
        IDLE = "idle"
        DISCONNECTED = "disconnected"
        STAKES_RAISED = "stakes raised"
        SHORT_OF_CREDITS = "short of credits"
        CODE_RENEWED = "code renewed"
        CLOSED = "closed"

    user = models.ForeignKey("accounts.User", models.CASCADE, related_name="+", db_index=False)
    table = models.ForeignKey("tables.Table", models.CASCADE, related_name="+")
    kind = models.CharField(max_length=16, choices=Kind)
    at = models.DateTimeField(default=clock.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "table"], name="one_seat_notice_a_table")]

    def __str__(self) -> str:
        return f"seat notice {self.pk}"
