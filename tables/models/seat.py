"""The model of a seat."""

from collections.abc import Iterable

from django.db import models
from django.db.models import Q

from accounts import clock
from accounts.avatars import avatar_key, free_avatar
from accounts.models import User
from accounts.plumbing import ip_addresses
from accounts.plumbing.after_commit import after_commit
from engine.bots.styles import Style
from engine.button import Wait
from engine.carousel import MAX_GLIMMERS

_PRESENT = Q(left_at=None)


class Seat(models.Model):
    """One stay of a person or a bot at a table. The row is kept after they leave."""

    class State(models.TextChoices):
        PLAYING = "playing"
        LAST_HAND = "last hand", "Sits out after this hand"
        SITTING_OUT = "sitting out"
        LEAVING = "leaving"
        REMOVED = "removed", "Leaving, and not by choice"

    class Absence(models.TextChoices):
        """Why they are sitting out, where they did not ask to."""

        TIMEOUTS = "timeouts"
        DISCONNECTED = "disconnected"
        WAITING_LIST = "waiting list"

    table = models.ForeignKey("tables.Table", models.PROTECT, related_name="seats")
    position = models.PositiveSmallIntegerField()
    user = models.ForeignKey("accounts.User", models.PROTECT, null=True, related_name="seats")
    bot_name = models.CharField(max_length=20, blank=True)
    bot_style = models.CharField(max_length=10, blank=True, choices=[(s.value, s.value) for s in Style])

    stack = models.BigIntegerField(help_text="Between hands. A hand changes it only when it is paid out.")
    added = models.BigIntegerField(default=0, help_text="Paid for, and in play from the next hand.")
    bought_in = models.BigIntegerField(help_text="Every chip brought to this seat.")
    glimmers = models.PositiveSmallIntegerField(default=0)

    state = models.CharField(max_length=12, choices=State, default=State.PLAYING)
    wait = models.CharField(
        max_length=10, choices=[(w.value, w.value) for w in Wait], default=Wait.NONE.value
    )
    timeouts = models.PositiveSmallIntegerField(default=0, help_text="In a row.")
    timed_out_to = models.CharField(
        max_length=10, blank=True, help_text="The move that the last timeout made."
    )
    sat_out_for = models.CharField(max_length=12, choices=Absence, blank=True)
    agreed_min_bet = models.BigIntegerField(
        null=True, help_text="Set while the table's is higher. They are not dealt in until they accept that."
    )
    has_new_terms = models.BooleanField(
        default=False, help_text="A game or a forced bet that they have yet to accept."
    )
    straddles = models.BooleanField(default=False, help_text="Whenever they may.")
    bank_used = models.FloatField(default=0, help_text="Seconds of the time bank.")
    is_dismissed = models.BooleanField(default=False, help_text="By the host: leaves when the hand ends.")
    seed_hand = models.PositiveIntegerField(default=0, help_text="The hand that `seed_hash` is offered for.")
    seed_hash = models.CharField(max_length=64, blank=True)
    seed = models.CharField(max_length=32, blank=True, help_text="The last one that their browser revealed.")
    is_away = models.BooleanField(default=False)
    seen_at = models.DateTimeField(default=clock.now, help_text="Renewed while the player has a socket open.")
    idle_since = models.DateTimeField(null=True, help_text="Sitting out, or without chips.")
    left_at = models.DateTimeField(null=True)
    ip_hash = models.CharField(
        max_length=ip_addresses.HASH_LENGTH,
        blank=True,
        db_column="address_mark",
        help_text="For leads on cheating.",
    )

    person_name: str | None = None
    person_avatar: str | None = None
    """Both are filled in by `play.raw_sql`, which saves it from loading the user."""

    class Meta:
        indexes = [
            models.Index(fields=["user", "left_at"], name="seats_of_a_user"),
            models.Index(fields=["left_at"], condition=Q(ip_hash__gt=""), name="seats_with_an_address"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["table", "position"], condition=_PRESENT, name="one_to_a_chair"),
            models.UniqueConstraint(fields=["user", "table"], condition=_PRESENT, name="one_chair_each"),
            models.CheckConstraint(condition=Q(stack__gte=0, added__gte=0), name="no_negative_chips"),
            models.CheckConstraint(condition=Q(glimmers__lte=MAX_GLIMMERS), name="glimmer_limit"),
            models.CheckConstraint(
                condition=Q(user__isnull=False, bot_style="") | (Q(user=None) & ~Q(bot_style="")),
                name="person_or_bot",
            ),
        ]

    def __str__(self) -> str:
        return f"seat {self.pk}"

    @property
    def is_bot(self) -> bool:
        return self.user_id is None

    @property
    def name(self) -> str:
        return self.person_name or (self.user.name if self.user else self.bot_name)

    @property
    def avatar(self) -> str:
        chosen = self.person_avatar
        if chosen is None:
            chosen = self.user.avatar if self.person_name is None and self.user else ""
        return avatar_key(self.name, chosen, self.is_bot)

    def stand_out_from(self, others: Iterable["Seat"]) -> None:
        """Give a newcomer who never picked an avatar another one to keep, if theirs is already at the table."""
        taken = {other.avatar for other in others}
        if self.user and not self.user.avatar and self.avatar in taken:
            self.user.avatar = free_avatar(self.user.name, taken)
            # Afterwards, so that no user's row is locked under the table's.
            unpicked = User.objects.filter(pk=self.user.pk, avatar="", deleted_at=None)
            after_commit(unpicked.update, avatar=self.user.avatar)

    @property
    def is_absent(self) -> bool:
        """Whether their turns are taken for them at once."""
        return self.state == Seat.State.SITTING_OUT or self.is_leaving

    @property
    def must_accept(self) -> bool:
        return self.agreed_min_bet is not None or self.has_new_terms

    @property
    def is_leaving(self) -> bool:
        return self.state in (Seat.State.LEAVING, Seat.State.REMOVED)
