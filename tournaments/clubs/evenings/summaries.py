"""A game's terms in a line, for the club's page and its list of presets."""

import calendar
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.text import capfirst

from accounts.models import Club
from tables.models import Table
from tables.play.table_terms import TableTerms
from tables.wording import terms as table_words
from tournaments.clubs.evenings.setups import NEVER, Setup
from tournaments.models import Preset, Tournament
from tournaments.running import terms
from tournaments.wording.terms import features

FOR_CHIPS = "For chips only"


def of_tournament(tournament: Tournament) -> list[str]:
    if tournament.is_for_chips:
        cost = FOR_CHIPS
    else:
        cost = f"Entry {tournament.entry:,} credits" if tournament.entry else "Free entry"
    return [tournament.rotation.name, *features(tournament), cost]


def of_table(table: Table) -> list[str]:
    stakes, buy_in = table_words.table_stakes(table), f"Buy-in {table_words.buy_in(table)}"
    cost = [buy_in, FOR_CHIPS] if table.is_for_chips else [f"{buy_in} credits"]
    return [table_words.title(table), capfirst(stakes), *cost]


def rest_of(table: TableTerms) -> Iterator[tuple[str, str]]:
    """The terms of a cash night that its line leaves out, each with a label."""
    if mix := table.mix:
        games = (it.game.name + (f" (minimum bet {it.min_bet:,})" if it.min_bet else "") for it in mix.games)
        yield "Games", f"{', '.join(games)}: {table_words.length(mix)} of each"
    else:
        yield "Game", f"{table.first.game.name}, {table_words.limit(table.first.game).lower()}"
    yield "Seats", f"{table.size}, with bots in {len(table.bots)}" if table.bots else str(table.size)
    bank = f", and a time bank of {table.bank_seconds}" if table.bank_seconds else ""
    yield "Turns", f"{table.turn_seconds} seconds{bank}"
    yield "House rules", capfirst(", ".join(table_words.house_rules(table.rules)) or "none")


@dataclass(frozen=True)
class PresetLine:
    preset: Preset
    facts: list[str]
    when: str


def preset_lines(club: Club) -> list[PresetLine]:
    return [_line(preset, club) for preset in club.presets.all()]


def _line(preset: Preset, club: Club) -> PresetLine:
    setup, when = Setup.of_preset(preset), ""
    if usual := setup.usual:
        place = "" if usual.time_zone == club.time_zone else f", {usual.time_zone.replace('_', ' ')} time"
        when = f"{calendar.day_name[usual.weekday]}s at {usual.local_time:%H:%M}{place}"
        if setup.repeats != NEVER:
            when += f" · {Tournament.Repeats(setup.repeats).label}"
    if isinstance(setup.terms, TableTerms):
        return PresetLine(preset, of_table(setup.terms.draft()), when)
    return PresetLine(preset, of_tournament(terms.draft(setup.terms)), when)
