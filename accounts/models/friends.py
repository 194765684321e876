"""The models of friendships, mutes, private notes and who is online."""

from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Greatest, Least

from accounts import clock

MAX_NOTE_CHARACTERS = 500


class Friendship(models.Model):
    """One row for a pair of people, whichever of them asked."""

    class State(models.TextChoices):
        ASKED = "asked"
        ACCEPTED = "accepted"
        DECLINED = "declined"

    asker = models.ForeignKey("accounts.User", models.CASCADE, related_name="+")
    asked = models.ForeignKey("accounts.User", models.CASCADE, related_name="+")
    state = models.CharField(max_length=8, choices=State, default=State.ASKED)
    since = models.DateTimeField(default=clock.now, help_text="When it entered this state.")
    is_dismissed = models.BooleanField(default=False, help_text="The notice, not the request.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Least("asker", "asked"), Greatest("asker", "asked"), name="one_friendship_a_pair"
            ),
            models.CheckConstraint(condition=~Q(asker=F("asked")), name="friendship_takes_two"),
        ]

    def __str__(self) -> str:
        return f"friendship {self.pk}"


class Mute(models.Model):
    """`user` is not shown what `target` says. A block also stops requests and invitations."""

    user = models.ForeignKey("accounts.User", models.CASCADE, related_name="+")
    target = models.ForeignKey("accounts.User", models.CASCADE, related_name="+")
    is_block = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "target"], name="one_mute_each"),
            models.CheckConstraint(condition=~Q(user=F("target")), name="nobody_mutes_themselves"),
        ]

    def __str__(self) -> str:
        return f"mute {self.pk}"


class PlayerNote(models.Model):
    """What `author` wants to remember about `subject`. Nobody else is shown it, not even staff."""

    author = models.ForeignKey("accounts.User", models.CASCADE, related_name="+", db_index=False)
    subject = models.ForeignKey("accounts.User", models.CASCADE, related_name="+")
    text = models.CharField(max_length=MAX_NOTE_CHARACTERS)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["author", "subject"], name="one_note_each"),
            models.CheckConstraint(condition=~Q(author=F("subject")), name="notes_are_on_others"),
        ]

    def __str__(self) -> str:
        return f"note {self.pk}"


class LastSeen(models.Model):
    """When a user last had a page open. Apart from the user's row, so that renewing it waits for nothing else."""

    user = models.OneToOneField("accounts.User", models.CASCADE, primary_key=True, related_name="last_seen")
    seen_at = models.DateTimeField()

    class Meta:
        db_table = "accounts_sighting"

    def __str__(self) -> str:
        return f"user {self.pk} last seen"
