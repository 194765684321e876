"""The lines of PokerStars text that deal cards: to a board, in stud and in the draw."""

from collections.abc import Iterable, Iterator, Sequence

from engine.events import Discarded, StreetDealt
from engine.games import UP, Game
from engine.notation.pokerstars_words import BOARDS, bracketed
from engine.view import View

_BOARD_STREETS = {
    "HOLE CARDS": "before Flop",
    "FLOP": "on the Flop",
    "TURN": "on the Turn",
    "RIVER": "on the River",
}
_STUD_STREETS = {
    **{f"{nth} STREET": f"on the {nth} Street" for nth in ("3rd", "4th", "5th", "6th")},
    "RIVER": "on the River",
}


def when_folded(game: Game, street: int) -> str:
    if game.has_draw:
        return ("before the Draw", "after the Draw")[street]
    return list((_STUD_STREETS if game.is_stud else _BOARD_STREETS).values())[street]


def deal_lines(seen: View, deal: StreetDealt, names: Sequence[str], live: Iterable[int]) -> Iterator[str]:
    """A street's heading, and the cards that the viewer saw dealt to the `live` seats."""
    if seen.game.is_stud:
        yield f"*** {list(_STUD_STREETS)[deal.street]} ***"
        for seat in live:
            yield from _stud_cards(seen, deal.street, seat, names[seat])
    elif deal.board:
        yield _board_cards(seen, deal)
    # A single draw has no heading: the discards mark it.
    elif deal.street == 0:
        yield "*** DEALING HANDS ***" if seen.game.has_draw else "*** HOLE CARDS ***"
        if seen.seat is not None:
            kept = seen.cards[: len(seen.cards) - len(seen.discards)]
            yield f"Dealt to {names[seen.seat]} {bracketed(kept + seen.discards)}"


def draw_lines(seen: View, draw: Discarded, name: str) -> Iterator[str]:
    is_own = draw.seat == seen.seat
    if not draw.count:
        yield f"{name}: stands pat" + f" on {bracketed(seen.cards)}" * is_own
        return
    line = f"{name}: discards {draw.count} card{'s' * (draw.count > 1)}"
    yield f"{line} {bracketed(seen.discards)}" if is_own else line
    if is_own:
        yield f"Dealt to {name} {bracketed(seen.cards[: -draw.count], seen.cards[-draw.count :])}"


def _stud_cards(seen: View, street: int, seat: int, name: str) -> Iterator[str]:
    """A rival's down cards stay out of these lines, even if they are turned up later."""
    game = seen.game
    start = sum(len(earlier.faces) for earlier in game.streets[:street])
    cards = [
        card if seat == seen.seat or face == UP else None
        for card, face in zip(seen.players[seat].cards, game.faces, strict=False)
    ]
    if any(new := cards[start : start + len(game.streets[street].faces)]):
        yield f"Dealt to {name} {bracketed(cards[:start], new)}"


def _board_cards(seen: View, deal: StreetDealt) -> str:
    has_twin = any(
        isinstance(other, StreetDealt) and other.is_second_board and other.street == deal.street
        for other in seen.events
    )
    which = f"{BOARDS[deal.is_second_board]} " * has_twin
    earlier = sum(street.board for street in seen.game.streets[: deal.street])
    cards = bracketed(seen.boards[deal.is_second_board][:earlier], deal.board)
    return f"*** {which}{list(_BOARD_STREETS)[deal.street]} *** {cards}"
