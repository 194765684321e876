"""Prize tables and a Spin's odds, as rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from django.utils.translation import gettext as _

from accounts.languages.numbers import number, ordinal
from accounts.languages.words import fill
from engine.tournament.prizes import PERCENT_PAID
from engine.tournament.spin import OUT_OF, Odds
from tournaments.models import Tournament
from tournaments.running.prizes import Field


@dataclass(frozen=True)
class PrizeRow:
    places: str
    prize: int


@dataclass(frozen=True)
class OddsRow:
    multiplier: int
    pool: int
    chance: str
    split: str


def prize_rows(prizes: Sequence[int]) -> list[PrizeRow]:
    """The prize table's rows. Places that pay the same share one."""
    rows = []
    for prize, equals in groupby(enumerate(prizes, start=1), key=lambda pair: pair[1]):
        first, *others = (ordinal(place) for place, _prize in equals)
        rows.append(PrizeRow(f"{first}–{others[-1]}" if others else first, prize))
    return [row for row in rows if row.prize]


def prize_rule(tournament: Tournament, field: Field) -> str:
    """How prizes that are not fixed yet will follow the field."""
    if tournament.status == Tournament.Status.CANCELLED:
        rule = _(
            "It was cancelled in the prizes: those left got the lowest unpaid one, and the rest by chips."
        )
        if tournament.has_made_deal:
            rule = _("It was cancelled after the deal: those left shared the winner’s part by chips.")
        return f"{rule} {tournament.get_cancelled_for_display()}".strip()
    if tournament.has_made_deal:
        return _("These were the prizes before the deal.")
    if tournament.prizes is not None:
        return ""
    growth = _("Each rebuy and add-on goes into the pool.") if tournament.rebuy_levels else ""
    if not tournament.is_scheduled:
        return growth
    players = max(field.players, tournament.smallest_field)
    basis = fill(
        _("These are for {players:,} players, and follow the field until registration closes."),
        players=players,
    )
    return " ".join(filter(None, [basis, growth, _split(tournament, players)]))


def _split(tournament: Tournament, players: int) -> str:
    if not tournament.shares:
        if tournament.bounty:
            return fill(
                _("About {percent}% of the field is paid, each at least what an entry puts in the pool."),
                percent=PERCENT_PAID,
            )
        return fill(
            _("About {percent}% of the field is paid, each at least the entry."), percent=PERCENT_PAID
        )
    shares = percentages(tournament.shares).replace("/", " / ")
    if players < len(tournament.shares):
        return fill(
            _("The pool is split {shares} percent, or in those proportions among fewer players."),
            shares=shares,
        )
    return fill(_("The pool is split {shares} percent."), shares=shares)


def odds_rows(odds: Sequence[Odds], entry: int) -> list[OddsRow]:
    return [
        OddsRow(
            multiplier=row.multiplier,
            pool=row.multiplier * entry,
            chance=f"{number(100 * row.chances / OUT_OF, 'g')}%",
            split=percentages(row.shares) if len(row.shares) > 1 else _("Winner"),
        )
        for row in odds
    ]


def percentages(shares: Sequence[int]) -> str:
    """Shares as text that `parse_shares` reads, in whichever language it was written."""
    total = sum(shares)
    return "/".join(number(round(100 * share / total, 2), "g") for share in shares)
