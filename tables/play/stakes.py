"""A cash table's terms. Nobody's credits are staked on a game, a forced bet or an amount that they did not accept."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.refusal import Refused
from engine.games import Game
from tables.events import Kind
from tables.mix import MixGame
from tables.models import SeatNotice, Table
from tables.play import rotation, seat_notices, seating, waiting_list
from tables.play.live import LiveTable
from tables.wording import terms

MIN_BETS_IN_BUY_IN = 2


@dataclass(frozen=True)
class Shown:
    """The terms on the page from which somebody sits down or accepts. A program need not quote any."""

    min_bet: int | None = None
    buy_in: int | None = None
    returning_stack: int = 0
    terms_version: int | None = None


NOT_SHOWN = Shown()


def min_bets(table: Table) -> dict[Game, int]:
    """Each game that the table can deal, with its highest minimum bet."""
    if not (mix := table.hosts_mix):
        return {table.game: table.stakes.min_bet}
    return {entry.game: mix.min_bet_of(entry) for entry in sorted(mix.games, key=mix.min_bet_of)}


def highest_min_bet(table: Table) -> int:
    return max(min_bets(table).values()) if table.mix else table.stakes.min_bet


def usual_min_bet(table: Table) -> int:
    """That of the games which have none of their own."""
    return int(table.mix["min_bet"]) if table.mix else table.stakes.min_bet


def set_min_bet(table: Table, min_bet: int) -> None:
    if mix := table.game_mix:
        rotation.play_mix(table, replace(mix, min_bet=min_bet))
    else:
        rotation.play_one(table, MixGame(table.game_key, table.game, min_bet))


@contextmanager
def changing_terms(live: LiveTable, *, by: int) -> Iterator[None]:
    """Check the terms that the block leaves, and ask whoever they put more at risk to accept them.

    `by` is the user who changes them. A club's table has several hosts, and none accepts for another.
    """
    table, before = live.table, copy(live.table)
    yield
    require_buy_in_covers(table)
    if not table.is_for_credits:
        return
    is_new = _adds_a_game_or_forced_bet(before, table)
    table.terms_version += is_new
    was, highest = highest_min_bet(before), highest_min_bet(table)
    for seat in live.people:
        # The host accepts their own change, but not thereby one that a former host made.
        is_host = seat.user_id == by
        is_own_bet = is_host and highest != was
        seat.agreed_min_bet = None if is_own_bet else _if_below(seat.agreed_min_bet or was, highest)
        seat.has_new_terms |= is_new and not is_host
    # A higher buy-in takes nothing from those who are seated, so only those waiting are asked about it.
    for waiter in waiting_list.waiters(table):
        agreed_buy_in = waiter.agreed_buy_in or seating.buy_in_for(before, None, waiter.chips)
        asked = {
            "agreed_min_bet": _if_below(waiter.agreed_min_bet or was, highest),
            "agreed_buy_in": _if_below(agreed_buy_in, seating.buy_in_for(table, None, waiter.chips)),
            "has_new_terms": waiter.has_new_terms or is_new,
        }
        waiting_list.amend(table, waiter.user_id, **asked)
        if any(asked.values()):
            seat_notices.post(table, waiter.user_id, SeatNotice.Kind.STAKES_RAISED)
        else:
            seat_notices.withdraw(table, waiter.user_id)


def require_buy_in_covers(table: Table) -> None:
    least = table.buy_ins.start
    if least < (needed := MIN_BETS_IN_BUY_IN * highest_min_bet(table)):
        raise Refused(
            fill(
                _("That needs a buy-in of at least {needed:,}. It is {least:,}."),
                needed=needed,
                least=least,
            )
        )
    if least < table.rules.bomb_ante:
        raise Refused(fill(_("A bomb pot’s ante cannot be more than the buy-in, {least:,}."), least=least))


def _adds_a_game_or_forced_bet(before: Table, table: Table) -> bool:
    """A lone game's higher minimum bet is left to `agreed_min_bet`, which lapses if the host lowers it again."""
    old, new = min_bets(before), min_bets(table)
    is_dearer = max(len(old), len(new)) > 1 and any(bet > old.get(game, 0) for game, bet in new.items())
    return is_dearer or not new.keys() <= old.keys() or table.rules.risks_more_than(before.rules)


def accept(live: LiveTable, user_id: int, shown: Shown) -> None:
    table = live.table
    if waiter := waiting_list.waiter_of(table, user_id):
        require_shown(table, shown, waiter.chips)
        waiting_list.amend(table, user_id, agreed_min_bet=None, agreed_buy_in=None, has_new_terms=False)
        seat_notices.withdraw(table, user_id)
    elif (seat := seating.own_seat(live, user_id)).must_accept:
        require_shown(table, replace(shown, buy_in=None))
        seat.agreed_min_bet, seat.has_new_terms = None, False
        live.log(Kind.ACCEPTED_STAKES, seat)


def require_shown(table: Table, shown: Shown, wanted: int | None = None) -> None:
    """`wanted` is a waiter's choice from the buy-in's range."""
    amounts = (
        (shown.min_bet, highest_min_bet(table)),
        (shown.buy_in, seating.buy_in_for(table, None, wanted)),
        (shown.terms_version, table.terms_version),
    )
    if table.is_for_credits and any(seen is not None and seen < actual for seen, actual in amounts):
        is_new = shown.terms_version is not None and shown.terms_version < table.terms_version
        if is_new:
            what = fill(
                _("The host has just changed the game: {terms}, buy-in {buy_in}."),
                terms=terms.to_accept(table),
                buy_in=terms.buy_in(table),
            )
        else:
            what = fill(
                _("The host has just raised the stakes: {terms}, buy-in {buy_in}."),
                terms=terms.table_stakes(table),
                buy_in=terms.buy_in(table),
            )
        raise Refused(" ".join([what, _("Nothing was taken. Try again if you agree.")]))


def _if_below(agreed: int, actual: int) -> int | None:
    return agreed if agreed < actual else None
