"""The main pot and side pots, and the showdown that pays them out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from engine.cards import UNKNOWN, Cards
from engine.errors import Illegal
from engine.errors import gettext_noop as _
from engine.events import Ranked, TurnedUp, Won
from engine.evolve import evolve
from engine.game_parts import HI_LO
from engine.hand import Hand, Phase
from engine.made_hand import best_hand
from engine.ranking import Ranking

Strengths = Sequence[int]
"""Each seat's strength on one board under one ranking; 0 for a hand that is folded, unknown or no low."""

_Taker = TypeVar("_Taker")
_AWARD, _OVER = Phase.AWARD, Phase.OVER
"""Read in every hand, and Python 3.11 is slow to look an enum's member up."""


@dataclass(frozen=True)
class Pot:
    amount: int
    seats: tuple[int, ...]
    """Who can win it."""


def pots(hand: Hand) -> tuple[Pot, ...]:
    """The pots gathered so far, main pot first. Bets of the round under way are not in them."""
    gathered = [player.put_in - player.bet for player in hand.players]
    live = hand.live_seats
    levels = sorted({gathered[seat] for seat in live})
    result, taken = [], 0
    for level in levels:
        cap = max(gathered) if level == levels[-1] else level
        total = hand.dead_chips + sum([chips if chips < cap else cap for chips in gathered])
        if total > taken:
            result.append(Pot(total - taken, tuple([seat for seat in live if gathered[seat] >= level])))
        taken = total
    return tuple(result)


def award(hand: Hand) -> Hand:
    """Settle each pot. A hand with an unknown card, which only a written hand can hold, is mucked."""
    if hand.phase is not _AWARD:
        raise Illegal(_("The hand is not ready to be paid out."))
    if not hand.is_turned_up:
        return _award_uncontested(hand)
    game, events = hand.game, list(hand.events)
    known = [seat for seat in hand.live_seats if UNKNOWN not in hand.players[seat].cards]

    def ranked(board: int, ranking: Ranking) -> Strengths:
        strengths = [0] * len(hand.players)
        for seat in known:
            if made := best_hand(
                ranking, hand.players[seat].cards, hand.boards[board], hand.wild, game.exactly
            ):
                strengths[seat] = made.strength
                events.append(Ranked(seat, made, board))
        return strengths

    boards = [[ranked(board, ranking) for ranking in game.rankings] for board in range(len(hand.boards))]
    stacks = list(hand.stacks)
    for won in showdown(pots(hand), boards):
        stacks[won.seat] += won.amount
        events.append(won)
    players = [
        player if stack == player.stack else evolve(player, stack=stack)
        for player, stack in zip(hand.players, stacks, strict=True)
    ]
    return evolve(hand, players=tuple(players), events=tuple(events), phase=Phase.OVER)


def showdown(contested: Sequence[Pot], boards: Sequence[Sequence[Strengths]]) -> Iterator[Won]:
    """Split each pot between the boards, each board's part between its rankings, and that between equal hands.

    A board's second ranking is hi-lo's low, which takes no part of a pot in which nobody has one.
    """
    for index, pot in enumerate(contested):
        for board, for_board in _split(pot.amount, range(len(boards))):
            first, *others = boards[board]
            halves = [first, *(low for low in others if any(low[seat] for seat in pot.seats))]
            for half, for_half in _split(for_board, range(len(halves))):
                where = board if len(boards) > 1 else None, HI_LO[half] if len(halves) > 1 else None
                for seat, amount in _split(for_half, _winners(pot, halves[half])):
                    yield Won(seat, amount, index, *where)


def _winners(pot: Pot, strengths: Strengths) -> list[int]:
    best = max(map(strengths.__getitem__, pot.seats))
    winners = [seat for seat in pot.seats if strengths[seat] == best]
    if not best and len(winners) > 1:
        raise Illegal(_("The showdown cannot be settled, because no hand in it is known."))
    return winners


def _split(chips: int, takers: Sequence[_Taker]) -> Sequence[tuple[_Taker, int]]:
    """Each taker with an equal share of `chips`. Odd chips go one each to the first."""
    if len(takers) == 1:
        return ((takers[0], chips),)
    share, odd_chips = divmod(chips, len(takers))
    return [(taker, share + (place < odd_chips)) for place, taker in enumerate(takers)]


def _award_uncontested(hand: Hand) -> Hand:
    (seat,), amount = hand.live_seats, hand.pot
    winner = evolve(hand.players[seat], stack=hand.players[seat].stack + amount)
    events = (*hand.events, Won(seat, amount, 0)) if amount else hand.events
    return evolve(hand, players=hand.players_with(seat, winner), events=events, phase=_OVER)


def hidden_cards(hand: Hand, seat: int) -> Cards:
    """The cards that `seat` holds, and the others have not seen."""
    held = zip(hand.players[seat].cards, hand.public_cards(seat), strict=True)
    return tuple([card for card, seen in held if not seen])


def can_show(hand: Hand, seat: int | None) -> bool:
    """Whether the hand is over, and `seat` has a card that they may turn up."""
    return seat is not None and hand.is_over and bool(hidden_cards(hand, seat))


def show(hand: Hand, seat: int, cards: Cards = ()) -> Hand:
    """Turn up `cards` of a player's, or all of them, once the hand is over. Raises `Illegal`."""
    if not can_show(hand, seat):
        raise Illegal(
            _("You can show cards only once the hand is over, and only those that are still hidden.")
        )
    player, hidden = hand.players[seat], hidden_cards(hand, seat)
    if not set(cards) <= set(hidden):
        raise Illegal(_("You can show only your own hidden cards."))
    shown = tuple(card for card in hidden if card in cards or not cards)
    is_whole = len(shown) == len(hidden)
    return evolve(
        hand,
        players=hand.players_with(seat, evolve(player, shown=player.shown + shown)),
        is_turned_up=hand.is_turned_up or (is_whole and not player.has_folded),
        events=(*hand.events, TurnedUp(seat, player.cards if is_whole else shown)),
    )
