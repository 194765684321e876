"""The model of an entry."""

from typing import Self

from django.db import models
from django.db.models import Case, F, Q, Subquery, When
from django.db.models.functions import Coalesce
from django.utils.translation import gettext_lazy as _

from accounts import clock
from accounts.plumbing.compiled import compiled
from tournaments.models.knock_out import KnockOut

PAID_IN = (
    F("times_entered") * F("tournament__entry")
    + F("times_rebought") * F("tournament__rebuy_price")
    + Case(
        When(has_added_on=True, then="tournament__add_on_price"),
        default=0,
        output_field=models.BigIntegerField(),
    )
)
"""`Entry.paid_in`, for a query."""
WON = Coalesce("prize", "deal_share") + F("bounties_won")
"""`Entry.won`, for a query."""


class Entries(models.QuerySet["Entry"]):
    def entered(self) -> Self:
        """The entries that are in or out, but not withdrawn and refunded."""
        return self.exclude(state=Entry.State.WITHDRAWN)


class Entry(models.Model):
    """One player or bot in a tournament, re-entries included. Ids rise in order of registration."""

    class State(models.TextChoices):
        IN = "in"
        OUT = "out"
        WITHDRAWN = "withdrawn"

    class Missed(models.TextChoices):
        """Why a purchase that they asked for during a hand was not made when it ended."""

        STACK = "stack", _("Your rebuy was not made: you ended the hand with more than the starting stack.")
        REBUY_CREDITS = "rebuy credits", _("Your rebuy was not made: you did not have the credits for it.")
        ADD_ON_CREDITS = "add-on credits", _("Your add-on was not made: you did not have the credits for it.")
        CLOSED = "closed", _("Your chips were not bought: only prize places were left.")

    tournament = models.ForeignKey("tournaments.Tournament", models.PROTECT, related_name="entries")
    user = models.ForeignKey("accounts.User", models.PROTECT, null=True, related_name="entries")
    bot_name = models.CharField(max_length=20, blank=True)
    bot_style = models.CharField(max_length=10, blank=True)
    registered_at = models.DateTimeField(default=clock.now)
    times_entered = models.PositiveSmallIntegerField(default=1)
    state = models.CharField(max_length=10, choices=State, default=State.IN)
    was_removed = models.BooleanField(default=False)
    removal_reason = models.CharField(max_length=100, blank=True, help_text="The director's, for the player.")
    decides_by = models.DateTimeField(
        null=True, help_text="Until then, the event waits for them to rebuy or re-enter."
    )
    is_deciding = models.BooleanField(
        default=False,
        db_default=False,
        help_text="On a rebuy. They count as out meanwhile, but keep their seat.",
    )
    times_rebought = models.PositiveSmallIntegerField(default=0, db_default=0)
    has_added_on = models.BooleanField(default=False, db_default=False)
    wants_rebuy = models.BooleanField(default=False, db_default=False, help_text="When their hand ends.")
    wants_add_on = models.BooleanField(default=False, db_default=False, help_text="When their hand ends.")
    missed_purchase = models.CharField(max_length=15, choices=Missed, blank=True, db_default="", default="")
    bounty = models.BigIntegerField(default=0, db_default=0, help_text="On their head now.")
    bounties_won = models.BigIntegerField(default=0, db_default=0, help_text="Paid, their own included.")
    deal_share = models.BigIntegerField(default=0, db_default=0, help_text="Paid when the deal was made.")
    seat = models.OneToOneField(
        "tables.Seat",
        models.PROTECT,
        null=True,
        related_name="entry",
        help_text="The latest. A removed player's keeps the chips that left play.",
    )
    place = models.PositiveIntegerField(null=True, help_text="Equals share the best of their places.")
    prize = models.BigIntegerField(null=True, help_text="With `deal_share`. Empty until the place is final.")

    objects = Entries.as_manager()

    class Meta:
        indexes = [models.Index(fields=["user", "state"], name="entries_of_a_user")]
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(
                fields=["user", "tournament"], condition=~Q(state="withdrawn"), name="one_entry_each"
            )
        ]

    def __str__(self) -> str:
        return f"entry {self.pk}"

    @property
    def name(self) -> str:
        return self.user.name if self.user else self.bot_name

    @property
    def paid_in(self) -> int:
        """For entries, rebuys and the add-on."""
        terms = self.tournament
        bought = self.times_rebought * terms.rebuy_price + self.has_added_on * terms.add_on_price
        return self.times_entered * terms.entry + bought

    @property
    def paid_into_pool(self) -> int:
        return self.paid_in - self.times_entered * self.tournament.bounty

    @property
    def prize_so_far(self) -> int:
        return self.deal_share if self.prize is None else self.prize

    @property
    def won(self) -> int:
        return self.prize_so_far + self.bounties_won

    @property
    def taken_by(self) -> list["Entry"]:
        """Those who took its last chips, if that is how it went out."""
        is_out = self.state == Entry.State.OUT and not self.is_deciding
        return _last_winners(self.pk) if is_out and self.seat and not self.seat.stack else []

    @property
    def knocked_out_by(self) -> list[str]:
        return [entry.name for entry in self.taken_by]

    @property
    def is_tied(self) -> bool:
        return self.place is not None and bool(_equals(self.tournament_id, self.place, self.pk))


@compiled
def _last_winners(entry_id: int) -> models.QuerySet[Entry]:
    last = KnockOut.objects.filter(entry=entry_id).order_by("-pk").values("pk")[:1]
    winners = KnockOut.by.through.objects.filter(knockout=Subquery(last)).values("entry")
    return Entry.objects.filter(pk__in=winners).select_related("user").order_by("pk")


@compiled
def _equals(tournament_id: int, place: int, entry_id: int) -> models.QuerySet[Entry, int]:
    equals = Entry.objects.filter(tournament=tournament_id, place=place).exclude(pk=entry_id)
    return equals.values_list("pk", flat=True)[:1]
