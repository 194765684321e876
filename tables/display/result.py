"""The result of a hand: who took which part of which pot, and with which cards."""

from dataclasses import dataclass, replace
from itertools import groupby

from engine.commentary import board_name, in_sentence, is_shared, prize_name, wilds_became
from engine.events import Ranked, Won
from engine.hand import Phase
from engine.made_hand import MadeHand
from engine.ranking import Ranking
from engine.view import View
from tables.display.faces import Faces, faces, winning_hand
from tables.display.fragment import Fragment


@dataclass(frozen=True)
class Showing:
    """One hand. A player has one for each half and board that they won, or else one for each board."""

    name: str
    winnings: tuple[str, ...]
    hand: str
    cards: Faces
    wilds_became: str


@dataclass(frozen=True)
class Result(Fragment):
    template = "result"
    showings: tuple[Showing, ...] = ()


def board_label(seen: View, board: int) -> str:
    return board_name(seen, board).removeprefix("the ").capitalize()


def result(seen: View | None, names: list[str]) -> Result:
    if seen is None or seen.phase is not Phase.OVER:
        return Result()
    wins: dict[tuple[int, int, bool], list[Won]] = {}
    for won in (event for event in seen.events if isinstance(event, Won)):
        wins.setdefault((won.seat, won.board or 0, won.half is Ranking.EIGHT_OR_BETTER), []).append(won)
    showings = [
        _showing(seen, names[seat], parts[0].board, winning_hand(seen, parts[0]), _winnings(seen, parts))
        for (seat, *_), parts in wins.items()
    ]
    ranked = [event for event in seen.events if isinstance(event, Ranked)]
    winners = {(seat, board) for seat, board, _ in wins}
    beaten = [event for event in ranked if (event.seat, event.board) not in winners]
    lows = {(it.seat, it.board): it.hand for it in beaten if it.hand.ranking is Ranking.EIGHT_OR_BETTER}
    for event in sorted(beaten, key=lambda event: (event.board, -event.hand.strength)):
        if (low := lows.get((event.seat, event.board))) is not event.hand:
            more = f" and {in_sentence(low.name)}" if low else ""
            board = event.board if len(seen.boards) > 1 else None
            showings.append(_showing(seen, names[event.seat], board, event.hand, more=more))
    return Result(tuple(showings))


def _showing(
    seen: View,
    name: str,
    board: int | None,
    hand: MadeHand | None,
    winnings: tuple[str, ...] = (),
    more: str = "",
) -> Showing:
    if hand is None:
        return Showing(name, winnings, "", (), "")
    where = "" if board is None else f"{board_label(seen, board)}: "
    return Showing(name, winnings, where + hand.name + more, faces(hand.cards, seen.wild), wilds_became(hand))


def _winnings(seen: View, parts: list[Won]) -> tuple[str, ...]:
    """A phrase for each pot. The verb is said again only where it changes."""
    return tuple(
        f"{verb * (place == 0)}{prize_name(seen, replace(won, board=None))}, {won.amount:,}"
        for verb, run in groupby(parts, key=lambda won: "shares " if is_shared(seen, won) else "wins ")
        for place, won in enumerate(run)
    )
