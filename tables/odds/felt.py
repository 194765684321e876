"""What the odds page draws: each hand's places for cards and its figures, the board, and the picker's deck."""

from dataclasses import dataclass
from math import ceil

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from accounts.languages.numbers import number
from accounts.languages.words import fill, in_words
from engine.cards import RANKS, UNKNOWN, Card, Cards, rank_mark, rank_name
from engine.equity import Equities
from engine.games import UP
from tables.display.faces import Face
from tables.odds.addresses import padded
from tables.odds.question import Question

_SUITS = "shdc"


@dataclass(frozen=True)
class Place:
    """Where one card goes."""

    face: Face | None
    name: str
    is_up: bool = False
    starts_deal: bool = False


@dataclass(frozen=True)
class Chances:
    equity: str
    details: list[tuple[str, str]]
    whole: float
    """The percentage of the bar that comes from winning the whole pot."""
    total: float
    is_best: bool


@dataclass(frozen=True)
class Row:
    """A hand, the board or the dead cards. `key` is the name that the picker knows it by."""

    key: str
    title: str
    places: list[Place]
    note: str = ""
    chances: Chances | None = None


def hand_rows(question: Question, found: Equities | None) -> list[Row]:
    game, rows = question.game, []
    for at, cards in enumerate(question.laid.hands):
        title = fill(pgettext("cards that are held", "Hand {number}"), number=at + 1)
        places = []
        for place, (card, side) in enumerate(zip(padded(cards, len(game.faces)), game.faces, strict=True), 1):
            name = _("{row}, up card {number}") if side == UP else _("{row}, card {number}")
            places.append(Place(_face(question, card), fill(name, row=title, number=place), side == UP))
        chances = _chances(found, at) if found else None
        rows.append(Row(str(at), title, places, _note(question, cards), chances))
    return rows


def board_row(question: Question) -> Row | None:
    game, spot, cards = question.game, question.spot, question.laid.board
    if game.has_board:
        title, deals = pgettext("the shared cards", "Board"), [street.board for street in game.streets[1:]]
    elif set(cards) - {UNKNOWN} or (spot and spot.awaits_follower and not spot.laps_to_follow):
        title, deals = _("Extra card"), [1]
    else:
        return None
    starts = {sum(deals[:count]) for count in range(1, len(deals))}
    return Row("board", title, _places(question, title, padded(cards, sum(deals)), starts))


def dead_row(question: Question) -> Row:
    title = _("Dead cards")
    return Row("dead", title, _places(question, title, (*question.laid.dead, UNKNOWN), set()))


def deck() -> list[tuple[str, str, str, list[Face]]]:
    """Each rank from the ace down: its letter, its mark, its name and its four cards."""
    return [
        (
            str(Card(rank, "")),
            rank_mark(rank),
            in_words(rank_name(rank)),
            [Face(Card(rank, suit)) for suit in _SUITS],
        )
        for rank in reversed(RANKS)
    ]


def how_sure(found: Equities) -> str:
    if not found.is_exact:
        return fill(
            _("Estimated from {count:,} deals: within ±{margin:.1f} points, 19 times in 20."),
            count=found.run_outs,
            margin=ceil(1000 * found.margin) / 10,
        )
    if found.run_outs == 1:
        return _("Exact: no cards are to come.")
    counted = ngettext(
        "Exact: {count:,} possible deal counted.",
        "Exact: all {count:,} possible deals counted.",
        found.run_outs,
    )
    return fill(counted, count=found.run_outs)


def _places(question: Question, title: str, cards: Cards, starts: set[int]) -> list[Place]:
    return [
        Place(
            _face(question, card),
            fill(_("{row}, card {number}"), row=title, number=at + 1),
            starts_deal=at in starts,
        )
        for at, card in enumerate(cards)
    ]


def _face(question: Question, card: Card) -> Face | None:
    wild = (question.spot and question.spot.wild) or question.game.wild
    return None if card == UNKNOWN else Face(card, is_wild=card.rank in wild)


def _note(question: Question, cards: Cards) -> str:
    kept = len(cards) - cards.count(UNKNOWN)
    if not kept:
        return _("Any cards")
    if not question.game.has_draw:
        return ""
    drawn = len(question.game.faces) - kept
    return fill(ngettext("Draws {count}", "Draws {count}", drawn), count=drawn) if drawn else _("Stands pat")


def _chances(found: Equities, at: int) -> Chances:
    if found.lows:
        details = {
            pgettext("odds: takes the whole pot in hi-lo", "Scoop"): found.wins,
            pgettext("odds: has the best high hand", "High"): found.highs,
            pgettext("odds: has the best low hand", "Low"): found.lows,
        }
    else:
        details = {
            pgettext("odds: how often", "Win"): found.wins,
            pgettext("odds: how often", "Tie"): found.splits,
        }
    share = found.shares[at]
    return Chances(
        _percent(share, found.is_exact),
        [(name, _percent(figures[at], found.is_exact)) for name, figures in details.items()],
        whole=round(100 * found.wins[at], 1),
        total=round(100 * share, 1),
        is_best=round(share, 3) == round(max(found.shares), 3),
    )


def _percent(share: float, is_exact: bool) -> str:
    """Only a certainty is 0% or 100%."""
    if is_exact and share in (0, 1):
        return f"{share:.0%}"
    shown = min(max(share, 0.001), 0.999)
    return ("<" if share < 0.0005 else ">" if share >= 0.9995 else "") + number(shown, ".1%")
