"""A betting round: who starts, what each action does, and when it is over."""

from engine.actions import Call, Check, Fold, PokerMove, Raise
from engine.errors import Illegal
from engine.events import Acted, Event, HighShowing, Returned, TurnedUp, Verb
from engine.evolve import evolve
from engine.games import UP
from engine.hand import Hand, Phase, Player, PowerRound
from engine.legal import raise_range, require_turn, to_call, why_no_raise
from engine.ranking import strength

_NO_POWERS_YET = PowerRound()


def open_round(hand: Hand) -> Hand:
    """Start the betting on the street just dealt, or close it if nobody has a decision."""
    stakes = hand.opening.stakes
    bet = stakes.big_blind if hand.street == 0 else 0
    if hand.game.is_stud:
        high, first = _highest_showing(hand)
    else:
        first = hand.opening.blind_seats[1] + 1 if hand.street == 0 else 0
    turn = _next_to_act(hand.players, first, bet)
    if turn is None:
        return _close_round(hand)
    events = (*hand.events, HighShowing(first, high, turn)) if hand.game.is_stud else hand.events
    return evolve(
        hand, phase=Phase.BETTING, turn=turn, bet=bet, full_raise=max(stakes.min_bet, bet), events=events
    )


def act(hand: Hand, move: PokerMove) -> Hand:
    seat = move.seat
    require_turn(hand, seat)
    player, bet, full_raise = hand.players[seat], hand.bet, hand.full_raise
    match move:
        case Fold():
            player, event = evolve(player, has_folded=True), Acted(seat, Verb.FOLD)
        case Check():
            if owed := to_call(hand):
                raise Illegal(f"You cannot check: it is {owed:,} to call.")
            player, event = evolve(player, acted_at=bet), Acted(seat, Verb.CHECK)
        case Call():
            if not (owed := to_call(hand)):
                raise Illegal("There is nothing to call. You may check.")
            player = _wager(player, owed, bet)
            event = Acted(seat, Verb.CALL, owed, not player.stack)
        case Raise(to=to):
            _require_raise(hand, to)
            player = _wager(player, to - player.bet, to)
            event = Acted(seat, Verb.RAISE if bet else Verb.BET, to, not player.stack)
            bet, full_raise = to, max(full_raise, to - bet)
    players = hand.players_with(seat, player)
    events = (*hand.events, event)
    turn = _next_to_act(players, seat + 1, bet)
    if turn is None:
        return _close_round(evolve(hand, players=players, events=events))
    powers = evolve(hand.powers, used_this_turn=False) if hand.powers.used_this_turn else hand.powers
    return evolve(
        hand, players=players, events=events, turn=turn, bet=bet, full_raise=full_raise, powers=powers
    )


def _require_raise(hand: Hand, to: int) -> None:
    if reason := why_no_raise(hand):
        raise Illegal(reason)
    least, most = raise_range(hand)
    if to < least:
        raise Illegal(f"The minimum {'raise is to' if hand.bet else 'bet is'} {least:,}.")
    if to > most:
        raise Illegal(f"The most that you can {'raise to' if hand.bet else 'bet'} is {most:,}.")


def _wager(player: Player, chips: int, table_bet: int) -> Player:
    return evolve(
        player,
        stack=player.stack - chips,
        bet=player.bet + chips,
        put_in=player.put_in + chips,
        acted_at=table_bet,
    )


def _highest_showing(hand: Hand) -> tuple[int, int]:
    """The best up cards at their printed ranks, and the first seat that shows them."""

    def showing(seat: int) -> int:
        dealt = zip(hand.players[seat].cards, hand.game.faces, strict=False)
        return strength([card for card, face in dealt if face == UP])

    seat = max(hand.live_seats, key=showing)
    return showing(seat), seat


def _next_to_act(players: tuple[Player, ...], first: int, bet: int) -> int | None:
    able = [seat for seat, player in enumerate(players) if player.stack and not player.has_folded]
    if len(able) == 1:
        lone = players[able[0]]
        faces_more = any(other.bet > lone.bet and not other.has_folded for other in players)
        return able[0] if faces_more else None
    waiting = [seat for seat in able if players[seat].acted_at != bet]
    for seat in waiting:
        if seat >= first:
            return seat
    return waiting[0] if waiting else None


def _close_round(hand: Hand) -> Hand:
    players = [
        evolve(player, bet=0, acted_at=None) if player.bet or player.acted_at is not None else player
        for player in hand.players
    ]
    events: list[Event] = []
    put_in = [player.put_in for player in players]
    second, most = sorted(put_in)[-2:]
    if unmatched := most - second:
        seat = put_in.index(most)
        players[seat] = evolve(players[seat], stack=players[seat].stack + unmatched, put_in=second)
        events.append(Returned(seat, unmatched))
    live = hand.live_seats
    is_last = len(live) == 1 or hand.street == len(hand.game.streets) - 1
    turns_up = len(live) > 1 and (is_last or sum(1 for seat in live if players[seat].stack) < 2)
    if turns_up and not hand.is_turned_up:
        events += [TurnedUp(seat, players[seat].cards) for seat in live]
    return evolve(
        hand,
        players=tuple(players),
        events=(*hand.events, *events),
        phase=Phase.AWARD if is_last else Phase.DEAL,
        bet=0,
        is_turned_up=turns_up,
        powers=_NO_POWERS_YET,
    )
