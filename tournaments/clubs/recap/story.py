"""An evening's stacks, biggest pots, worst beat and luck for its page, as a spectator saw them."""

from dataclasses import dataclass

from django.utils.translation import gettext

from accounts.languages.numbers import number, signed
from accounts.languages.words import fill, in_words
from engine.commentary import prize_name
from engine.events import Ranked, Won
from engine.view import View
from tables.display.faces import Faces, faces
from tables.history.line_chart import Line, LineChart, line_chart
from tables.history.past_hand import PastHand, with_players
from tables.wording.games import game_name
from tournaments.clubs.recap.beats import shown_down
from tournaments.clubs.recap.luck import NightLuck, luck_of
from tournaments.clubs.recap.outcome import Outcome
from tournaments.models import Evening, Highlights

MAX_LINES = 30
"""On the chart, from the top of the result. The reader's own is drawn too."""


@dataclass(frozen=True)
class Holding:
    name: str
    cards: Faces
    """Empty unless they were shown down."""
    made: list[str]
    """Its names, on each board and as a high and a low."""
    won: int
    parts: list[str]
    """Which parts of a split hand they won, such as "the low half of the pot". Empty for one who won them all."""


@dataclass(frozen=True)
class ToldHand:
    id: int
    game: str
    pot: int
    boards: list[Faces]
    holdings: list[Holding]
    """The winners first."""

    @property
    def winners(self) -> list[str]:
        return [each.name for each in self.holdings if each.won]


@dataclass(frozen=True)
class ToldBeat:
    hand: ToldHand
    name: str
    share: str
    """Such as "95%" or "about 82%"."""
    when: str


@dataclass(frozen=True)
class Story:
    is_ready: bool
    hands: int = 0
    chart: LineChart | None = None
    pots: tuple[ToldHand, ...] = ()
    beat: ToldBeat | None = None
    luck: NightLuck | None = None


def story_of(evening: Evening, outcome: Outcome, *, reader_id: int | None = None) -> Story | None:
    """None for a night that was played elsewhere."""
    if (row := Highlights.objects.filter(evening=evening).first()) is None:
        return None
    if not row.is_ready:
        return Story(is_ready=False)
    hands = {pk: PastHand(hand, None) for pk, hand in with_players().in_bulk(hand_ids(row)).items()}
    beat = None
    if row.beat:
        past = hands[row.beat["hand"]]
        share = _percent(row.beat["share"], is_exact=row.beat["is_exact"])
        beat = ToldBeat(
            _told(past, outcome),
            _name(past, row.beat["seat"], outcome),
            share,
            in_words(past.game.on_street(row.beat["street"])),
        )
    pots = tuple(_told(hands[pk], outcome) for _, pk in row.pots)
    return Story(True, row.hands, _chart(row, outcome, reader_id), pots, beat, luck_of(evening, outcome))


def hand_ids(row: Highlights) -> list[int]:
    return [pk for _, pk in row.pots] + ([row.beat["hand"]] if row.beat else [])


def _told(past: PastHand, outcome: Outcome) -> ToldHand:
    seen, shown = past.seen, shown_down(past.seen)
    wins = [event for event in seen.events if isinstance(event, Won)]
    ranked = [event for event in seen.events if isinstance(event, Ranked)]
    holdings = [
        Holding(
            name=_name(past, seat, outcome),
            cards=faces(seen.players[seat].cards, seen.wild) if shown else (),
            made=list(dict.fromkeys(in_words(each.hand.name) for each in ranked if each.seat == seat)),
            won=sum(each.amount for each in wins if each.seat == seat),
            parts=_parts_won(seen, wins, seat),
        )
        for seat in shown or {each.seat for each in wins}
    ]
    return ToldHand(
        id=past.row.pk,
        game=game_name(past.game.name),
        pot=sum(each.amount for each in wins),
        boards=[faces(board, seen.wild) for board in seen.boards if board],
        holdings=sorted(holdings, key=lambda each: -each.won),
    )


def _parts_won(seen: View, wins: list[Won], seat: int) -> list[str]:
    if len({(each.pot, each.board, each.half) for each in wins}) == 1 or {each.seat for each in wins} == {
        seat
    }:
        return []
    return [in_words(prize_name(seen, each)) for each in wins if each.seat == seat]


def _name(past: PastHand, seat: int, outcome: Outcome) -> str:
    user_id, name = past.players[seat].user_id, past.names[seat]
    return outcome.names.get(user_id, name) if user_id else f"{name} (BOT)"


def _percent(share: float, *, is_exact: bool) -> str:
    if share > 0.99:
        return fill(gettext("over {share:.0%}"), share=0.99)
    return number(share, ".0%") if is_exact else fill(gettext("about {share:.0%}"), share=share)


def _chart(row: Highlights, outcome: Outcome, reader_id: int | None) -> LineChart | None:
    lines = []
    for rank, finish in enumerate(outcome.finishes):
        is_own = reader_id is not None and finish.user_id == reader_id
        if rank < MAX_LINES or is_own:
            points = [(at, chips) for at, chips in row.stacks.get(str(finish.played_as), [])]
            lines.append(Line(finish.name, points, signed(finish.net) * outcome.is_cash, is_own))
    label = (
        gettext("Each player’s stack, less their buy-ins, from the first hand to the last")
        if outcome.is_cash
        else gettext("Each player’s stack from the first hand to the last")
    )
    return line_chart(
        lines,
        label=label,
        captions=[gettext("The start"), fill(gettext("Hand {number:,}"), number=row.hands)],
    )
