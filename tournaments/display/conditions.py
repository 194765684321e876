"""A tournament's conditions in words, for reading before registering."""

from collections.abc import Iterator

from django.template.defaultfilters import pluralize

from engine.tournament.levels import Break, Level, level_number, levels_of
from tournaments.display.levels import ladder, length_in_words
from tournaments.models import Tournament
from tournaments.running import pause_limit, series
from tournaments.running.registration import seconds_until_bots


def conditions(tournament: Tournament) -> Iterator[tuple[str, str]]:
    levels, first = levels_of(tournament.structure), tournament.game_at(0)
    yield "Entry", _entry(tournament)
    yield from rebuys_and_bounty(tournament)
    if tournament.guarantee:
        yield "Guarantee", f"A prize pool of at least {tournament.guarantee:,}"
    depth = tournament.stack // first.stakes.min_bet
    unit = (
        "small bets"
        if first.game.is_fixed_limit
        else "big blinds"
        if first.game.has_blinds
        else "minimum bets"
    )
    yield "Stack", f"{tournament.stack:,} chips ({depth:,} {unit})"
    yield (
        "Players",
        _field(tournament) if tournament.is_scheduled else f"{tournament.most_players}, at one table",
    )
    yield "Levels", _levels(tournament, levels)
    yield "Antes", _antes(tournament)
    yield "Turns", f"{tournament.turn_seconds} seconds"
    yield "Late entry", _late_registration(tournament)
    yield "Re-entry", _re_entry(tournament)
    yield "Deals", "Once the prizes are fixed, those at the last table can share them, if all agree"
    yield "Bots", _bots(tournament)
    if tournament.repeats != Tournament.Repeats.NEVER and tournament.local_time:
        usual = series.usual_terms(tournament)
        when = f"{usual.local_time:%H:%M}, {usual.time_zone.replace('_', ' ')} time"
        differs = " This one differs from the others." if tournament.series_terms else ""
        yield "Repeats", f"{tournament.get_repeats_display()} at {when}. You register for each date.{differs}"
    if pause_limit.applies_to(tournament):
        yield "Pauses", "If the host keeps it paused for 24 hours, it is cancelled"
    if tournament.is_for_chips:
        yield "Pauses", "The host can adjourn it for up to a month, and everybody keeps their chips"
    else:
        yield "Refunds", "In full if you unregister before the start"


def rebuys_and_bounty(tournament: Tournament) -> Iterator[tuple[str, str]]:
    if tournament.bounty:
        yield "Bounty", _bounty(tournament)
    if tournament.rebuys:
        yield "Rebuys", _rebuys(tournament)
    if tournament.add_on_chips:
        yield "Add-on", _add_on(tournament)


def _entry(tournament: Tournament) -> str:
    if tournament.is_for_chips:
        counted = f" An entry counts as {tournament.entry:,} in its own results." if tournament.entry else ""
        return f"For chips only: nobody pays or wins credits.{counted}"
    if not tournament.entry:
        return "Free"
    return f"{tournament.entry:,} credit{pluralize(tournament.entry)}, with no rake"


def _bounty(tournament: Tournament) -> str:
    part = (
        f"{tournament.bounty:,} of each entry lies on that player’s head, "
        f"and {tournament.entry_to_pool:,} goes into the pool."
    )
    if tournament.is_progressive:
        return (
            f"Progressive. {part} A knock-out wins half of a bounty, and adds the rest to the winner’s own."
        )
    return f"{part} Whoever knocks them out wins it."


def _rebuys(tournament: Tournament) -> str:
    offer = f"{tournament.stack:,} chips {cost(tournament, tournament.rebuy_price)}"
    return (
        f"{_times(tournament.rebuys)}: {offer}, when you have {tournament.stack:,} or fewer. "
        f"Until {_end_of_level(tournament, tournament.rebuy_levels)}, or only prize places are left."
        f"{_closing_at_once(tournament)}"
    )


def _add_on(tournament: Tournament) -> str:
    offer = f"{tournament.add_on_chips:,} chips {cost(tournament, tournament.add_on_price)}"
    return (
        f"Once: {offer}, whatever your stack. In a break when {_end_of_level(tournament, tournament.rebuy_levels)}, "
        f"unless only prize places are left.{_closing_at_once(tournament)}"
    )


def cost(tournament: Tournament, price: int) -> str:
    """Such as "for 200 credits"."""
    if not price:
        return "for free"
    if tournament.is_for_chips:
        return f"for {price:,} (no credits move)"
    return f"for {price:,} credit{pluralize(price)}"


def _closing_at_once(tournament: Tournament) -> str:
    places = len(tournament.shares)
    return f" With {places:,} entrants or fewer, that is at the start." * (
        tournament.smallest_field <= places
    )


def _times(times: int) -> str:
    return {1: "Once", 2: "Twice"}.get(times, f"Up to {times} times")


def _end_of_level(tournament: Tournament, number: int) -> str:
    rungs = ladder(tournament)
    last = next((index for index, rung in enumerate(rungs) if rung.bets and rung.number == number), None)
    after = "" if last is None else f" ({length_in_words(sum(r.minutes for r in rungs[: last + 1]))} in)"
    return f"level {number} ends{after}"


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


def _antes(tournament: Tournament) -> str:
    structure = tournament.structure
    stakes = {
        level_number(structure, index): tournament.game_at(index).stakes
        for index, step in enumerate(structure)
        if isinstance(step, Level)
    }
    each = [number for number, it in stakes.items() if it.ante]
    for_table = [number for number, it in stakes.items() if it.big_blind_ante]

    def when(numbers: list[int]) -> str:
        is_unbroken = len(numbers) == len(stakes) - numbers[0] + 1
        return f"from level {numbers[0]}" if is_unbroken or not tournament.mix else "at some levels"

    is_always = len(each) == len(stakes) and (tournament.rotation.has_stud or tournament.game.ante)
    parts = [f"Each player, {'in every hand' if is_always else when(each)}"] if each else []
    parts += [f"The big blind pays one for the table, {when(for_table)}"] if for_table else []
    return ". ".join(parts) + "." * (len(parts) > 1) or "None"


def _late_registration(tournament: Tournament) -> str:
    if not tournament.late_levels:
        return "None"
    until = f"Until {_end_of_level(tournament, tournament.late_levels)}, or only prize places are left"
    return f"{until}.{at_once}" if (at_once := _closing_at_once(tournament)) else until


def _re_entry(tournament: Tournament) -> str:
    if not tournament.re_entries:
        return "None"
    return f"{_times(tournament.re_entries)}, for another entry, while late entry is open"


def _bots(tournament: Tournament) -> str:
    if not tournament.bots_fill:
        return "None: people only"
    if seconds := seconds_until_bots(tournament):
        when = f"fill the empty seats {seconds} seconds after the first player registers"
    elif tournament.is_scheduled:
        when = f"bring the field up to {tournament.smallest_field:,} at the start"
    else:
        when = "fill the empty seats when the host starts it"
    house = "" if tournament.is_for_chips else " The house pays their entries and takes their prizes."
    return f"They {when}.{house}"
