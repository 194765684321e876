"""What tables/history/luck_counting.py works out from the stored hands."""

from typing import Self

from django.db import models
from django.db.models import Q

from accounts.models import User
from tables.models.table import Table


class UncountedLuck(models.Model):
    """A counted hand that waits for its all-in to be worked out. The transaction that saves the luck deletes it."""

    hand = models.OneToOneField("tables.StoredHand", models.PROTECT, primary_key=True, related_name="+")
    is_backlog = models.BooleanField(
        default=False,
        help_text="Counted before luck was: it may have no all-in, and its result is in no `LuckTotal`.",
    )

    class Meta:
        indexes = [models.Index(fields=["hand"], condition=Q(is_backlog=True), name="backlog_of_luck")]

    def __str__(self) -> str:
        return f"uncounted luck of hand {self.pk}"


class AllInLucks(models.QuerySet["AllInLuck"]):
    def visible_to(self, user: User) -> Self:
        """The user's own. A club's hands stay with the club."""
        return self.filter(user=user).exclude(table__in=Table.objects.lost_to(user.pk))


class AllInLuck(models.Model):
    """A person's part in an all-in. Like their part in its hand, it is kept when their account is deleted."""

    user = models.ForeignKey("accounts.User", models.PROTECT, related_name="+", db_index=False)
    hand = models.ForeignKey("tables.StoredHand", models.PROTECT, related_name="+", db_index=False)
    table = models.ForeignKey("tables.Table", models.PROTECT, related_name="+", db_index=False)
    chips = models.BigIntegerField(help_text="What they took from the pots, less their equity in them.")
    average_stacks = models.FloatField(help_text="The same, over the mean of the stacks that were dealt in.")

    objects = AllInLucks.as_manager()

    class Meta:
        indexes = [models.Index(fields=["table", "user"], name="luck_at_a_table")]
        constraints = [models.UniqueConstraint(fields=["user", "hand"], name="each_luck_once")]

    def __str__(self) -> str:
        return f"luck of user {self.user_id} in hand {self.hand_id}"


class LuckTotal(models.Model):
    """A person's results and all-in luck on one day, by UTC, at one kind of table.

    The results of games for credits are in `DayTotal`, so there `hands` and `net` stay 0.
    """

    IN_BIG_BLINDS = (Table.Kind.TOURNAMENT, Table.Kind.PRACTICE)
    """The kinds whose chips have no lasting worth. The others' `net` and `luck` are in chips."""

    pk = models.CompositePrimaryKey("user", "kind", "day")
    user = models.ForeignKey("accounts.User", models.PROTECT, related_name="+", db_index=False)
    kind = models.CharField(max_length=10, help_text="As in `GameTotal`.")
    day = models.DateField()
    hands = models.BigIntegerField(default=0)
    net = models.FloatField(default=0)
    all_ins = models.BigIntegerField(default=0)
    luck = models.FloatField(default=0)

    def __str__(self) -> str:
        return f"{self.kind} luck on {self.day} of user {self.user_id}"
