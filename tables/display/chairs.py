"""The fragment for each chair, as everybody sees it. It has no words yet, so one serves every language."""

from collections.abc import Hashable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts import clock
from accounts.languages.words import fill
from engine.bots.styles import Style
from engine.events import TurnedUp, Won
from engine.evolve import evolve
from engine.hand import Phase
from engine.view import View
from tables.banner import BannerFacts
from tables.display.amounts import Chips, Wager
from tables.display.chances import Chance, chances
from tables.display.faces import Faces, by_rank, faces, winning_cards
from tables.display.fragment import Fragment, Pieces
from tables.display.memo import Memo
from tables.display.name_fit import name_fit
from tables.display.tags import Move, Tag, bank_tag, hand_tag, last_moves, seat_tag, tournament_tag
from tables.models import Seat, Table
from tables.play import dealers_choice
from tables.play.live import LiveTable


class Clock(NamedTuple):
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

    @property
    def as_now(self) -> "Reading":
        return Reading(self.left_ms, self.total_ms, self.is_bank)


class Reading(NamedTuple):
    """A clock at one moment, whose drawing can be kept."""

    left_ms: int
    total_ms: int
    is_bank: bool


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
    avatar: str = ""
    is_host: bool = False
    seat_id: int | None = None
    """Whose card a tap opens. A replay has none."""
    chance: Chance | None = None

    @property
    def frame(self) -> Hashable:
        return self.name, self.bot_style, self.avatar, self.is_host, self.seat_id

    @property
    def pieces(self) -> Pieces:
        return {
            "chair": "chair" + " out" * self.is_out + " winner" * bool(self.won),
            "held": self.cards,
            "clock": self.clock,
            "chips": Chips(self.stack, self.min_bet, self.bounty, self.glimmers),
            "dealer": self.has_button,
            "tag": self.tag,
            # They lie in the same place.
            "wager": Wager(self.bet or self.won, not self.bet) if self.bet or self.won else None,
            "chance": None if self.bet or self.won else self.chance,
        }

    @property
    def bot_title(self) -> str:
        return fill(_("A {style} bot"), style=Style(self.bot_style).word)

    @property
    def fit(self) -> str:
        return name_fit(self.name)


def chairs(
    live: LiveTable, seen: View | None, facts: BannerFacts | None = None, memo: Memo | None = None
) -> list[Chair | EmptyChair]:
    """`facts` are those of its tournament's banner, if it has one. The `memo` lasts while only the hand moves on."""
    memo = memo or Memo()
    drawn = list(memo.get("chairs", None, _chairs_without_hand, live, seen is not None))
    if seen and (current := live.current):
        all_in, last, running = chances(seen), last_moves(seen), turn_clock(live)
        for seat in live.seats:
            if (index := current.index_of(seat.id)) is None:
                continue
            own_clock = running if seen.to_act == index or index in seen.voters else None
            given = (last[index], own_clock, all_in.get(index))
            grounds = (vars(seen.players[index]), given, seen.to_act == index, seen.phase, seen.wild)
            chair = drawn[seat.position]
            drawn[seat.position] = memo.get(seat.id, grounds, _in_hand, chair, seat, seen, index, *given)
    if facts and (facts.bounties or facts.deciding or facts.deal_shares):
        return [_in_tournament(chair, facts) if isinstance(chair, Chair) else chair for chair in drawn]
    return drawn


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


def _chairs_without_hand(live: LiveTable, has_hand: bool) -> list[Chair | EmptyChair]:
    """Each chair, with nothing yet of what its player has in the hand."""
    table, current, chooser = live.table, live.current, dealers_choice.chooser(live)
    has_powers, min_bet, is_cash = live.game.has_powers, live.stakes.min_bet, table.is_cash
    # As in the log, although a guest may have chosen another name since the deal.
    dealt_in = {player.seat_id: player.name for player in current.players} if current and has_hand else {}
    taken = {
        seat.position: Chair(
            position=seat.position,
            name=dealt_in.get(seat.id) or seat.name,
            bot_style=seat.bot_style,
            stack=seat.stack,
            glimmers=seat.glimmers if has_powers else None,
            tag=None if seat.id in dealt_in else seat_tag(live, seat),
            avatar=seat.avatar,
            # At a club's table this is whoever opened it: finding all its managers would add a query to each action.
            is_host=is_cash and not seat.is_bot and seat.user_id == table.host_id,
            seat_id=seat.id,
            min_bet=min_bet,
            is_out=has_hand or seat.state != Seat.State.PLAYING or seat.must_accept or not seat.stack,
            clock=choice_clock(live) if seat is chooser else None,
        )
        for seat in live.seats
    }
    is_offered = is_cash and table.status == Table.Status.OPEN and not table.is_closing
    return [taken.get(position) or EmptyChair(position, is_offered) for position in range(table.size)]


def _in_hand(
    chair: Chair,
    seat: Seat,
    seen: View,
    index: int,
    last: Move | None,
    running: Clock | None,
    chance: Chance | None,
) -> Chair:
    player, is_over = seen.players[index], seen.phase is Phase.OVER
    return evolve(
        chair,
        stack=seat.stack if is_over else player.stack,
        glimmers=player.glimmers if seen.game.has_powers else None,
        tag=bank_tag() if running and running.is_bank else hand_tag(seen, index, seat, last),
        is_out=player.has_folded,
        cards=_held(seen, index),
        bet=player.bet,
        won=sum(e.amount for e in seen.events if isinstance(e, Won) and e.seat == index) if is_over else 0,
        has_button=index == seen.opening.button,
        clock=running,
        chance=chance,
    )


def _in_tournament(chair: Chair, facts: BannerFacts) -> Chair:
    """With the bounty on its head, and its part in a rebuy or a deal that the table is waiting for."""
    assert chair.seat_id
    tag = tournament_tag(chair.seat_id, facts) or chair.tag
    return evolve(chair, tag=tag, bounty=facts.bounties.get(str(chair.seat_id), 0))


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
