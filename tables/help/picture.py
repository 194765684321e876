"""A help page's picture of one moment of a hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.cards import Card
from engine.commentary import Line, commentary, wild_marks, wilds_became
from engine.events import Ranked, TurnedUp, Won
from engine.games import DOWN
from engine.hand import Hand, Phase
from engine.legal import Legal, legal
from engine.view import View, view
from tables.display.faces import Face, Faces, faces, winning_cards


@dataclass(frozen=True)
class Holder:
    name: str
    is_reader: bool
    roles: tuple[str, ...]
    stack: int
    bet: int
    glimmers: int | None
    cards: Faces
    hand: str
    has_folded: bool
    is_to_act: bool
    winnings: int


@dataclass(frozen=True)
class Picture:
    holders: tuple[Holder, ...]
    board: Faces
    to_come: range
    pots: tuple[tuple[str, int], ...]
    wild: str
    extra_card: Face | None
    peeked: Face | None
    log: tuple[Line, ...]
    to_act: str
    options: Legal | None
    is_raise: bool


def picture(
    hand: Hand,
    names: Sequence[str],
    *,
    reader: int | None = None,
    since: Hand | None = None,
    peeked: Card | None = None,
) -> Picture:
    """Picture a hand as `reader` sees it, or with every card on show. The log starts after `since`."""
    seen = view(hand, reader)
    fresh = seen.events[len(since.events) if since else 0 :]
    # The picture itself shows the cards that were turned up, and what they make.
    told = tuple(event for event in fresh if not isinstance(event, (TurnedUp, Ranked)))
    return Picture(
        holders=tuple(
            _holder(view(hand, seat) if reader is None else seen, seat, name, is_reader=seat == reader)
            for seat, name in enumerate(names)
        ),
        board=faces(seen.board, seen.wild, winning_cards(seen)),
        to_come=range(seen.game.board_size - len(seen.board)),
        pots=_pots(seen),
        wild=wild_marks(seen.wild),
        extra_card=Face(seen.extra_card, seen.extra_card.rank in seen.wild) if seen.extra_card else None,
        peeked=Face(peeked) if peeked else None,
        log=commentary(replace(seen, events=told), names),
        to_act="" if seen.to_act is None else names[seen.to_act],
        options=legal(hand),
        is_raise=seen.bet > 0,
    )


def _pots(seen: View) -> tuple[tuple[str, int], ...]:
    if len(seen.pots) < 2:
        return (("Pot", seen.pot or sum(pot.amount for pot in seen.pots)),)
    return tuple((_pot_label(index, len(seen.pots)), pot.amount) for index, pot in enumerate(seen.pots))


def _pot_label(index: int, pots: int) -> str:
    return "Main pot" if not index else "Side pot" if pots == 2 else f"Side pot {index}"


def _holder(seen: View, seat: int, name: str, *, is_reader: bool) -> Holder:
    player, is_over = seen.players[seat], seen.phase is Phase.OVER
    winnings = sum(event.amount for event in seen.events if isinstance(event, Won) and event.seat == seat)
    made = None if player.has_folded else seen.made_hand(seat)
    cards = faces(player.cards, seen.wild, made.cards if made and winnings else ())
    if seen.game.has_up_cards and not seen.is_turned_up:
        dealt = zip(cards, seen.game.faces, strict=False)
        cards = tuple(replace(face, is_private=side == DOWN) for face, side in dealt)
    became = f" ({words})" if made and is_over and (words := wilds_became(made)) else ""
    return Holder(
        name=name,
        is_reader=is_reader,
        roles=_roles(seen, seat),
        stack=player.stack,
        bet=player.bet,
        glimmers=player.glimmers if seen.game.has_powers else None,
        cards=() if player.has_folded else cards,
        hand=made.name + became if made else "",
        has_folded=player.has_folded,
        is_to_act=seen.to_act == seat,
        winnings=winnings,
    )


def _roles(seen: View, seat: int) -> tuple[str, ...]:
    small, big = seen.opening.blind_seats
    has_blinds = seen.game.has_blinds and seen.street < 1
    roles = {
        "Button": seat == seen.opening.button and not seen.game.opens_by_showing,
        "Small blind": has_blinds and seat == small,
        "Big blind": has_blinds and seat == big,
        "All in": not seen.players[seat].stack and seen.phase is not Phase.OVER,
        "Anchored": seen.players[seat].cap is not None,
    }
    return tuple(role for role, holds in roles.items() if holds)
