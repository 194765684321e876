"""A help page's picture of one moment of a hand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from accounts.languages.words import fill, in_words
from engine.cards import Card
from engine.commentary import Line, commentary, wild_marks, wilds_became
from engine.events import Discarded, Ranked, TurnedUp, Won
from engine.games import DOWN
from engine.hand import Hand, Phase
from engine.legal import Legal, legal
from engine.made_hand import MadeHand
from engine.view import View, view
from tables.display.faces import Face, Faces, faces
from tables.help.choices import choices_in_words


@dataclass(frozen=True)
class Half:
    """What a player took of a pot that a high and a low hand split, and with which five cards."""

    name: str
    amount: int
    cards: Faces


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
    low: str
    """In hi-lo, the low that they hold as well."""
    has_folded: bool
    is_to_act: bool
    winnings: int
    halves: tuple[Half, ...]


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
    choices: str
    """The options in words."""


def picture(
    hand: Hand,
    names: Sequence[str],
    *,
    reader: int | None = None,
    since: Hand | None = None,
    peeked: Card | None = None,
) -> Picture:
    """Picture a hand as `reader` sees it, or with every card on show. The log starts after `since`."""
    seen, options = view(hand, reader), legal(hand)
    fresh = seen.events[len(since.events) if since else 0 :]
    # The picture itself shows the cards that were turned up, and what they make.
    told = tuple(event for event in fresh if not isinstance(event, (TurnedUp, Ranked)))
    return Picture(
        holders=tuple(
            _holder(view(hand, seat) if reader is None else seen, seat, name, is_reader=seat == reader)
            for seat, name in enumerate(names)
        ),
        board=faces(
            seen.board, seen.wild, _winning_cards(seen, [won for won in _wins(seen) if won.pot == 0])
        ),
        to_come=range(seen.game.board_size - len(seen.board)),
        pots=_pots(seen),
        wild=in_words(wild_marks(seen.wild)),
        extra_card=Face(seen.extra_card, seen.extra_card.rank in seen.wild) if seen.extra_card else None,
        peeked=Face(peeked) if peeked else None,
        log=commentary(replace(seen, events=told), names),
        to_act="" if seen.to_act is None else names[seen.to_act],
        options=options,
        choices=choices_in_words(hand, options) if options else "",
    )


def _wins(seen: View) -> list[Won]:
    return [event for event in seen.events if isinstance(event, Won)]


def _winning_hand(seen: View, won: Won) -> MadeHand | None:
    """None for a pot that was won without a showdown."""
    ranking = won.half or seen.game.rankings[0]
    shown = (event.hand for event in seen.events if isinstance(event, Ranked) and event.seat == won.seat)
    return next((hand for hand in shown if hand.ranking is ranking), None)


def _winning_cards(seen: View, wins: list[Won]) -> set[Card]:
    return {card for won in wins if (hand := _winning_hand(seen, won)) for card in hand.cards}


def _halves(seen: View, wins: list[Won]) -> tuple[Half, ...]:
    amounts: Counter[MadeHand] = Counter()
    for won in wins:
        if won.half and (hand := _winning_hand(seen, won)):
            amounts[hand] += won.amount
    high, low = pgettext("half of a pot", "High"), pgettext("half of a pot", "Low")
    return tuple(
        Half(low if hand.is_low else high, amount, faces(hand.cards, seen.wild))
        for hand, amount in amounts.items()
    )


def _hand_in_words(made: MadeHand, *, is_over: bool) -> str:
    name, became = in_words(made.name), in_words(wilds_became(made)) if is_over else ""
    return f"{name} ({became})" if became else name


def _pots(seen: View) -> tuple[tuple[str, int], ...]:
    if len(seen.pots) < 2:
        return ((_("Pot"), seen.pot or sum(pot.amount for pot in seen.pots)),)
    return tuple((_pot_label(index, len(seen.pots)), pot.amount) for index, pot in enumerate(seen.pots))


def _pot_label(index: int, pots: int) -> str:
    if not index:
        return _("Main pot")
    return _("Side pot") if pots == 2 else fill(_("Side pot {number}"), number=index)


def _holder(seen: View, seat: int, name: str, *, is_reader: bool) -> Holder:
    player, is_over = seen.players[seat], seen.phase is Phase.OVER
    wins = [won for won in _wins(seen) if won.seat == seat]
    made = () if player.has_folded else seen.made_hands(seat)
    hand, low, *_rest = [*(_hand_in_words(each, is_over=is_over) for each in made), "", ""]
    cards = faces(player.cards, seen.wild, _winning_cards(seen, wins))
    if seen.game.has_up_cards and not seen.is_turned_up:
        dealt = zip(cards, seen.game.faces, strict=False)
        cards = tuple(face._replace(is_private=side == DOWN) for face, side in dealt)
    return Holder(
        name=name,
        is_reader=is_reader,
        roles=_roles(seen, seat),
        stack=player.stack,
        bet=player.bet,
        glimmers=player.glimmers if seen.game.has_powers else None,
        cards=() if player.has_folded else cards,
        hand=hand,
        low=low,
        has_folded=player.has_folded,
        is_to_act=seen.to_act == seat,
        winnings=sum(won.amount for won in wins),
        halves=_halves(seen, wins),
    )


def _roles(seen: View, seat: int) -> tuple[str, ...]:
    small, big = seen.opening.blind_seats
    has_blinds = seen.game.has_blinds and seen.street < 1
    roles = [
        (
            pgettext("dealer’s button", "Button"),
            seat == seen.opening.button and not seen.game.opens_by_showing,
        ),
        (_("Small blind"), has_blinds and seat == small),
        (_("Big blind"), has_blinds and seat == big),
        (_("All in"), not seen.players[seat].stack and seen.phase is not Phase.OVER),
        (_("Anchored"), seen.players[seat].cap is not None),
    ]
    draws = [event.count for event in seen.events if isinstance(event, Discarded) and event.seat == seat]
    return (*(role for role, holds in roles if holds), *map(_draw_in_words, draws))


def _draw_in_words(count: int) -> str:
    if not count:
        return _("Stood pat")
    return fill(ngettext("Discarded {count}", "Discarded {count}", count), count=count)
