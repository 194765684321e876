"""What tables/history/counting.py works out from the stored hands, and the links that share them."""

import secrets
from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from tables.models.table import Table


def _of_a_user() -> "models.ForeignKey":
    """A foreign key to the user, unindexed: each of these tables has an index that starts with it, or needs none."""
    return models.ForeignKey("accounts.User", models.PROTECT, related_name="+", db_index=False)


def new_token() -> str:
    return secrets.token_hex(16)


class UncountedHand(models.Model):
    """A hand waiting to be counted. It is written with its hand, and deleted by the transaction that counts it."""

    hand = models.OneToOneField("tables.StoredHand", models.PROTECT, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"uncounted hand {self.pk}"


class PlayedHands(models.QuerySet["PlayedHand"]):
    def visible_to(self, user: User) -> Self:
        """The user's own lines: a person's history is theirs alone. A club's hands stay with the club."""
        return self.filter(user=user).exclude(table__in=Table.objects.lost_to(user.pk))


class PlayedHand(models.Model):
    """One line of a person's history, with all that the list filters by."""

    class Result(models.IntegerChoices):
        WON = 1, pgettext_lazy("result of a hand", "Won")
        LOST = -1, pgettext_lazy("result of a hand", "Lost")
        EVEN = 0, pgettext_lazy("result of a hand", "Broke even")

    pk = models.CompositePrimaryKey("user", "ended_at", "hand")
    user = _of_a_user()
    ended_at = models.DateTimeField()
    hand = models.ForeignKey("tables.StoredHand", models.PROTECT, related_name="+", db_index=False)
    index = models.PositiveSmallIntegerField(help_text="Their place in the record.")
    table = models.ForeignKey("tables.Table", models.PROTECT, related_name="+", db_index=False)
    tournament = models.BigIntegerField(null=True)
    game_key = models.CharField(max_length=60)
    is_cash = models.BooleanField()
    net = models.BigIntegerField()
    result = models.SmallIntegerField(choices=Result)

    objects = PlayedHands.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["user", "table", "ended_at", "hand"], name="played_by_table"),
            models.Index(
                fields=["user", "tournament", "ended_at", "hand"],
                condition=Q(tournament__isnull=False),
                name="played_by_tournament",
            ),
            models.Index(fields=["user", "game_key", "ended_at", "hand"], name="played_by_game"),
            models.Index(fields=["user", "result", "ended_at", "hand"], name="played_by_result"),
            models.Index(fields=["user", "game_key", "result", "ended_at", "hand"], name="played_by_both"),
        ]

    def __str__(self) -> str:
        return f"hand {self.hand_id} of user {self.user_id}"


class GameTotal(models.Model):
    """The sum of a person's `engine.statistics.Tally` in one game, at one kind of table."""

    FOR_CHIPS = "chips"
    """The `kind` of a cash table at which no credits move. The others are `Table.Kind`."""

    pk = models.CompositePrimaryKey("user", "kind", "game_key")
    user = _of_a_user()
    kind = models.CharField(max_length=10)
    game_key = models.CharField(max_length=60)
    game_name = models.TextField()
    hands = models.BigIntegerField()
    won = models.BigIntegerField()
    net = models.BigIntegerField()
    big_blinds = models.FloatField()
    entered = models.BigIntegerField()
    raised = models.BigIntegerField()
    showdowns = models.BigIntegerField()
    showdowns_won = models.BigIntegerField()
    bomb_pots = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.kind} {self.game_key} of user {self.user_id}"


class DayTotal(models.Model):
    """A person's cash hands on one day, by UTC."""

    pk = models.CompositePrimaryKey("user", "day")
    user = _of_a_user()
    day = models.DateField()
    hands = models.BigIntegerField()
    net = models.BigIntegerField()

    def __str__(self) -> str:
        return f"{self.day} of user {self.user_id}"


class TableTotal(models.Model):
    pk = models.CompositePrimaryKey("user", "table")
    user = _of_a_user()
    table = models.ForeignKey("tables.Table", models.PROTECT, related_name="+", db_index=False)
    hands = models.BigIntegerField()
    last_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["user", "-last_at"], name="latest_tables_of_a_user")]

    def __str__(self) -> str:
        return f"table {self.table_id} of user {self.user_id}"


class Score(models.Model):
    """A person's line on one leaderboard."""

    class Board(models.TextChoices):
        CASH = "cash", _("Cash games")
        TOURNAMENTS = "tournaments", _("Tournaments")

    ALL_TIME = "all"

    pk = models.CompositePrimaryKey("user", "board", "period")
    user = _of_a_user()
    board = models.CharField(max_length=11, choices=Board)
    period = models.CharField(max_length=7, help_text="A month such as 2027-03, or `all`.")
    played = models.BigIntegerField(help_text="Hands, or tournaments.")
    net = models.BigIntegerField()

    class Meta:
        indexes = [models.Index(fields=["board", "period", "-net", "user"], name="leaders")]

    def __str__(self) -> str:
        return f"{self.board} {self.period} of user {self.user_id}"


class RivalTotal(models.Model):
    """What a person has won from one rival in one month, less what they lost to them: see history/scoring.py."""

    pk = models.CompositePrimaryKey("user", "board", "month", "rival")
    user = _of_a_user()
    board = models.CharField(max_length=11, choices=Score.Board)
    month = models.CharField(max_length=7)
    rival = models.ForeignKey("accounts.User", models.PROTECT, related_name="+")
    ranked = models.BigIntegerField()
    unranked = models.BigIntegerField(help_text="While the rival was a guest, new, or at the same address.")
    counted = models.BigIntegerField(help_text="How much of the two is in the person's `Score`.")

    def __str__(self) -> str:
        return f"{self.board} {self.month} of user {self.user_id} against user {self.rival_id}"


class RankedTournament(models.Model):
    """A public tournament that has dealt a hand. Its results go on the leaderboards once, when it is over."""

    id = models.BigIntegerField(primary_key=True)
    is_counted = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["id"], condition=Q(is_counted=False), name="tournaments_to_count")]

    def __str__(self) -> str:
        return f"tournament {self.pk}"


class SharedHand(models.Model):
    """A link that shows anybody a hand as one of its players saw it."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    player = models.ForeignKey("tables.HandPlayer", models.PROTECT, related_name="shares", db_index=False)
    hides_names = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "hides_names"], name="one_link_of_each_kind")
        ]

    def __str__(self) -> str:
        return f"shared hand {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("shared_hand", args=[self.token])
