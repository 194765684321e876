"""A game's terms in a line, for the club's page and its list of presets."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from accounts.languages.words import fill
from accounts.models import Club
from accounts.time_zones import zone_words
from tables.mix import MixGame
from tables.models import Table
from tables.play.table_terms import TableTerms
from tables.wording import terms as table_words
from tables.wording.games import game_name
from tables.wording.stakes import StakesKind
from tournaments.clubs.evenings.setups import NEVER, Setup
from tournaments.models import Preset, Tournament
from tournaments.running import terms
from tournaments.wording.terms import features

_WEEKDAYS = (
    gettext_lazy("Mondays at {time}"),
    gettext_lazy("Tuesdays at {time}"),
    gettext_lazy("Wednesdays at {time}"),
    gettext_lazy("Thursdays at {time}"),
    gettext_lazy("Fridays at {time}"),
    gettext_lazy("Saturdays at {time}"),
    gettext_lazy("Sundays at {time}"),
)


def of_tournament(tournament: Tournament) -> list[str]:
    if tournament.is_for_chips:
        cost = _("For chips only")
    else:
        cost = (
            fill(_("Entry {entry:,} credits"), entry=tournament.entry)
            if tournament.entry
            else _("Free entry")
        )
    return [game_name(tournament.rotation.name), *features(tournament), cost]


def of_table(table: Table) -> list[str]:
    stakes, amount = table_words.table_stakes(table), table_words.buy_in(table)
    cost = (
        [fill(_("Buy-in {amount}"), amount=amount), _("For chips only")]
        if table.is_for_chips
        else [fill(_("Buy-in {amount} credits"), amount=amount)]
    )
    return [table_words.title(table), capfirst(stakes), *cost]


def rest_of(table: TableTerms) -> Iterator[tuple[str, str]]:
    """The terms of a cash night that its line leaves out, each with a label."""
    if mix := table.mix:
        games = ", ".join(map(_game_of_a_mix, mix.games))
        yield _("Games"), fill(_("{games}: {length} of each"), games=games, length=table_words.length(mix))
    else:
        yield _("Game"), f"{game_name(table.first.game.name)} · {table_words.limit(table.first.game)}"
    yield (
        _("Seats"),
        fill(_("{size}, with bots in {count}"), size=table.size, count=len(table.bots))
        if table.bots
        else str(table.size),
    )
    turn, bank = table.turn_seconds, table.bank_seconds
    yield (
        pgettext("time to act", "Turns"),
        fill(_("{turn} seconds, and a time bank of {bank}"), turn=turn, bank=bank)
        if bank
        else fill(_("{turn} seconds"), turn=turn),
    )
    yield (
        _("House rules"),
        capfirst(", ".join(table_words.house_rules(table.rules))) or pgettext("house rules", "None"),
    )


def _game_of_a_mix(entry: MixGame) -> str:
    name = game_name(entry.game.name)
    return f"{name} ({StakesKind.of(entry.game).named(entry.min_bet)})" if entry.min_bet else name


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
        when = fill(_WEEKDAYS[usual.weekday], time=f"{usual.local_time:%H:%M}")
        if usual.time_zone != club.time_zone:
            when += f", {zone_words(usual.time_zone)}"
        if setup.repeats != NEVER:
            when += f" · {Tournament.Repeats(setup.repeats).label}"
    if isinstance(setup.terms, TableTerms):
        return PresetLine(preset, of_table(setup.terms.draft()), when)
    return PresetLine(preset, of_tournament(terms.draft(setup.terms)), when)
