"""A betting round: who starts, what each action does, and when it is over."""

from engine.actions import BringIn, Call, Check, Fold, PokerMove, Raise
from engine.errors import Illegal, WrongAmount
from engine.errors import gettext_noop as _
from engine.events import Acted, Event, Forced, Posted, Returned, TurnedUp, Verb
from engine.evolve import evolve
from engine.games import MAX_SEATS
from engine.hand import Hand, Phase, Player, PowerRound
from engine.legal import is_completion, raise_range, require_turn, to_call, why_no_raise
from engine.up_cards import opener

_NO_POWERS_YET = PowerRound()
_FOLDED = [Acted(seat, Verb.FOLD) for seat in range(MAX_SEATS)]
_CHECKED = [Acted(seat, Verb.CHECK) for seat in range(MAX_SEATS)]


def open_round(hand: Hand) -> Hand:
    """Start the betting on the street just dealt, or close it if nobody has a decision."""
    opening, events = hand.opening, hand.events
    game, stakes = opening.game, opening.stakes
    first, bet = 0, 0
    if hand.street == 0:
        if opening.is_bomb_pot:
            return _close_round(hand, hand.players, events)
        if straddle := opening.straddle:
            first, bet = (straddle.seat + 1) % len(hand.players), straddle.amount
        elif game.has_blinds:
            first, bet = opening.blind_seats[1] + 1, stakes.big_blind
    if opens := opener(hand) if game.opens_by_showing else None:
        first = opens.seat
    turn = _next_to_act(hand.players, first, bet)
    if turn is None:
        return _close_round(hand, hand.players, events)
    if opens:
        events = (*events, evolve(opens, starter=turn))
    hand = evolve(
        hand, phase=Phase.BETTING, turn=turn, bet=bet, full_raise=max(stakes.min_bet, bet), events=events
    )
    return _at_fixed_limit(hand) if game.is_fixed_limit else hand


def _at_fixed_limit(hand: Hand) -> Hand:
    """The round just opened, with its one size of bet. The big blind is a first bet, and a bring-in is not."""
    game, stakes = hand.game, hand.opening.stakes
    size = (stakes.big_bet or 2 * stakes.min_bet) if game.uses_big_bet(hand.street) else stakes.min_bet
    hand = evolve(hand, full_raise=size, full_bet=hand.bet, full_bets=int(hand.bet > 0))
    if game.has_bring_in and hand.street == 0:
        return evolve(hand, bet=stakes.bring_in, is_bring_in_due=True)
    return hand


def act(hand: Hand, move: PokerMove) -> Hand:
    """Play a fold, check, call, raise or bring-in, and pass the turn on or close the round. Raises `Illegal`."""
    seat = move.seat
    require_turn(hand, seat)
    player, bet, full_raise = hand.players[seat], hand.bet, hand.full_raise
    event: Event
    if hand.is_bring_in_due and not isinstance(move, (BringIn, Raise)):
        raise Illegal(_("You must post the bring-in, or complete it."))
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
        event = Acted(seat, Verb.CALL, owed, not player.stack)
    elif isinstance(move, Raise):
        _require_raise(hand, move.to)
        player = _wager(player, move.to - player.bet, move.to)
        completes = is_completion(hand)
        event = Acted(
            seat, Verb.RAISE if bet and not completes else Verb.BET, move.to, not player.stack, completes
        )
        if not hand.opening.game.is_fixed_limit:
            full_raise = max(full_raise, move.to - bet)
        elif 2 * (move.to - hand.full_bet) >= full_raise:
            hand = evolve(hand, full_bet=move.to, full_bets=hand.full_bets + 1)
        bet = move.to
    else:
        if not hand.is_bring_in_due:
            raise Illegal(_("No bring-in is due."))
        player = _wager(player, owed := to_call(hand), bet)
        event = Posted(seat, Forced.BRING_IN, owed)
    if hand.is_bring_in_due:
        hand = evolve(hand, is_bring_in_due=False)
    players = hand.players_with(seat, player)
    events = (*hand.events, event)
    turn = _next_to_act(players, seat + 1, bet)
    if turn is None:
        return _close_round(hand, players, events)
    if hand.powers.used_this_turn:
        hand = evolve(hand, powers=evolve(hand.powers, used_this_turn=False))
    return evolve(hand, players=players, events=events, turn=turn, bet=bet, full_raise=full_raise)


def _require_raise(hand: Hand, to: int) -> None:
    if reason := why_no_raise(hand):
        raise Illegal(reason)
    least, most = raise_range(hand)
    if hand.game.is_fixed_limit and to != least:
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


def _close_round(hand: Hand, after_betting: tuple[Player, ...], events: tuple[Event, ...]) -> Hand:
    """Gather the bets, return what nobody called, and turn the hands up if no more betting can follow."""
    players, put_in, live, with_chips = list(after_betting), [], [], 0
    for seat, player in enumerate(after_betting):
        put_in.append(player.put_in)
        if player.acted_at is not None or player.bet:
            players[seat] = evolve(player, bet=0, acted_at=None)
        if not player.has_folded:
            live.append(seat)
            with_chips += player.stack > 0
    second, most = sorted(put_in)[-2:]
    if unmatched := most - second:
        seat = put_in.index(most)
        players[seat] = evolve(players[seat], stack=players[seat].stack + unmatched, put_in=second)
        events += (Returned(seat, unmatched),)
    phase, turns_up = _after_round(hand, len(live), with_chips)
    if turns_up and not hand.is_turned_up:
        events += tuple([TurnedUp(seat, players[seat].cards) for seat in live])
        if phase is Phase.DEAL and _may_run_twice(hand):
            hand, phase = evolve(hand, voters=tuple(live)), Phase.VOTE
    return evolve(
        hand,
        players=tuple(players),
        events=events,
        phase=phase,
        turn=live[0],
        bet=0,
        is_turned_up=turns_up,
        powers=_NO_POWERS_YET,
    )


def _after_round(hand: Hand, live: int, with_chips: int) -> tuple[Phase, bool]:
    """What follows a round, and whether the hands are face up for it. They never are for a draw."""
    if live == 1:
        return Phase.AWARD, False
    streets = hand.opening.game.streets
    if hand.street < len(streets) - 1:
        return (Phase.DRAW, False) if streets[hand.street + 1].is_draw else (Phase.DEAL, with_chips < 2)
    return Phase.DEAL if len(hand.boards[-1]) < len(hand.board) else Phase.AWARD, True


def _may_run_twice(hand: Hand) -> bool:
    opening = hand.opening
    return (
        opening.may_run_twice
        and opening.boards == 1
        and opening.game.fits_second_board(len(hand.players), from_street=hand.street + 1)
    )
