"""A hand's events in words, for the table's log and for `replay`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from engine import events as e
from engine.cards import Card, rank_mark, rank_name, rank_plural
from engine.events import Verb
from engine.made_hand import MadeHand, hand_name, low_name
from engine.ranking import Category, Ranking
from engine.view import View


@dataclass(frozen=True)
class Line:
    """One line of a hand's log."""

    text: str
    is_heading: bool = False
    event: e.Event | None = field(default=None, compare=False, repr=False)
    """The event that the line words. A street with up cards has two lines, which share one event."""


def commentary(
    seen: View, names: Sequence[str], chips: Callable[[int], str] = "{:,}".format
) -> tuple[Line, ...]:
    """The hand so far, in words. A later call gives the same lines and then more. `chips` formats each amount."""
    return lines_of(seen.events, seen, names, chips)


def lines_of(
    events: Iterable[e.Event], seen: View, names: Sequence[str], chips: Callable[[int], str] = "{:,}".format
) -> tuple[Line, ...]:
    """As `commentary`, for only some of the view's events."""
    return tuple(line for event in events for line in _lines(event, seen, names, chips))


def pot_name(index: int, pots: int) -> str:
    """The name of pot `index` when there are `pots` in all, such as "the main pot"."""
    if index == 0:
        return "the pot" if pots == 1 else "the main pot"
    return "the side pot" if pots == 2 else f"side pot {index}"


def in_sentence(name: str) -> str:
    """A hand's name as it reads after "with"."""
    lower = name if name.endswith(" low") else name[0].lower() + name[1:]
    return f"a {lower}" if lower.startswith(("pair", "straight", "flush", "full", "royal")) else lower


def wilds_became(hand: MadeHand) -> str:
    """What the hand's wild cards stand for, such as "Q♦ as a seven"; empty if each card plays as itself."""
    suited = hand.category in (Category.FLUSH, Category.STRAIGHT_FLUSH)
    return ", ".join(
        f"{printed([card])} as {printed([stands_for]) if suited else _a_rank(stands_for.rank)}"
        for card, stands_for in zip(hand.cards, hand.plays_as, strict=True)
        if card != stands_for
    )


def wild_marks(wild: Iterable[int]) -> str:
    return listed([rank_mark(rank) for rank in sorted(wild, reverse=True)])


def wild_names(wild: Iterable[int]) -> str:
    return listed([rank_plural(rank) for rank in sorted(wild, reverse=True)])


def who_opens(event: e.Opens, names: Sequence[str]) -> str:
    if isinstance(event, e.BringInDue):
        verb, showing = "brings it in", printed([event.card])
    else:
        name = low_name if isinstance(event, e.LowShowing) else hand_name
        verb, showing = "opens", in_sentence(name(event.strength))
    if event.starter == event.seat:
        return f"{names[event.seat]} {verb}, showing {showing}"
    return f"{names[event.starter]} {verb}: {names[event.seat]}, showing {showing}, is all in"


def board_name(seen: View, board: int) -> str:
    """The name of one of two boards or runs, such as "the second run"."""
    return f"the {('first', 'second')[board]} {'board' if seen.opening.boards == 2 else 'run'}"


def prize_name(seen: View, won: e.Won) -> str:
    """What was won, or shared: such as "the low half of the main pot on the first board"."""
    name = pot_name(won.pot, len(seen.pots))
    if won.half:
        name = f"the {'high' if won.half is Ranking.HIGH else 'low'} half of {name}"
    return name if won.board is None else f"{name} on {board_name(seen, won.board)}"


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
    return " ".join(card.index_mark + card.sign if card.rank else "??" for card in cards)


def listed(words: Sequence[str]) -> str:
    """Words joined as in a sentence: "a, b and c"."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _a_rank(rank: int) -> str:
    name = rank_name(rank)
    return f"an {name}" if name[0] in "ae" else f"a {name}"


def _lines(event: e.Event, seen: View, names: Sequence[str], chips: Callable[[int], str]) -> Iterator[Line]:
    match event:
        case e.Posted(seat, forced, amount):
            yield Line(f"{names[seat]} posts the {forced.value}, {chips(amount)}", event=event)
        case e.Acted(seat):
            yield Line(f"{names[seat]} {_action(event, chips)}", event=event)
        case e.StreetDealt(street, board, up_cards, is_second_board):
            name = seen.game.street_name(street)
            if _is_one_of_two(seen, event):
                name = f"{name} of {board_name(seen, is_second_board)}"
            yield Line(f"{name} {printed(board)}".strip(), is_heading=True, event=event)
            if up_cards:
                yield Line(
                    ", ".join(f"{names[seat]} {printed([card])}" for seat, card in up_cards), event=event
                )
        case e.ExtraCardTurned(card):
            yield Line(f"The extra card is {printed([card])}", event=event)
        case e.WildsChanged(wild):
            yield Line(f"Now {wild_names(wild)} are wild", is_heading=True, event=event)
        case e.Discarded(seat, count):
            yield Line(
                f"{names[seat]} discards {count}" if count else f"{names[seat]} stands pat", event=event
            )
        case e.Voted(seat, agrees):
            yield Line(f"{names[seat]} {'agrees to run it twice' if agrees else 'runs it once'}", event=event)
        case e.RabbitHunted(seat):
            yield Line(
                f"{names[seat]} hunts the rabbit: {' and '.join(map(printed, seen.rabbit))}", event=event
            )
        case e.HighShowing() | e.LowShowing() | e.BringInDue():
            yield Line(who_opens(event, names), event=event)
        case e.Returned(seat, amount):
            yield Line(f"{chips(amount)} uncalled goes back to {names[seat]}", event=event)
        case e.TurnedUp(seat, cards):
            # In the order dealt, they would tell which were drawn.
            cards = tuple(sorted(cards, reverse=True)) if seen.game.has_draw else cards
            yield Line(f"{names[seat]} shows {printed(cards)}", event=event)
        case e.Ranked(seat, hand, on_board):
            where = f" on {board_name(seen, on_board)}" if len(seen.boards) > 1 else ""
            became = f" ({words})" if (words := wilds_became(hand)) else ""
            yield Line(
                f"{names[seat]} has {in_sentence(hand.name)}{where}: {printed(hand.cards)}{became}",
                event=event,
            )
        case e.Won(seat, amount):
            name = prize_name(seen, event)
            words = (
                f"takes {chips(amount)} of {name}"
                if is_shared(seen, event)
                else f"wins {name}, {chips(amount)}"
            )
            yield Line(f"{names[seat]} {words}", is_heading=True, event=event)
        case e.PowerUsed(seat, power, target):
            on_whom = "" if target is None else f" on {names[target]}"
            yield Line(f"{names[seat]} uses {power.title}{on_whom}", event=event)
        case e.AnchorHeld(seat):
            yield Line(f"{names[seat]} is held to pot limit this round", event=event)


def _is_one_of_two(seen: View, deal: e.StreetDealt) -> bool:
    """Whether a deal goes to one of two boards or runs. Both runs share what was dealt before the vote."""
    if seen.second_board is None or not deal.board:
        return False
    earlier = seen.events[: seen.events.index(deal)]
    return seen.opening.boards == 2 or any(isinstance(event, e.Voted) for event in earlier)


def _action(event: e.Acted, chips: Callable[[int], str]) -> str:
    if event.verb in (Verb.FOLD, Verb.CHECK):
        return f"{event.verb.value}s"
    verb = "raises to" if event.verb is Verb.RAISE else f"{event.verb.value}s"
    verb = "completes to" if event.completes else verb
    return f"{verb} {chips(event.amount)}" + (" and is all in" if event.all_in else "")
