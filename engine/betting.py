"""A betting round: who starts, what each action does, and when it is over."""

from engine.actions import Call, Check, Fold, PokerMove
from engine.errors import Illegal, WrongAmount
from engine.errors import gettext_noop as _
from engine.events import Acted, Event, HighShowing, Returned, TurnedUp, Verb
from engine.evolve import evolve
from engine.games import MAX_SEATS, UP
from engine.hand import Hand, Phase, Player, PowerRound
from engine.legal import raise_range, require_turn, to_call, why_no_raise
from engine.ranking import strength

_NO_POWERS_YET = PowerRound()
_FOLDED = [Acted(seat, Verb.FOLD) for seat in range(MAX_SEATS)]
_CHECKED = [Acted(seat, Verb.CHECK) for seat in range(MAX_SEATS)]


def open_round(hand: Hand) -> Hand:
    """Start the betting on the street just dealt, or close it if nobody has a decision."""
    opening = hand.opening
    game, stakes = opening.game, opening.stakes
    bet = stakes.big_blind if hand.street == 0 else 0
    if game.opens_by_showing:
        high, first = _highest_showing(hand)
    else:
        first = opening.blind_seats[1] + 1 if hand.street == 0 and game.has_blinds else 0
    turn = _next_to_act(hand.players, first, bet)
    if turn is None:
        return _close_round(hand, hand.players, hand.events)
    events = (*hand.events, HighShowing(first, high, turn)) if game.opens_by_showing else hand.events
    return evolve(
        hand, phase=Phase.BETTING, turn=turn, bet=bet, full_raise=max(stakes.min_bet, bet), events=events
    )


def act(hand: Hand, move: PokerMove) -> Hand:
    """Play a fold, check, call or raise, and pass the turn on or close the round. Raises `Illegal`."""
    seat = move.seat
    require_turn(hand, seat)
    player, bet, full_raise = hand.players[seat], hand.bet, hand.full_raise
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
    else:
        _require_raise(hand, move.to)
        player = _wager(player, move.to - player.bet, move.to)
        event = Acted(seat, Verb.RAISE if bet else Verb.BET, move.to, not player.stack)
        bet, full_raise = move.to, max(full_raise, move.to - bet)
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


def _highest_showing(hand: Hand) -> tuple[int, int]:
    """The strength of the best up cards at their printed ranks, and the first seat that shows them."""

    def showing(seat: int) -> int:
        dealt = zip(hand.players[seat].cards, hand.game.faces, strict=False)
        return strength([card for card, face in dealt if face == UP])

    seat = max(hand.live_seats, key=showing)
    return showing(seat), seat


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
    is_last = len(live) == 1 or hand.street == len(hand.game.streets) - 1
    turns_up = len(live) > 1 and (is_last or with_chips < 2)
    if turns_up and not hand.is_turned_up:
        events += tuple([TurnedUp(seat, players[seat].cards) for seat in live])
    return evolve(
        hand,
        players=tuple(players),
        events=events,
        phase=Phase.AWARD if is_last else Phase.DEAL,
        bet=0,
        is_turned_up=turns_up,
        powers=_NO_POWERS_YET,
    )
