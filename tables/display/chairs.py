"""The fragment for each chair, as everybody sees it."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from zlib import crc32

from accounts import clock
from engine.button import Wait
from engine.cards import ACE
from engine.events import Acted, PowerUsed, Ranked, StreetDealt, Verb, Won
from engine.hand import Phase
from engine.made_hand import MadeHand
from engine.ranking import Category, ranks_of
from engine.view import View
from tables.display.faces import Faces, faces, winning_cards
from tables.display.fragment import Fragment
from tables.models import Seat, Table
from tables.play import dealer
from tables.play.live import LiveTable

HUES = 8


@dataclass(frozen=True)
class Clock:
    ends_at: datetime
    seconds: float
    is_bank: bool = False

    @property
    def total_ms(self) -> int:
        return round(self.seconds * 1000)

    @property
    def left_ms(self) -> int:
        """The time left as the fragment is rendered, so that the page needs no idea of the server's time."""
        return max(0, round((self.ends_at - clock.now()).total_seconds() * 1000))


@dataclass(frozen=True)
class Tag:
    text: str
    tone: str = ""


@dataclass(frozen=True)
class EmptyChair(Fragment):
    template = "empty_chair"
    position: int
    is_offered: bool


@dataclass(frozen=True)
class Chair(Fragment):
    template = "chair"
    position: int
    name: str
    bot_style: str
    stack: int
    glimmers: int | None
    tag: Tag | None
    is_out: bool
    cards: Faces = ()
    bet: int = 0
    won: int = 0
    has_button: bool = False
    clock: Clock | None = None
    min_bet: int = 1

    @property
    def big_blinds(self) -> str:
        return f"{self.stack / self.min_bet:,.1f}".removesuffix(".0")

    @property
    def hue(self) -> int:
        return crc32(self.name.encode()) % HUES


def chairs(live: LiveTable, seen: View | None) -> list[Chair | EmptyChair]:
    taken = {seat.position: _chair(live, seat, seen) for seat in live.seats}
    is_offered = live.table.is_cash and live.table.status == Table.Status.OPEN and not live.table.is_closing
    return [taken.get(position) or EmptyChair(position, is_offered) for position in range(live.table.size)]


def turn_clock(live: LiveTable) -> Clock | None:
    table, current = live.table, live.current
    if not current or not table.due_at or not table.due_from or current.hand.to_act is None:
        return None
    if table.due_for == Table.Due.BOT:
        return Clock(table.due_from + timedelta(seconds=table.turn_seconds), table.turn_seconds)
    if (is_bank := table.due_for == Table.Due.BANK) or current.hand.phase is Phase.ANSWER:
        return Clock(table.due_at, (table.due_at - table.due_from).total_seconds(), is_bank)
    return Clock(table.due_at, table.turn_seconds)


def _chair(live: LiveTable, seat: Seat, seen: View | None) -> Chair:
    chair = Chair(
        position=seat.position,
        name=seat.name,
        bot_style=seat.bot_style,
        stack=seat.stack,
        glimmers=seat.glimmers if live.table.game.has_powers else None,
        tag=_seat_tag(live, seat),
        min_bet=live.stakes.min_bet,
        is_out=seen is not None or seat.state != Seat.State.PLAYING or seat.must_accept or not seat.stack,
    )
    if not seen or not live.current or (index := live.current.index_of(seat.pk)) is None:
        return chair
    player, is_over = seen.players[index], seen.phase is Phase.OVER
    running = turn_clock(live) if seen.to_act == index else None
    return replace(
        chair,
        # As in the log, although a guest may have chosen another since the deal.
        name=live.current.players[index].name,
        stack=seat.stack if is_over else player.stack,
        glimmers=player.glimmers if seen.game.has_powers else None,
        tag=Tag("Time bank", "bet") if running and running.is_bank else _hand_tag(seen, index, seat),
        is_out=player.has_folded,
        cards=()
        if player.has_folded
        else faces(player.cards, seen.wild, winning_cards(seen) if is_over else ()),
        bet=player.bet,
        won=sum(e.amount for e in seen.events if isinstance(e, Won) and e.seat == index) if is_over else 0,
        has_button=index == seen.opening.button,
        clock=running,
    )


def _seat_tag(live: LiveTable, seat: Seat) -> Tag | None:
    if tag := _absence(seat):
        return tag
    if not seat.stack:
        return Tag("No chips")
    if seat.must_accept:
        return Tag("Deciding")
    if live.current:
        return Tag("Waits for blind" if dealer.wait_of(live.table, seat) is Wait.BIG_BLIND else "Joining")
    return None


def _absence(seat: Seat) -> Tag | None:
    if seat.is_leaving or seat.is_dismissed:
        return Tag("Leaving")
    if seat.is_away:
        return Tag("Offline")
    return Tag("Sitting out") if seat.state == Seat.State.SITTING_OUT else None


def _hand_tag(seen: View, index: int, seat: Seat) -> Tag | None:
    player = seen.players[index]
    last: Acted | PowerUsed | None = None
    for event in seen.events:
        if isinstance(event, Ranked) and event.seat == index:
            return Tag(_kind_of(event.hand), "hand")
        if isinstance(event, StreetDealt):
            last = None
        elif isinstance(event, (Acted, PowerUsed)) and event.seat == index:
            last = event
    if not player.stack and not player.has_folded:
        return Tag("All in", "all-in")
    if player.cap is not None:
        return Tag(f"Anchored {player.cap:,}", "power")
    if absence := _absence(seat):
        return absence
    if last is None or seen.phase is Phase.OVER:
        return None
    if isinstance(last, PowerUsed):
        return Tag(last.power.title, "power")
    if seen.to_act == index:
        return None
    return Tag(last.verb.value.capitalize(), "bet" if last.verb in (Verb.BET, Verb.RAISE) else "")


def _kind_of(hand: MadeHand) -> str:
    is_royal = hand.category is Category.STRAIGHT_FLUSH and ranks_of(hand.strength)[0] == ACE
    return hand.name if is_royal else hand.category.name.replace("_", " ").capitalize()
