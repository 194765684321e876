"""The models of finished hands and their players."""

from typing import Self

from django.db import models
from django.db.models import Exists, OuterRef, Q

from accounts.models import Club, User
from tables.models.table import Table


class StoredHands(models.QuerySet["StoredHand"]):
    def visible_to(self, user: User) -> Self:
        """The hands that the user was dealt into, and those of their clubs, which they see as a spectator did.

        A shared link, or a right in the admin, opens others.
        """
        was_dealt_in = Q(Exists(HandPlayer.objects.filter(hand=OuterRef("pk"), user=user)))
        own = was_dealt_in & ~Q(table__in=Table.objects.lost_to(user.pk))
        return self.filter(own | Q(table__club__in=Club.objects.visible_to(user)))


class StoredHand(models.Model):
    """A finished hand. Triggers in the database refuse to change or delete a row."""

    table = models.ForeignKey("tables.Table", models.PROTECT, related_name="hands", db_index=False)
    number = models.PositiveIntegerField()
    record = models.JSONField(help_text="In the format of engine.notation.stored.")
    own_game_key = models.CharField(max_length=60, null=True, help_text="Read `game_key`.")  # noqa: DJ001
    shuffle = models.JSONField(null=True, help_text="Its sealed deck and seeds, where it has a proof.")
    started_at = models.DateTimeField(null=True, help_text="Empty where it was not recorded.")
    ended_at = models.DateTimeField()
    allowed_spectators = models.BooleanField(null=True, help_text="Empty where it was not recorded.")
    unchosen = models.JSONField(
        null=True,
        help_text="The indexes of the moves made for a player who timed out or was away. Empty where not recorded.",
    )

    objects = StoredHands.as_manager()

    class Meta:
        verbose_name = "finished hand"
        permissions = [("see_hidden_cards", "Can see the hidden cards of a finished hand")]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="each_hand_once")]

    def __str__(self) -> str:
        return f"hand {self.number} of table {self.table_id}"

    @property
    def game_key(self) -> str:
        """A hand that was stored without its own is of the game that its table began with."""
        return self.own_game_key or self.table.first_game_key or self.table.game_key


class LateMoves(models.Model):
    """The cards shown and the rabbit hunted after a hand was stored."""

    hand = models.OneToOneField(StoredHand, models.PROTECT, primary_key=True, related_name="late_moves")
    actions = models.JSONField(help_text="As in the hand's record, whose actions they follow.")

    def __str__(self) -> str:
        return f"late moves of hand {self.hand_id}"


class HandPlayer(models.Model):
    hand = models.ForeignKey(StoredHand, models.PROTECT, related_name="players", db_index=False)
    index = models.PositiveSmallIntegerField(help_text="Their place in the record.")
    seat = models.ForeignKey("tables.Seat", models.PROTECT, related_name="hands")
    user = models.ForeignKey("accounts.User", models.PROTECT, null=True, related_name="hands", db_index=False)
    net = models.BigIntegerField()

    class Meta:
        indexes = [models.Index(fields=["user", "-hand"], name="hands_of_a_player")]
        constraints = [models.UniqueConstraint(fields=["hand", "index"], name="each_player_once")]

    def __str__(self) -> str:
        return f"player {self.index} of hand {self.hand_id}"
