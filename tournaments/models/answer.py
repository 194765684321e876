"""The model of a member's answer to "who is coming?"."""

from django.db import models
from django.utils.translation import gettext_lazy

from accounts.models import Member
from tournaments.models.evening import Evening


class Answer(models.Model):
    """Registering counts as a yes whatever is here, so read them through `clubs.evenings.attendance`."""

    class Reply(models.TextChoices):
        YES = "yes", gettext_lazy("Yes")
        MAYBE = "maybe", gettext_lazy("Maybe")
        NO = "no", gettext_lazy("No")

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="answers", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    reply = models.CharField(max_length=5, choices=Reply)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["evening", "member"], name="one_answer_each")]

    def __str__(self) -> str:
        return f"answer {self.pk}"
