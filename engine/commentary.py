"""A hand's events in words, for the table's log and for `replay`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from engine import events as e
from engine import phrases, rank_names
from engine.cards import DECK, UNKNOWN, Card, rank_mark, rank_plural
from engine.events import Forced, Verb
from engine.hand_names import in_sentence as in_sentence
from engine.made_hand import MadeHand, hand_name, low_name
from engine.phrases import counted, figure, joined, phrase
from engine.pot_names import board_label as board_label
from engine.pot_names import board_name as board_name
from engine.pot_names import on_board as on_board
from engine.pot_names import pot_name as pot_name
from engine.pot_names import prize_name as prize_name
from engine.ranking import Category
from engine.view import View

_PRINTED = {card: card.index_mark + card.sign for card in DECK} | {UNKNOWN: "??"}


@dataclass(frozen=True)
class Line:
    """One line of a hand's log."""

    text: str
    """A `Phrase`, so that it can be put into another language."""
    is_heading: bool = False
    event: e.Event | None = field(default=None, compare=False, repr=False)
    """The event that the line words. A street with up cards has two lines, which share one event."""


def commentary(seen: View, names: Sequence[str], chips: Callable[[int], str] = figure) -> tuple[Line, ...]:
    """The hand so far, in words. A later call gives the same lines and then more. `chips` formats each amount."""
    return lines_of(seen.events, seen, names, chips)


def lines_of(
    events: Iterable[e.Event], seen: View, names: Sequence[str], chips: Callable[[int], str] = figure
) -> tuple[Line, ...]:
    """As `commentary`, for only some of the view's events."""
    return tuple(line for event in events for line in _lines(event, seen, names, chips))


def wilds_became(hand: MadeHand) -> str:
    """What the hand's wild cards stand for, such as "Q♦ as a seven"; empty if each card plays as itself."""
    suited = hand.category in (Category.FLUSH, Category.STRAIGHT_FLUSH)
    changes = [
        phrase(
            "{card} as {other}",
            card=printed([card]),
            other=printed([stands_for]) if suited else rank_names.STOOD_FOR[stands_for.rank],
        )
        for card, stands_for in zip(hand.cards, hand.plays_as, strict=True)
        if card != stands_for
    ]
    return joined(", ", changes)


def wild_marks(wild: Iterable[int]) -> str:
    return listed([rank_mark(rank) for rank in sorted(wild, reverse=True)])


def wild_names(wild: Iterable[int]) -> str:
    return listed([rank_plural(rank) for rank in sorted(wild, reverse=True)])


def who_opens(event: e.Opens, names: Sequence[str]) -> str:
    who = {"name": names[event.starter], "other": names[event.seat]}
    is_all_in = event.starter != event.seat
    if isinstance(event, e.BringInDue):
        card = printed([event.card])
        if is_all_in:
            return phrase("{name} brings it in: {other}, showing {card}, is all in", card=card, **who)
        return phrase("{name} brings it in, showing {card}", card=card, **who)
    hand = in_sentence((low_name if isinstance(event, e.LowShowing) else hand_name)(event.strength))
    if is_all_in:
        return phrase("{name} opens: {other}, showing {hand}, is all in", hand=hand, **who)
    return phrase("{name} opens, showing {hand}", hand=hand, **who)


def wager_sentence(event: e.Acted | e.Posted | e.Returned, name: str, amount: str) -> str:
    """The line for a move or a forced or returned bet, which depends on nothing else in the hand."""
    if isinstance(event, e.Acted):
        return _action(event, name, amount)
    if isinstance(event, e.Posted):
        return _post(event.forced, name, amount)
    return phrase("{amount} uncalled goes back to {name}", name=name, amount=amount)


def win_sentence(name: str, pot: str, amount: str) -> str:
    return phrase("{name} wins {pot}, {amount}", name=name, pot=pot, amount=amount)


def is_shared(seen: View, won: e.Won) -> bool:
    """Whether equal hands divided what `prize_name` names."""
    if won.board is None and won.half is None:
        return won.amount < seen.pots[won.pot].amount
    return any(
        isinstance(other, e.Won)
        and other.seat != won.seat
        and (other.pot, other.board, other.half) == (won.pot, won.board, won.half)
        for other in seen.events
    )


def printed(cards: Iterable[Card]) -> str:
    """Cards as a page shows them, such as "A♠ 10♦"."""
    return " ".join([_PRINTED[card] for card in cards])


def listed(words: Sequence[str]) -> str:
    """Words joined as in a sentence: "a, b and c"."""
    return phrases.listed(words)


def _lines(event: e.Event, seen: View, names: Sequence[str], chips: Callable[[int], str]) -> Iterator[Line]:
    if isinstance(event, e.StreetDealt):
        street = _street_name(seen, event)
        yield Line(joined(" ", [street, printed(event.board)]) if event.board else street, True, event)
        if up_cards := event.up_cards:
            yield Line(", ".join(f"{names[seat]} {printed([card])}" for seat, card in up_cards), event=event)
    else:
        yield Line(_sentence(event, seen, names, chips), isinstance(event, e.Won | e.WildsChanged), event)


def _sentence(event: e.Event, seen: View, names: Sequence[str], chips: Callable[[int], str]) -> str:
    """The cases are tried in turn, so the commonest come first."""
    match event:
        case e.Acted() | e.Posted() | e.Returned():
            return wager_sentence(event, names[event.seat], chips(event.amount))
        case e.TurnedUp(seat, shown):
            # In the order dealt, they would tell which were drawn.
            shown = tuple(sorted(shown, reverse=True)) if seen.game.has_draw else shown
            return phrase("{name} shows {cards}", name=names[seat], cards=printed(shown))
        case e.Ranked(seat):
            return _holding(event, seen, names[seat])
        case e.Won(seat, amount):
            facts = {"name": names[seat], "amount": chips(amount), "pot": prize_name(seen, event)}
            if is_shared(seen, event):
                # Translators: {pot} has its article, as in "the main pot", and is a verb's object.
                return phrase("{name} takes {amount} of {pot}", **facts)
            return win_sentence(**facts)
        case e.ExtraCardTurned(card):
            return phrase("The extra card is {card}", card=printed([card]))
        case e.WildsChanged(wild):
            return phrase("Now {ranks} are wild", ranks=wild_names(wild))
        case e.Discarded(seat, 0):
            return phrase("{name} stands pat", name=names[seat])
        case e.Discarded(seat, count):
            return counted("{name} discards {count}", "{name} discards {count}", count, name=names[seat])
        case e.Voted(seat, True):
            return phrase("{name} agrees to run it twice", name=names[seat])
        case e.Voted(seat):
            return phrase("{name} runs it once", name=names[seat])
        case e.RabbitHunted(seat):
            cards = listed([printed(each) for each in seen.rabbit])
            return phrase("{name} hunts the rabbit: {cards}", name=names[seat], cards=cards)
        case e.HighShowing() | e.LowShowing() | e.BringInDue():
            return who_opens(event, names)
        case e.PowerUsed(seat, power, target) if target is not None:
            return phrase(
                "{name} uses {power} on {other}", name=names[seat], power=power.title, other=names[target]
            )
        case e.PowerUsed(seat, power):
            return phrase("{name} uses {power}", name=names[seat], power=power.title)
        case e.AnchorHeld(seat):
            return phrase("{name} is held to pot limit this round", name=names[seat])
    raise AssertionError(f"{event} has no sentence.")


def _street_name(seen: View, deal: e.StreetDealt) -> str:
    street = seen.game.street_name(deal.street)
    if not _is_one_of_two(seen, deal):
        return street
    if seen.opening.boards == 2:
        if deal.is_second_board:
            return phrase("{street} of the second board", street=street)
        return phrase("{street} of the first board", street=street)
    if deal.is_second_board:
        return phrase("{street} of the second run", street=street)
    return phrase("{street} of the first run", street=street)


def _is_one_of_two(seen: View, deal: e.StreetDealt) -> bool:
    """Whether a deal goes to one of two boards or runs. Both runs share what was dealt before the vote."""
    if seen.second_board is None or not deal.board:
        return False
    earlier = seen.events[: seen.events.index(deal)]
    return seen.opening.boards == 2 or any(isinstance(event, e.Voted) for event in earlier)


def _holding(event: e.Ranked, seen: View, name: str) -> str:
    cards = printed(event.hand.cards)
    if became := wilds_became(event.hand):
        cards = joined("", [cards, " (", became, ")"])
    facts = {"name": name, "hand": in_sentence(event.hand.name), "cards": cards}
    if len(seen.boards) > 1:
        return phrase("{name} has {hand} {on_board}: {cards}", on_board=on_board(seen, event.board), **facts)
    return phrase("{name} has {hand}: {cards}", **facts)


def _post(forced: Forced, name: str, amount: str) -> str:
    match forced:
        case Forced.ANTE:
            return phrase("{name} posts the ante, {amount}", name=name, amount=amount)
        case Forced.SMALL_BLIND:
            return phrase("{name} posts the small blind, {amount}", name=name, amount=amount)
        case Forced.BIG_BLIND:
            return phrase("{name} posts the big blind, {amount}", name=name, amount=amount)
        case Forced.STRADDLE:
            return phrase("{name} posts the straddle, {amount}", name=name, amount=amount)
        case Forced.BRING_IN:
            return phrase("{name} posts the bring-in, {amount}", name=name, amount=amount)


def _action(event: e.Acted, name: str, amount: str) -> str:
    if event.verb is Verb.FOLD:
        return phrase("{name} folds", name=name)
    if event.verb is Verb.CHECK:
        return phrase("{name} checks", name=name)
    if event.completes:
        action = phrase("{name} completes to {amount}", name=name, amount=amount)
    elif event.verb is Verb.RAISE:
        action = phrase("{name} raises to {amount}", name=name, amount=amount)
    elif event.verb is Verb.BET:
        action = phrase("{name} bets {amount}", name=name, amount=amount)
    else:
        action = phrase("{name} calls {amount}", name=name, amount=amount)
    # Translators: {action} is a whole clause, such as "Ada calls 100".
    return phrase("{action} and is all in", action=action) if event.all_in else action
