"""A past hand step by step, drawn by the live table's own code from the viewer's `View` of each moment."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from accounts.avatars import avatar_key
from accounts.languages.words import fill, in_words
from engine.actions import Action, Award, Discard, Peek, Swap
from engine.commentary import Line, commentary, printed
from engine.dealing import start
from engine.hand import Phase
from engine.notation.stored import dump_game
from engine.step import step
from engine.view import View, view
from tables.display import controls, middle
from tables.display.chairs import Chair, chairs
from tables.display.fragment import Fragment
from tables.display.layout import places
from tables.display.powers import Powers, powers
from tables.display.result import result
from tables.display.suits import masked, with_suits
from tables.history.past_hand import PastHand
from tables.models import Seat, Table
from tables.play.current_hand import CurrentHand, DealtIn
from tables.play.live import LiveTable

_MAX_EVENTS = 100
"""Many more than it takes for the turn to go round a full table."""


@dataclass(frozen=True)
class Step:
    parts: dict[str, SafeString]
    """The fragments that differ from the step before."""
    lines: tuple[Line, ...]
    """Their names are `masked`."""
    to_act: int | None
    """A chair."""
    street: str
    is_award: bool

    @property
    def log(self) -> list[tuple[SafeString, bool]]:
        """Each line as HTML in the reader's language, and whether it is a heading."""
        return [(SafeString(with_suits(in_words(line.text))), line.is_heading) for line in self.lines]


@dataclass(frozen=True)
class Replay:
    table: Table
    """An unsaved stand-in, with the hand's own game and nothing that names the real table."""
    role: str
    places: list[tuple[str, SafeString]]
    steps: list[Step]


class _PastTable(LiveTable):
    """All that the drawing reads of a table, without the database or a clock."""

    def __init__(self, past: PastHand) -> None:
        definition = dump_game(past.game)
        self.table = Table(
            code="", size=past.row.table.size, game_definition=definition, status=Table.Status.CLOSED
        )
        self.now, self.current = past.row.ended_at, None
        # Every seat takes its name as a bot would, so that an alias needs no user.
        self.seats = [
            Seat(
                pk=player.seat_id,
                position=player.seat.position,
                bot_name=name,
                bot_style=player.seat.bot_style,
            )
            for player, name in zip(past.players, past.names, strict=True)
        ]
        # A chosen avatar would tell who is behind an alias.
        self.avatars = {
            player.seat.position: avatar_key(name, is_bot=bool(player.seat.bot_style))
            if past.hides_names
            else player.seat.avatar
            for player, name in zip(past.players, past.names, strict=True)
        }


def replay(past: PastHand) -> Replay:
    live, record = _PastTable(past), past.record
    dealt_in = tuple(DealtIn(seat.pk, seat.position, None, seat.name) for seat in live.seats)
    hand = start(record.opening, record.deck)
    before, told = view(hand, past.seat), 0
    drawn: dict[str, Fragment] = {}
    steps, names = [], [masked(name) for name in past.names]
    for action in record.actions:
        hand = step(hand, action)
        live.current = CurrentHand(past.row.number, dealt_in, record, hand)
        public, seen = view(hand, None), view(hand, past.seat)
        parts = _parts(live, live.current, _of_late(public), _of_late(seen), past.names)
        news = commentary(replace(public, events=public.events[told:]), names)
        steps.append(
            Step(
                parts={name: part.render() for name, part in parts.items() if part != drawn.get(name)},
                lines=(*news, *_secrets(action, before, seen, names)),
                to_act=None if public.to_act is None else dealt_in[public.to_act].position,
                street=_("Result") if hand.is_over else in_words(public.game.street_name(public.street)),
                is_award=isinstance(action, Award),
            )
        )
        drawn, before, told = parts, seen, len(public.events)
    spots = places(live.table.size, 0 if past.seat is None else dealt_in[past.seat].position)
    return Replay(
        table=live.table,
        role="watching" if past.seat is None else "seated",
        places=[(place.spot, steps[0].parts[f"chair-{place.position}"]) for place in spots],
        steps=steps,
    )


def _of_late(seen: View) -> View:
    """The view with only its recent events, until the hand is over.

    The drawing searches the events for every chair, which in a raising war would take the square of its length.
    """
    is_long = len(seen.events) > _MAX_EVENTS and seen.phase is not Phase.OVER
    return replace(seen, events=seen.events[-_MAX_EVENTS:]) if is_long else seen


def _parts(
    live: _PastTable, current: CurrentHand, public: View, seen: View, names: list[str]
) -> dict[str, Fragment]:
    for seat, player in zip(live.seats, public.players, strict=True):
        seat.stack = player.stack
    parts: dict[str, Fragment] = {}
    for chair in chairs(live, public):
        if isinstance(chair, Chair):
            chair = replace(chair, avatar=live.avatars[chair.position], seat_id=None)
        parts[f"chair-{chair.position}"] = chair
    return parts | {
        "pots": middle.pots(public),
        "board": middle.board(live, public, names),
        "result": result(public, names),
        "own": controls.own_cards(seen),
        "powers": _carousel(current, public, seen),
    }


def _carousel(current: CurrentHand, public: View, seen: View) -> Powers:
    """The powers as a spectator sees them, where nothing can be pressed, with the viewer's own peek."""
    own = powers(current, seen)
    return replace(powers(current, public), peeked=own.peeked, is_peek_stale=own.is_peek_stale)


def _secrets(action: Action, before: View, seen: View, names: list[str]) -> Iterator[Line]:
    """What the viewer alone saw of their own draw and powers."""
    if seen.seat is not None and seen.discards:
        if isinstance(action, Discard) and action.seat == seen.seat:
            yield Line(
                fill(_("{name} gives up {cards}"), name=names[seen.seat], cards=printed(seen.discards))
            )
        elif drawn := seen.cards[len(before.cards) :]:
            yield Line(fill(_("{name} draws {cards}"), name=names[seen.seat], cards=printed(drawn)))
    if not isinstance(action, (Peek, Swap)) or action.seat != seen.seat:
        return
    if isinstance(action, Peek) and seen.peeked:
        yield Line(fill(_("{name} sees {card}"), name=names[action.seat], card=printed([seen.peeked.card])))
    elif seen.discarded:
        drawn = tuple(card for card in seen.cards if card not in before.cards)
        words = _("{name} discards {old} and draws {new}")
        yield Line(fill(words, name=names[action.seat], old=printed([seen.discarded]), new=printed(drawn)))
