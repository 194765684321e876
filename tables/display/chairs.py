"""The fragment for each chair, as everybody sees it."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from zlib import crc32

from accounts import clock
from engine.button import Wait
from engine.cards import ACE
from engine.events import (
    Acted,
    Discarded,
    Forced,
    Posted,
    PowerUsed,
    Ranked,
    StreetDealt,
    TurnedUp,
    Verb,
    Voted,
    Won,
)
from engine.hand import Phase
from engine.made_hand import MadeHand
from engine.ranking import Category, Ranking
from engine.view import View
from tables.banner import BannerFacts
from tables.display.faces import Faces, by_rank, faces, winning_cards
from tables.display.fragment import Fragment
from tables.models import Seat, Table
from tables.play import dealers_choice, lineup
from tables.play.live import LiveTable

HUES = 8

_TAGGED = (Acted, PowerUsed, Posted, Discarded, Voted)
_TAGGED_BETS = (Forced.STRADDLE, Forced.BRING_IN)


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
    bounty: int = 0

    @property
    def short_bounty(self) -> str:
        """In at most five characters, rounded down."""
        for unit, suffix in ((10**9, "B"), (10**6, "M"), (1000, "k")):
            if self.bounty >= max(unit, 10_000):
                tenths = self.bounty * 10 // unit
                return f"{tenths // 10 if tenths >= 1000 else tenths / 10:g}{suffix}"
        return f"{self.bounty:,}"

    @property
    def big_blinds(self) -> str:
        return f"{self.stack / self.min_bet:,.1f}".removesuffix(".0")

    @property
    def is_face_down(self) -> bool:
        return not any(face.card for face in self.cards)

    @property
    def hue(self) -> int:
        return crc32(self.name.encode()) % HUES


def chairs(live: LiveTable, seen: View | None, facts: BannerFacts | None = None) -> list[Chair | EmptyChair]:
    """`facts` are those of its tournament's banner, if it has one."""
    taken = {seat.position: _chair(live, seat, seen) for seat in live.seats}
    if facts and (facts.bounties or facts.deciding or facts.deal_shares):
        taken = {seat.position: _in_tournament(taken[seat.position], seat.pk, facts) for seat in live.seats}
    is_offered = live.table.is_cash and live.table.status == Table.Status.OPEN and not live.table.is_closing
    return [taken.get(position) or EmptyChair(position, is_offered) for position in range(live.table.size)]


def turn_clock(live: LiveTable) -> Clock | None:
    table, current = live.table, live.current
    if not current or not table.due_at or not table.due_from or current.hand.to_act is None:
        return None
    if table.due_for == Table.Due.BOT:
        return Clock(table.due_from + timedelta(seconds=table.turn_seconds), table.turn_seconds)
    if (is_bank := table.due_for == Table.Due.BANK) or current.hand.phase in (Phase.ANSWER, Phase.VOTE):
        return Clock(table.due_at, (table.due_at - table.due_from).total_seconds(), is_bank)
    return Clock(table.due_at, table.turn_seconds)


def choice_clock(live: LiveTable) -> Clock:
    """It runs for a bot as it would for a person."""
    assert live.table.due_from
    return Clock(live.table.due_from + timedelta(seconds=dealers_choice.SECONDS), dealers_choice.SECONDS)


def _chair(live: LiveTable, seat: Seat, seen: View | None) -> Chair:
    chair = Chair(
        position=seat.position,
        name=seat.name,
        bot_style=seat.bot_style,
        stack=seat.stack,
        glimmers=seat.glimmers if live.game.has_powers else None,
        tag=_seat_tag(live, seat),
        min_bet=live.stakes.min_bet,
        is_out=seen is not None or seat.state != Seat.State.PLAYING or seat.must_accept or not seat.stack,
        clock=choice_clock(live) if seat is dealers_choice.chooser(live) else None,
    )
    if not seen or not live.current or (index := live.current.index_of(seat.pk)) is None:
        return chair
    player, is_over = seen.players[index], seen.phase is Phase.OVER
    running = turn_clock(live) if seen.to_act == index or index in seen.voters else None
    return replace(
        chair,
        # As in the log, although a guest may have chosen another since the deal.
        name=live.current.players[index].name,
        stack=seat.stack if is_over else player.stack,
        glimmers=player.glimmers if seen.game.has_powers else None,
        tag=Tag("Time bank", "bet") if running and running.is_bank else _hand_tag(seen, index, seat),
        is_out=player.has_folded,
        cards=_held(seen, index),
        bet=player.bet,
        won=sum(e.amount for e in seen.events if isinstance(e, Won) and e.seat == index) if is_over else 0,
        has_button=index == seen.opening.button,
        clock=running,
    )


def _in_tournament(chair: Chair, seat_id: int, facts: BannerFacts) -> Chair:
    """With the bounty on its head, and its part in a rebuy or a deal that the table is waiting for."""
    tag = Tag("Rebuy?", "bet") if seat_id in facts.deciding else chair.tag
    if (share := facts.deal_shares.get(str(seat_id))) is not None:
        has_accepted = seat_id in facts.deal_accepted
        tag = Tag(f"Yes to {share:,}", "agreed") if has_accepted else Tag(f"Deal: {share:,}?", "bet")
    return replace(chair, tag=tag, bounty=facts.bounties.get(str(seat_id), 0))


def _held(seen: View, index: int) -> Faces:
    """A player's cards as everybody sees them. Folded ones are gone, unless their player shows some afterwards."""
    player, is_over = seen.players[index], seen.phase is Phase.OVER
    if player.has_folded and not (
        is_over and any(isinstance(it, TurnedUp) and it.seat == index for it in seen.events)
    ):
        return ()
    cards = player.cards
    if seen.game.has_draw and any(cards):
        # In the order dealt, they would tell which were drawn.
        cards = (*(card for card in cards if not card), *by_rank(filter(None, cards), seen.game))
    return faces(cards, seen.wild, winning_cards(seen) if is_over and not player.has_folded else ())


def _seat_tag(live: LiveTable, seat: Seat) -> Tag | None:
    if tag := _absence(seat):
        return tag
    if not seat.stack:
        return Tag("No chips")
    if seat.must_accept:
        return Tag("Deciding")
    if not live.current:
        return None
    if lineup.wait_of(live.table, seat) is Wait.BIG_BLIND:
        return Tag("Waits for blind")
    return Tag("Misses hand" if misses_hand(live) else "Joining")


def misses_hand(live: LiveTable) -> bool:
    """Whether the hand on show filled a game that has fewer seats than the table."""
    return live.current is not None and len(live.current.players) == live.game.seats < live.table.size


def _absence(seat: Seat) -> Tag | None:
    if seat.is_leaving or seat.is_dismissed:
        return Tag("Leaving")
    if seat.is_away:
        return Tag("Offline")
    return Tag("Sitting out") if seat.state == Seat.State.SITTING_OUT else None


def _hand_tag(seen: View, index: int, seat: Seat) -> Tag | None:
    player = seen.players[index]
    last: Acted | PowerUsed | Posted | Discarded | Voted | None = None
    for event in seen.events:
        if isinstance(event, Ranked) and event.seat == index:
            return _showdown_tag(seen, index, event.hand)
        if isinstance(event, StreetDealt):
            # How many cards each took matters in the betting that follows, and a straddle is posted before the deal.
            last = (
                last
                if isinstance(last, Discarded) or (isinstance(last, Posted) and not event.street)
                else None
            )
        elif isinstance(event, _TAGGED) and event.seat == index:
            last = last if isinstance(event, Posted) and event.forced not in _TAGGED_BETS else event
    if isinstance(last, Voted) and last.agrees:
        return Tag("Twice", "all-in")
    if not player.stack and not player.has_folded and not isinstance(last, Discarded):
        return Tag("All in", "all-in")
    if player.cap is not None:
        return Tag(f"Anchored {player.cap:,}", "power")
    if absence := _absence(seat):
        return absence
    if last is None or isinstance(last, Voted) or seen.phase is Phase.OVER:
        return None
    if isinstance(last, PowerUsed):
        return Tag(last.power.title, "power")
    if isinstance(last, Discarded):
        return Tag(f"Drew {last.count}" if last.count else "Pat", "" if player.stack else "all-in")
    if isinstance(last, Posted):
        return Tag(last.forced.value.capitalize(), "bet" * (last.forced is Forced.STRADDLE))
    if seen.to_act == index or seen.phase is Phase.DRAW:
        return None
    verb = "Complete" if last.completes else last.verb.value.capitalize()
    return Tag(verb, "bet" if last.verb in (Verb.BET, Verb.RAISE) else "")


def _showdown_tag(seen: View, index: int, hand: MadeHand) -> Tag | None:
    """The kind of hand, or where the pot was split, the parts that it took."""
    wins = [event for event in seen.events if isinstance(event, Won) and event.seat == index]
    if len(seen.boards) > 1:
        boards = {won.board for won in wins}
        if not boards:
            return None
        noun = "board" if seen.opening.boards == 2 else "run"
        return (
            Tag(f"Both {noun}s" if len(boards) > 1 else f"{'2nd' if 1 in boards else '1st'} {noun}", "hand")
            if wins
            else None
        )
    if halves := {"High" if won.half is Ranking.HIGH else "Low" for won in wins if won.half}:
        return Tag(" and ".join(sorted(halves)).capitalize(), "hand")
    return Tag(kind_of(hand), "hand")


def kind_of(hand: MadeHand) -> str:
    """A hand's name in brief, such as "Two pair" or "7-5 low"."""
    if hand.is_low and hand.category is Category.HIGH_CARD:
        return f"{'-'.join(card.index_mark for card in hand.plays_as[:2])} low"
    is_royal = hand.category is Category.STRAIGHT_FLUSH and hand.plays_as[0].rank == ACE
    return hand.name if is_royal else hand.category.name.replace("_", " ").capitalize()
