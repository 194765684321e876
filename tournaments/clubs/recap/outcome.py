"""A finished evening's result as data, for its page, its text, its CSV and its picture."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime

from django.utils.functional import cached_property

from accounts.names import name_key
from tables.wording import terms
from tables.wording.games import game_name
from tournaments.models import Deal, Entry, Evening, Result, Tournament


@dataclass(frozen=True, kw_only=True)
class Finish:
    """One person's line."""

    name: str
    avatar: str
    user_id: int | None
    played_as: int | None
    """The account that sat at the table. It differs from `user_id` once a manager has linked the two."""
    place: int | None
    is_tied: bool
    knock_outs: int
    paid_in: int
    paid_out: int
    bounties: int = 0
    """The part of `paid_out` that is not a prize."""
    re_entries: int = 0
    rebuys: int = 0
    has_added_on: bool = False

    @property
    def prize(self) -> int:
        return self.paid_out - self.bounties

    @property
    def net(self) -> int:
        return self.paid_out - self.paid_in


@dataclass(frozen=True)
class AgreedDeal:
    is_by_icm: bool
    shares: list[tuple[str, int]]
    """Names and amounts, the largest first."""
    for_winner: int


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """It holds no code, and nothing else of the club, so all of it may be published."""

    title: str
    kind: Evening.Kind
    starts_at: datetime
    """In the club's time zone."""
    finishes: list[Finish]
    """By place, or in a cash game by net."""
    game: str = ""
    unit: str = ""
    """"credits" or "chips". A night that was played elsewhere has neither."""
    bots: int = 0
    deal: AgreedDeal | None = None

    @property
    def is_cash(self) -> bool:
        return self.kind == Evening.Kind.CASH

    @property
    def podium(self) -> list[tuple[int, Finish]]:
        """The first three, each with their step from 0, which equals share. In a cash game, only those who won."""
        best = [each for each in self.finishes[:3] if not self.is_cash or each.net > 0]
        marks = [each.net if self.is_cash else each.place for each in best]
        return [(marks.index(mark), each) for mark, each in zip(marks, best, strict=True)]

    @cached_property
    def names(self) -> dict[int, str]:
        """By the account that sat at the table."""
        return {finish.played_as: finish.name for finish in self.finishes if finish.played_as}

    @cached_property
    def paid_in(self) -> int:
        return sum(finish.paid_in for finish in self.finishes)

    @cached_property
    def paid_out(self) -> int:
        return sum(finish.paid_out for finish in self.finishes)

    @property
    def rebuys(self) -> int:
        return sum(finish.rebuys for finish in self.finishes)


def outcome_of(evening: Evening) -> Outcome:
    """The result as it now stands, with any corrections, in a fixed number of queries."""
    results = list(evening.results.select_related("player__user", "played_as"))
    sharing = Counter(result.place for result in results)
    entries = list(evening.tournament.entries.entered()) if evening.tournament else []
    entry_of = {entry.user_id: entry for entry in entries if entry.user_id}
    finishes = [_finish(result, sharing[result.place] > 1, entry_of) for result in results]
    outcome = Outcome(
        title=evening.shown_title,
        kind=Evening.Kind(evening.kind),
        starts_at=evening.starts_at.astimezone(evening.club.zone),
        finishes=sorted(finishes, key=lambda each: (each.place or 0, -each.net, name_key(each.name))),
        unit=unit_of(evening),
    )
    if tournament := evening.tournament:
        deal = _deal(tournament, outcome)
        return replace(
            outcome, game=game_name(tournament.rotation.name), bots=len(entries) - len(entry_of), deal=deal
        )
    if table := evening.table:
        bots = table.seats.filter(user=None).values("bot_name").distinct().count()
        return replace(outcome, game=terms.title(table), bots=bots)
    return outcome


def unit_of(evening: Evening) -> str:
    if (game := evening.tournament or evening.table) is None:
        return ""
    return "chips" if game.is_for_chips else "credits"


def name_of(entry: Entry, outcome: Outcome) -> str:
    """The name that the result gives an entry."""
    if entry.user_id is None:
        return f"{entry.name} (BOT)"
    return outcome.names.get(entry.user_id) or entry.name


def _deal(tournament: Tournament, outcome: Outcome) -> AgreedDeal | None:
    if (deal := tournament.deals.filter(state=Deal.State.AGREED).order_by("pk").first()) is None:
        return None
    shares = deal.shares.select_related("entry__user").order_by("-amount", "entry")
    return AgreedDeal(
        deal.kind == Deal.Kind.ICM,
        [(name_of(each.entry, outcome), each.amount) for each in shares],
        deal.for_winner,
    )


def _finish(result: Result, shares_place: bool, entry_of: dict[int, Entry]) -> Finish:
    played_as = (result.played_as or result.player).user_id
    finish = Finish(
        name=result.player.name,
        avatar=result.player.avatar,
        user_id=result.player.user_id,
        played_as=played_as,
        place=result.place,
        is_tied=shares_place and result.place is not None,
        knock_outs=result.knock_outs,
        paid_in=result.paid_in,
        paid_out=result.paid_out,
    )
    if (entry := entry_of.get(played_as or 0)) is None:
        return finish
    return replace(
        finish,
        bounties=min(entry.bounties_won, result.paid_out),
        re_entries=entry.times_entered - 1,
        rebuys=entry.times_rebought,
        has_added_on=entry.has_added_on,
    )
