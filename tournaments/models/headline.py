"""The models of an evening's latest news, and of who has dismissed its notice."""

from django.db import models
from django.db.models import Q

from accounts.models import Member
from tournaments.models.evening import Evening


class Headline(models.Model):
    """What a club was last told of an evening. Its notices, mail and calendar entry follow this."""

    class Kind(models.TextChoices):
        PLANNED = "planned"
        MOVED = "moved"
        OPEN = "open"
        CANCELLED = "cancelled"
        OVER = "over"

    evening = models.OneToOneField(Evening, models.CASCADE, related_name="headline")
    kind = models.CharField(max_length=10, choices=Kind)
    starts_at = models.DateTimeField(help_text="As the club was told.")
    told_at = models.DateTimeField()
    edition = models.PositiveIntegerField(default=0, help_text="Rises with each piece of news.")
    sequence = models.PositiveIntegerField(default=0, help_text="Rises with any change, for calendars.")
    shows_until = models.DateTimeField(null=True, help_text="Empty if it has no notice.")
    mail_due_at = models.DateTimeField(null=True, help_text="When letters about it are next queued.")

    class Meta:
        indexes = [
            models.Index(fields=["shows_until"], condition=Q(shows_until__isnull=False), name="on_show"),
            models.Index(fields=["mail_due_at"], condition=Q(mail_due_at__isnull=False), name="to_be_mailed"),
        ]

    def __str__(self) -> str:
        return f"headline {self.pk}"

    @property
    def is_ahead(self) -> bool:
        return self.kind in (Headline.Kind.PLANNED, Headline.Kind.MOVED)


class Dismissal(models.Model):
    headline = models.ForeignKey(Headline, models.CASCADE, related_name="dismissals", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    edition = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["headline", "member", "edition"], name="dismissed_once")
        ]

    def __str__(self) -> str:
        return f"dismissal {self.pk}"
