"""The rows of the CSV files: an evening's result, the archive, and the cash games' running totals."""

from collections.abc import Iterator, Sequence

from django.db.models import QuerySet

from accounts.models import Club
from tournaments.clubs.recap.cash_totals import CashTotal
from tournaments.clubs.recap.luck import NightLuck
from tournaments.clubs.recap.outcome import Outcome, unit_of
from tournaments.clubs.seasons import days
from tournaments.models import Evening, Result

Rows = Iterator[Sequence[object]]

_EVENING = ("Date", "Evening", "Kind", "Played for")
_RESULT = ("Place", "Player", "Knock-outs", "Paid in", "Won", "Net")
_LUCK = ("All-ins", "Luck in chips", "Luck in average stacks")


def evening_rows(outcome: Outcome, luck: NightLuck | None) -> Rows:
    """The columns of luck are empty for somebody who was in no all-in, and for all while it is being counted."""
    yield (*_EVENING, *_RESULT, "Prize", "Bounties", "Re-entries", "Rebuys", "Add-on", *_LUCK)
    fortunes = {
        each.finish: (each.all_ins, each.chips, None if outcome.is_cash else each.average_stacks)
        for each in (luck.fortunes if luck else ())
    }
    about = (outcome.starts_at.date(), outcome.title, outcome.kind.label, outcome.unit)
    for each in outcome.finishes:
        result = (each.place, each.name, each.knock_outs, each.paid_in, each.paid_out, each.net)
        parts = (each.prize, each.bounties, each.re_entries, each.rebuys, int(each.has_added_on))
        fortune = fortunes.get(each, [None] * len(_LUCK))
        yield (*about, *result, *([None] * len(parts) if outcome.is_cash else parts), *fortune)


def archive_rows(club: Club, evenings: QuerySet[Evening]) -> Rows:
    """A row for each player of each evening, the oldest evening first."""
    yield (*_EVENING, *_RESULT)
    about = {
        each.pk: (
            days.day_of(club, each.starts_at),
            each.title,
            each.get_kind_display(),
            unit_of(each),
        )
        for each in evenings.select_related("tournament", "table")
    }
    results = Result.objects.filter(evening__in=list(about)).order_by(
        "evening__starts_at", "evening", "place", "pk"
    )
    for evening_id, place, name, typed_name, knock_outs, paid_in, won in results.values_list(
        "evening", "place", "player__user__name", "player__typed_name", "knock_outs", "paid_in", "paid_out"
    ):
        yield (*about[evening_id], place, name or typed_name, knock_outs, paid_in, won, won - paid_in)


def cash_rows(totals: list[CashTotal], unit: str) -> Rows:
    yield ("Date", "Evening", "Played for", "Player", "Bought in", "Cashed out", "Net", "Running total")
    lines = [(total.name, night) for total in totals for night in total.nights]
    for name, night in sorted(lines, key=lambda line: (line[1].number, -line[1].net)):
        figures = (night.bought_in, night.cashed_out, night.net, night.total)
        yield (night.starts_at.date(), night.title, unit, name, *figures)
