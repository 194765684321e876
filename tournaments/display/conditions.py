"""A tournament's conditions in words, for reading before registering."""

from collections.abc import Iterator

from django.template.defaultfilters import pluralize

from engine.tournament.levels import Break, Level
from tournaments.display.levels import ladder, length_in_words
from tournaments.models import Tournament
from tournaments.running import pause_limit, series
from tournaments.running.prizes import closes_at_once
from tournaments.running.registration import seconds_until_bots


def conditions(tournament: Tournament) -> Iterator[tuple[str, str]]:
    levels = [step for step in tournament.structure if isinstance(step, Level)]
    entry = f"{tournament.entry:,} credit{pluralize(tournament.entry)}, with no rake"
    yield "Entry", entry if tournament.entry else "Free"
    if tournament.guarantee:
        yield "Guarantee", f"A prize pool of at least {tournament.guarantee:,}"
    depth = tournament.stack // levels[0].big_blind
    unit = "big blinds" if tournament.game.has_blinds else "minimum bets"
    yield "Stack", f"{tournament.stack:,} chips ({depth:,} {unit})"
    yield (
        "Players",
        _field(tournament) if tournament.is_scheduled else f"{tournament.most_players}, at one table",
    )
    yield "Levels", _levels(tournament, levels)
    yield "Antes", _antes(tournament, levels)
    yield "Turns", f"{tournament.turn_seconds} seconds"
    yield "Late entry", _late_registration(tournament)
    yield "Re-entry", _re_entry(tournament)
    yield "Bots", _bots(tournament)
    if tournament.repeats != Tournament.Repeats.NEVER and tournament.local_time:
        usual = series.usual_terms(tournament)
        when = f"{usual.local_time:%H:%M}, {usual.time_zone.replace('_', ' ')} time"
        differs = " This one differs from the others." if tournament.series_terms else ""
        yield "Repeats", f"{tournament.get_repeats_display()} at {when}. You register for each date.{differs}"
    if pause_limit.applies_to(tournament):
        yield "Pauses", "If the host keeps it paused for 24 hours, it is cancelled"
    yield "Refunds", "In full if you unregister before the start"


def _field(tournament: Tournament) -> str:
    least, most = tournament.least_players, tournament.most_players
    field = f"{least:,} to {most:,}" if least < most else f"{most:,}"
    too_few = "" if tournament.bots_fill else f". With fewer than {least:,}, it is cancelled and refunded."
    return f"{field}, at tables of {tournament.table_size}{too_few}"


def _levels(tournament: Tournament, levels: list[Level]) -> str:
    shortest, longest = min(level.minutes for level in levels), max(level.minutes for level in levels)
    length = f"{shortest} to {longest}" if shortest < longest else str(longest)
    has_breaks = any(isinstance(step, Break) for step in tournament.structure)
    return f"{length} minute{pluralize(longest)}{', with breaks' if has_breaks else ''}"


def _antes(tournament: Tournament, levels: list[Level]) -> str:
    first = next((number for number, level in enumerate(levels, start=1) if level.ante), None)
    is_for_table = first and tournament.game.has_blinds and tournament.antes == Tournament.Antes.BIG_BLIND
    for_table = f"The big blind pays one for the table, from level {first}"
    if tournament.game.ante:
        return f"Each player, in every hand{f'. {for_table}.' if is_for_table else ''}"
    if first is None:
        return "None"
    return for_table if is_for_table else f"Each player, from level {first}"


def _late_registration(tournament: Tournament) -> str:
    if not tournament.late_levels:
        return "None"
    rungs = ladder(tournament)
    last = next((index for index, rung in enumerate(rungs) if rung.closes_registration), None)
    after = "" if last is None else f" ({length_in_words(sum(r.minutes for r in rungs[: last + 1]))} in)"
    until = f"Until level {tournament.late_levels} ends{after}, or only prize places are left"
    if closes_at_once(tournament, tournament.smallest_field):
        return f"{until}. With {len(tournament.shares):,} entrants or fewer, that is at the start."
    return until


def _re_entry(tournament: Tournament) -> str:
    if not tournament.re_entries:
        return "None"
    times = {1: "Once", 2: "Twice"}.get(tournament.re_entries, f"Up to {tournament.re_entries} times")
    return f"{times}, for another entry, while late entry is open"


def _bots(tournament: Tournament) -> str:
    if not tournament.bots_fill:
        return "None: people only"
    if seconds := seconds_until_bots(tournament):
        when = f"fill the empty seats {seconds} seconds after the first player registers"
    elif tournament.is_scheduled:
        when = f"bring the field up to {tournament.smallest_field:,} at the start"
    else:
        when = "fill the empty seats when the host starts it"
    return f"They {when}. The house pays their entries and takes their prizes."
