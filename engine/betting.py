"""A betting round: who starts, what each action does, and who is next."""

from functools import lru_cache

from engine.actions import BringIn, Call, Check, Fold, PokerMove, Raise
from engine.errors import Illegal, WrongAmount
from engine.errors import gettext_noop as _
from engine.events import Acted, Event, Forced, Posted, Verb
from engine.evolve import evolve
from engine.games import MAX_SEATS
from engine.hand import Hand, Phase, Player
from engine.legal import is_completion, raise_range, require_turn, to_call, why_no_raise
from engine.round_end import close_round
from engine.up_cards import opener

_BETTING = Phase.BETTING
"""Read in every round, and Python 3.11 is slow to look an enum's member up."""
_FOLDED = [Acted(seat, Verb.FOLD) for seat in range(MAX_SEATS)]
_CHECKED = [Acted(seat, Verb.CHECK) for seat in range(MAX_SEATS)]
_CALL, _BET, _RAISE = Verb.CALL, Verb.BET, Verb.RAISE
_acted = lru_cache(maxsize=4096, typed=True)(Acted)
"""The same few events recur, and finding a frozen one costs a fifth of making it."""


def open_round(hand: Hand) -> Hand:
    """Start the betting on the street just dealt, or close it if nobody has a decision."""
    opening, events = hand.opening, hand.events
    game, stakes = opening.game, opening.stakes
    first, bet = 0, 0
    if hand.street == 0:
        if opening.is_bomb_pot:
            return close_round(hand, hand.players, events)
        if straddle := opening.straddle:
            first, bet = (straddle.seat + 1) % len(hand.players), straddle.amount
        elif game.has_blinds:
            first, bet = opening.blind_seats[1] + 1, stakes.big_blind
    if opens := opener(hand) if game.opens_by_showing else None:
        first = opens.seat
    turn = _next_to_act(hand.players, first, bet)
    if turn is None:
        return close_round(hand, hand.players, events)
    if opens:
        events = (*events, evolve(opens, starter=turn))
    hand = evolve(
        hand, phase=_BETTING, turn=turn, bet=bet, full_raise=max(stakes.min_bet, bet), events=events
    )
    return _at_fixed_limit(hand) if game.is_fixed_limit else hand


def _at_fixed_limit(hand: Hand) -> Hand:
    """The round just opened, with its one size of bet. The big blind is a first bet, and a bring-in is not."""
    game, stakes = hand.game, hand.opening.stakes
    size = hand.opening.bet_size(hand.street)
    hand = evolve(hand, full_raise=size, full_bet=hand.bet, full_bets=int(hand.bet > 0))
    if game.has_bring_in and hand.street == 0:
        return evolve(hand, bet=stakes.bring_in, is_bring_in_due=True)
    return hand


def act(hand: Hand, move: PokerMove) -> Hand:
    """Play a fold, check, call, raise or bring-in, and pass the turn on or close the round. Raises `Illegal`."""
    seat = move.seat
    if seat != hand.turn or hand.phase is not _BETTING:
        require_turn(hand, seat)
    player, bet, full_raise = hand.players[seat], hand.bet, hand.full_raise
    event: Event
    if is_bring_in_due := hand.is_bring_in_due:
        if not isinstance(move, (BringIn, Raise)):
            raise Illegal(_("You must post the bring-in, or complete it."))
        hand = evolve(hand, is_bring_in_due=False)
    if isinstance(move, Fold):
        player, event = evolve(player, has_folded=True), _FOLDED[seat]
    elif isinstance(move, Check):
        if owed := to_call(hand):
            raise WrongAmount(_("You cannot check: it is {amount:,} to call."), owed)
        player, event = evolve(player, acted_at=bet), _CHECKED[seat]
    elif isinstance(move, Call):
        if not (owed := to_call(hand)):
            raise Illegal(_("There is nothing to call. You may check."))
        player = _wager(player, owed, bet)
        event = _acted(seat, _CALL, owed, not player.stack)
    elif isinstance(move, Raise):
        _require_raise(hand, move.to)
        player = _wager(player, move.to - player.bet, move.to)
        if hand.opening.game.is_fixed_limit:
            hand, event = _raised_at_fixed_limit(hand, move, all_in=not player.stack)
        else:
            event = _acted(seat, _RAISE if bet else _BET, move.to, not player.stack)
            full_raise = max(full_raise, move.to - bet)
        bet = move.to
    elif is_bring_in_due:
        player = _wager(player, owed := to_call(hand), bet)
        event = Posted(seat, Forced.BRING_IN, owed)
    else:
        raise Illegal(_("No bring-in is due."))
    players = hand.players_with(seat, player)
    events = (*hand.events, event)
    turn = _next_to_act(players, seat + 1, bet)
    if turn is None:
        return close_round(hand, players, events)
    if hand.powers.used_this_turn:
        hand = evolve(hand, powers=evolve(hand.powers, used_this_turn=False))
    return evolve(hand, players=players, events=events, turn=turn, bet=bet, full_raise=full_raise)


def _raised_at_fixed_limit(hand: Hand, move: Raise, *, all_in: bool) -> tuple[Hand, Acted]:
    """Count the bet as a full one, unless it is an all-in of less than half the size."""
    completes = is_completion(hand)
    event = Acted(
        move.seat, Verb.RAISE if hand.bet and not completes else Verb.BET, move.to, all_in, completes
    )
    if 2 * (move.to - hand.full_bet) >= hand.full_raise:
        hand = evolve(hand, full_bet=move.to, full_bets=hand.full_bets + 1)
    return hand, event


def _require_raise(hand: Hand, to: int) -> None:
    if reason := why_no_raise(hand):
        raise Illegal(reason)
    least, most = raise_range(hand)
    if to != least and hand.opening.game.is_fixed_limit:
        raise WrongAmount(_("At fixed limit, the bet can only go to {amount:,}."), least)
    if to < least:
        if hand.bet:
            raise WrongAmount(_("The minimum raise is to {amount:,}."), least)
        raise WrongAmount(_("The minimum bet is {amount:,}."), least)
    if to > most:
        if hand.bet:
            raise WrongAmount(_("The most that you can raise to is {amount:,}."), most)
        raise WrongAmount(_("The most that you can bet is {amount:,}."), most)


def _wager(player: Player, chips: int, table_bet: int) -> Player:
    return evolve(
        player,
        stack=player.stack - chips,
        bet=player.bet + chips,
        put_in=player.put_in + chips,
        acted_at=table_bet,
    )


def _next_to_act(players: tuple[Player, ...], first: int, bet: int) -> int | None:
    """The first seat from `first` that must answer `bet`; None when the round is over."""
    count = len(players)
    for seat in range(first - count, first):
        player = players[seat]
        if player.has_folded or not player.stack or player.acted_at == bet:
            continue
        # A lone player with chips acts only to answer a larger bet.
        for other in players:
            if not other.has_folded and other is not player and (other.stack or other.bet > player.bet):
                return seat % count
    return None
