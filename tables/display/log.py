"""The table's log. Each line has a sentence for people, and the same facts in `data-` attributes for scripts."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString

from accounts.languages.words import in_words
from engine import events as e
from engine.commentary import Line, lines_of
from engine.view import View
from tables.display.suits import masked, with_suits
from tables.events import Event, TableEvent
from tables.models import Seat
from tables.play.current_hand import DealtIn
from tables.wording import table_log

_KINDS: dict[type, str] = {
    e.Posted: "post",
    e.ExtraCardTurned: "extra",
    e.WildsChanged: "wilds",
    e.HighShowing: "opens",
    e.LowShowing: "opens",
    e.BringInDue: "opens",
    e.Discarded: "discard",
    e.Voted: "vote",
    e.RabbitHunted: "rabbit",
    e.Returned: "return",
    e.TurnedUp: "show",
    e.Ranked: "rank",
    e.Won: "win",
    e.AnchorHeld: "anchored",
}


class LogLine(NamedTuple):
    kind: str
    text: str
    """A hand's is a phrase, so that one line serves every language."""
    chair: int | None = None
    amount: int = 0
    hand: int = 0
    is_heading: bool = False
    is_of_hand: bool = False
    """Then its text may print cards, and its names are `masked`."""


@dataclass(frozen=True)
class HandLog:
    """The hand on show, as a spectator sees it. Its lines are worded only when they are asked for."""

    number: int
    players: tuple[DealtIn, ...]
    seen: View

    def lines(self, since: "HandLog | None" = None) -> list[LogLine]:
        """The lines that `since` lacks. A new hand's start with its heading."""
        if since and since.number == self.number:
            return self._lines(len(since.seen.events))
        heading = LogLine("hand", table_log.hand_heading(self.number), hand=self.number, is_heading=True)
        return [heading, *self._lines(0)]

    def _lines(self, first_event: int) -> list[LogLine]:
        return [
            LogLine(
                kind=_kind_of(line),
                text=line.text,
                chair=None
                if (seat := getattr(line.event, "seat", None)) is None
                else self.players[seat].position,
                amount=line.event.count
                if isinstance(line.event, e.Discarded)
                else getattr(line.event, "amount", 0),
                is_heading=line.is_heading,
                is_of_hand=True,
            )
            for line in lines_of(
                self.seen.events[first_event:], self.seen, [masked(player.name) for player in self.players]
            )
        ]


def event_line(event: Event) -> LogLine:
    if not isinstance(event, TableEvent):
        return LogLine(f"tournament-{event.kind}", table_log.sentence(event))
    chair = event.who.position if isinstance(event.who, Seat) else None
    return LogLine(event.kind, table_log.sentence(event), chair)


def log_html(lines: Iterable[LogLine]) -> SafeString:
    """Render log lines. It uses no template, as there is a line for every action."""
    return SafeString("".join(f"<li{_attributes(line)}>{_text(line)}</li>" for line in lines))


def _text(line: LogLine) -> str:
    return with_suits(in_words(line.text)) if line.is_of_hand else escape(in_words(line.text))


def _attributes(line: LogLine) -> str:
    return (
        ' class="heading"' * line.is_heading
        + f' data-event="{line.kind}"'
        + f' data-hand="{line.hand}"' * bool(line.hand)
        + f' data-chair="{line.chair}"' * (line.chair is not None)
        + f' data-amount="{line.amount}"' * bool(line.amount)
    )


def _kind_of(line: Line) -> str:
    match line.event:
        case e.Acted(verb=verb):
            return verb.value
        case e.PowerUsed(power=power):
            return power.value
        case e.StreetDealt(is_second_board=True):
            return "second-board"
        case e.StreetDealt():
            return "street" if line.is_heading else "up-cards"
    return _KINDS[type(line.event)]
