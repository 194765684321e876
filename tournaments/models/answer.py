"""The model of a member's answer to "who is coming?"."""

from django.db import models

from accounts.models import Member
from tournaments.models.evening import Evening


class Answer(models.Model):
    """Registering counts as a yes whatever is here, so read them through `clubs.evenings.attendance`."""

    class Reply(models.TextChoices):
        YES = "yes"
        MAYBE = "maybe"
        NO = "no"

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="answers", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    reply = models.CharField(max_length=5, choices=Reply)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["evening", "member"], name="one_answer_each")]

    def __str__(self) -> str:
        return f"answer {self.pk}"
