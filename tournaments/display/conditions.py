"""A tournament's conditions in words, for reading before registering."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from accounts.languages.words import fill
from engine.tournament.levels import Break, Level, level_number, levels_of
from tournaments.display.levels import ladder, length_in_words
from tournaments.models import Tournament
from tournaments.running import pause_limit, series
from tournaments.running.registration import seconds_until_bots


def conditions(tournament: Tournament) -> Iterator[tuple[str, str]]:
    yield pgettext("price of a tournament", "Entry"), _entry(tournament)
    yield from rebuys_and_bounty(tournament)
    if tournament.guarantee:
        yield (
            _("Guarantee"),
            fill(_("A prize pool of at least {guarantee:,}"), guarantee=tournament.guarantee),
        )
    yield _("Stack"), _stack(tournament)
    yield _("Players"), _field(tournament)
    yield _("Levels"), _levels(tournament)
    yield _("Antes"), _antes(tournament)
    yield (
        _("Turns"),
        fill(
            ngettext("{count} second", "{count} seconds", tournament.turn_seconds),
            count=tournament.turn_seconds,
        ),
    )
    yield _("Late entry"), _late_registration(tournament)
    yield _("Re-entry"), _re_entry(tournament)
    yield (
        pgettext("sharing the prizes", "Deals"),
        _("Once the prizes are fixed, those at the last table can share them, if all agree"),
    )
    yield _("Bots"), _bots(tournament)
    if tournament.repeats != Tournament.Repeats.NEVER and tournament.local_time:
        yield _("Repeats"), _repeats(tournament)
    if pause_limit.applies_to(tournament):
        yield _("Pauses"), _("If the host keeps it paused for 24 hours, it is cancelled")
    if tournament.is_for_chips:
        yield _("Pauses"), _("The host can adjourn it for up to a month, and everybody keeps their chips")
    else:
        yield _("Refunds"), _("In full if you unregister before the start")


def rebuys_and_bounty(tournament: Tournament) -> Iterator[tuple[str, str]]:
    if tournament.bounty:
        yield _("Bounty"), _bounty(tournament)
    if tournament.rebuys:
        yield _("Rebuys"), _rebuys(tournament)
    if tournament.add_on_chips:
        yield _("Add-on"), _add_on(tournament)


def cost(tournament: Tournament, price: int) -> str:
    """Such as "for 200 credits"."""
    if not price:
        return _("for free")
    if tournament.is_for_chips:
        return fill(_("for {price:,} (no credits move)"), price=price)
    return fill(ngettext("for {count:,} credit", "for {count:,} credits", price), count=price)


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _none() -> str:
    return pgettext("a term that a tournament lacks", "None")


def _entry(tournament: Tournament) -> str:
    entry = tournament.entry
    if tournament.is_for_chips:
        counted = fill(_("An entry counts as {entry:,} in its own results."), entry=entry) if entry else ""
        return _sentences(_("For chips only: nobody pays or wins credits."), counted)
    if not entry:
        return pgettext("price", "Free")
    return fill(
        ngettext("{count:,} credit, with no rake", "{count:,} credits, with no rake", entry), count=entry
    )


def _stack(tournament: Tournament) -> str:
    first, stack = tournament.game_at(0), tournament.stack
    depth = stack // first.stakes.min_bet
    if first.game.is_fixed_limit:
        return fill(_("{stack:,} chips ({depth:,} small bets)"), stack=stack, depth=depth)
    if first.game.has_blinds:
        return fill(_("{stack:,} chips ({depth:,} big blinds)"), stack=stack, depth=depth)
    return fill(_("{stack:,} chips ({depth:,} antes)"), stack=stack, depth=stack // max(1, first.stakes.ante))


def _repeats(tournament: Tournament) -> str:
    usual = series.usual_terms(tournament)
    time, zone = f"{usual.local_time:%H:%M}", usual.time_zone.replace("_", " ")
    when = fill(
        # Translators: {how_often} is "Daily", "Weekly" or "Every second week", and {zone} such as "Europe/Athens".
        _("{how_often} at {time}, {zone} time. You register for each date."),
        how_often=tournament.get_repeats_display(),
        time=time,
        zone=zone,
    )
    return _sentences(when, _("This one differs from the others.") if tournament.series_terms else "")


def _bounty(tournament: Tournament) -> str:
    bounty, rest = tournament.bounty, tournament.entry_to_pool
    part = fill(
        _("{bounty:,} of each entry lies on that player’s head, and {rest:,} goes into the pool."),
        bounty=bounty,
        rest=rest,
    )
    if tournament.is_progressive:
        return _sentences(
            _("Progressive."),
            part,
            _("A knock-out wins half of a bounty, and adds the rest to the winner’s own."),
        )
    return _sentences(part, _("Whoever knocks them out wins it."))


def _rebuys(tournament: Tournament) -> str:
    times, price = _times(tournament.rebuys), cost(tournament, tournament.rebuy_price)
    return _sentences(
        fill(
            # Translators: {times} is such as "Twice", and {price} such as "for 200 credits".
            _("{times}: {stack:,} chips {price}, when you have {stack:,} or fewer."),
            times=times,
            stack=tournament.stack,
            price=price,
        ),
        f"{_until(tournament, tournament.rebuy_levels)}.",
        _closing_at_once(tournament),
    )


def _add_on(tournament: Tournament) -> str:
    price, level = cost(tournament, tournament.add_on_price), tournament.rebuy_levels
    if length := _played_by_end_of(tournament, level):
        when = fill(
            _("In a break when level {level} ends ({length} in), unless only prize places are left."),
            level=level,
            length=length,
        )
    else:
        when = fill(_("In a break when level {level} ends, unless only prize places are left."), level=level)
    offer = fill(
        # Translators: {price} is such as "for 200 credits".
        _("Once: {chips:,} chips {price}, whatever your stack."),
        chips=tournament.add_on_chips,
        price=price,
    )
    return _sentences(offer, when, _closing_at_once(tournament))


def _closing_at_once(tournament: Tournament) -> str:
    if tournament.smallest_field > (places := len(tournament.shares)):
        return ""
    return fill(_("With {places:,} entrants or fewer, that is at the start."), places=places)


def _times(times: int) -> str:
    return {1: pgettext("how many times", "Once"), 2: pgettext("how many times", "Twice")}.get(times) or fill(
        _("Up to {times} times"), times=times
    )


def _until(tournament: Tournament, level: int) -> str:
    if length := _played_by_end_of(tournament, level):
        return fill(
            _("Until level {level} ends ({length} in), or only prize places are left"),
            level=level,
            length=length,
        )
    return fill(_("Until level {level} ends, or only prize places are left"), level=level)


def _played_by_end_of(tournament: Tournament, level: int) -> str:
    rungs = ladder(tournament)
    last = next((index for index, rung in enumerate(rungs) if rung.bets and rung.number == level), None)
    return "" if last is None else length_in_words(sum(rung.minutes for rung in rungs[: last + 1]))


def _field(tournament: Tournament) -> str:
    least, most, seats = tournament.least_players, tournament.most_players, tournament.table_size
    if not tournament.is_scheduled:
        return fill(_("{most}, at one table"), most=most)
    field = (
        fill(_("{least:,} to {most:,}, at tables of {seats}"), least=least, most=most, seats=seats)
        if least < most
        else fill(_("{most:,}, at tables of {seats}"), most=most, seats=seats)
    )
    if tournament.bots_fill:
        return field
    return _sentences(
        f"{field}.", fill(_("With fewer than {least:,}, it is cancelled and refunded."), least=least)
    )


def _levels(tournament: Tournament) -> str:
    lengths = [level.minutes for level in levels_of(tournament.structure)]
    least, most = min(lengths), max(lengths)
    length = (
        fill(_("{least} to {most} minutes"), least=least, most=most)
        if least < most
        else fill(ngettext("{count} minute", "{count} minutes", most), count=most)
    )
    has_breaks = any(isinstance(step, Break) for step in tournament.structure)
    return fill(_("{length}, with breaks"), length=length) if has_breaks else length


def _antes(tournament: Tournament) -> str:
    structure = tournament.structure
    stakes = {
        level_number(structure, index): tournament.game_at(index).stakes
        for index, step in enumerate(structure)
        if isinstance(step, Level)
    }
    each = [number for number, it in stakes.items() if it.ante]
    for_table = [number for number, it in stakes.items() if it.big_blind_ante]

    def is_unbroken(numbers: list[int]) -> bool:
        return len(numbers) == len(stakes) - numbers[0] + 1 or not tournament.mix

    parts = []
    if len(each) == len(stakes) and (tournament.rotation.has_stud or tournament.game.ante):
        parts.append(_("Each player, in every hand"))
    elif each:
        parts.append(
            fill(_("Each player, from level {level}"), level=each[0])
            if is_unbroken(each)
            else _("Each player, at some levels")
        )
    if for_table and is_unbroken(for_table):
        parts.append(fill(_("The big blind pays one for the table, from level {level}"), level=for_table[0]))
    elif for_table:
        parts.append(_("The big blind pays one for the table, at some levels"))
    return ". ".join(parts) + "." * (len(parts) > 1) or _none()


def _late_registration(tournament: Tournament) -> str:
    if not tournament.late_levels:
        return _none()
    until = _until(tournament, tournament.late_levels)
    return f"{until}. {at_once}" if (at_once := _closing_at_once(tournament)) else until


def _re_entry(tournament: Tournament) -> str:
    if not tournament.re_entries:
        return _none()
    return fill(
        # Translators: {times} is such as "Twice".
        _("{times}, for another entry, while late entry is open"),
        times=_times(tournament.re_entries),
    )


def _bots(tournament: Tournament) -> str:
    if not tournament.bots_fill:
        return _("None: people only")
    if seconds := seconds_until_bots(tournament):
        when = fill(
            _("They fill the empty seats {seconds} seconds after the first player registers."),
            seconds=seconds,
        )
    elif tournament.is_scheduled:
        when = fill(
            _("They bring the field up to {players:,} at the start."), players=tournament.smallest_field
        )
    else:
        when = _("They fill the empty seats when the host starts it.")
    return _sentences(
        when, "" if tournament.is_for_chips else _("The house pays their entries and takes their prizes.")
    )
