"""The middle of the table, which is the same for everybody."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from accounts.languages.words import fill, in_words
from engine.commentary import board_label, who_opens, wild_marks
from engine.events import Acted, Opens, Posted, StreetDealt, WildsChanged
from engine.hand import Phase
from engine.rank_names import DEFINITE
from engine.view import View
from tables.display.amounts import WholePot
from tables.display.banner import NO_WORDS
from tables.display.faces import Face, Faces, faces, winning_cards
from tables.display.fragment import Fragment, Pieces
from tables.models import Table
from tables.play import dealers_choice, house_deals, lineup, rotation
from tables.play.live import LiveTable
from tables.wording import terms
from tables.wording.banner import BannerWords
from tables.wording.games import game_name


@dataclass(frozen=True)
class Terms(Fragment):
    template = "terms"
    game: str
    stakes: str


@dataclass(frozen=True)
class Pots(Fragment):
    template = "pots"
    total: int = 0
    parts: tuple[int, ...] = ()
    """The main pot and the side pots, where there are any."""

    @property
    def frame(self) -> Hashable:
        return (self.template, self.parts) if self.total else None

    @property
    def pieces(self) -> Pieces:
        return {"pot": WholePot(self.total, has_pile=not self.parts)}


class Row(NamedTuple):
    """One board's cards."""

    cards: Faces
    to_come: range
    shared: range
    label: str

    @property
    def places(self) -> int:
        return len(self.cards) + len(self.to_come)


@dataclass(frozen=True)
class Board(Fragment):
    template = "board"
    rows: tuple[Row, ...] = ()
    wins: str = ""
    """Who wins, where it is not the high hand and nothing else needs the room."""
    new_game: str = ""
    wild: str = ""
    is_wild_new: bool = False
    follows: str = ""
    extra_card: Faces = ()
    headline: str = ""
    caption: str = ""
    invites: bool = False
    is_paused: bool = False

    @property
    def frame(self) -> Hashable:
        """Only a single board is a piece."""
        return tuple((vars(self) | {"rows": ()}).values()) if len(self.rows) == 1 else None

    @property
    def pieces(self) -> Pieces:
        return {"cards": self.rows[0]}


def terms_of(live: LiveTable) -> Terms:
    if not live.current and dealers_choice.is_due(live.table):
        return Terms(terms.title(live.table), terms.table_stakes(live.table))
    return Terms(game_name(live.game.name), terms.brief_stakes(live.stakes))


def pots(seen: View | None) -> Pots:
    if seen is None:
        return Pots()
    parts = tuple(pot.amount for pot in seen.pots)
    return Pots(seen.pot or sum(parts), parts if len(parts) > 1 else ())


def board(live: LiveTable, seen: View | None, names: list[str], words: BannerWords = NO_WORDS) -> Board:
    """`words` are those of its tournament's banner, if it has one."""
    if seen is None:
        is_waiting = live.table.status == Table.Status.OPEN and not lineup.can_deal(live)
        invites = (
            is_waiting
            and live.table.is_cash
            and not (
                live.table.is_paused or live.table.held_for or live.table.is_closing or _is_accepting(live)
            )
            and bool(live.free_positions)
        )
        new_game, caption = ("", "") if live.table.is_tournament else _announcement(live)
        return Board(
            new_game=new_game,
            wild="" if dealers_choice.is_due(live.table) else in_words(wild_marks(live.table.game.wild)),
            headline=words.headline,
            caption=caption or _why_no_hand(live, words.waiting),
            invites=invites,
            is_paused=is_waiting and live.table.is_paused and not live.table.held_for,
        )
    follow, opens = seen.game.follow, _opening(seen)
    return Board(
        rows=_rows(seen),
        wins="" if seen.wild or seen.game.has_board else terms.what_wins(seen.game),
        wild=in_words(wild_marks(seen.wild)),
        is_wild_new=seen.phase is not Phase.OVER and _have_wilds_just_changed(seen),
        follows=in_words(DEFINITE[follow])
        if follow and seen.awaits_follower and seen.phase is not Phase.OVER
        else "",
        extra_card=faces([seen.extra_card], seen.wild) if seen.extra_card else (),
        caption=in_words(who_opens(opens, names)) if opens else "",
    )


def board_grounds(seen: View) -> tuple[object, ...]:
    """All that the board of a hand under way depends on."""
    return seen.street, seen.boards, seen.wild, seen.extra_card, seen.awaits_follower, _opening(seen)


def _rows(seen: View) -> tuple[Row, ...]:
    """Each board. A second run leaves a gap for the cards that it shares with the first."""
    rows = []
    for index, (cards, rabbit) in enumerate(zip(seen.boards, seen.rabbit, strict=True)):
        shared = sum(card in seen.board for card in cards) if index else 0
        is_run = seen.opening.boards == 1
        drawn = faces(cards[shared:], seen.wild, winning_cards(seen, None if is_run else index))
        drawn += tuple(Face(card, card.rank in seen.wild, is_rabbit=True) for card in rabbit)
        label = in_words(board_label(seen, index)) if len(seen.boards) > 1 else ""
        rows.append(Row(drawn, range(seen.game.board_size - len(cards) - len(rabbit)), range(shared), label))
    return tuple(rows) if seen.game.has_board else ()


def _announcement(live: LiveTable) -> tuple[str, str]:
    """The headline and caption of an empty felt, while a game is chosen, or before it or a bomb pot is dealt."""
    table = live.table
    if chooser := dealers_choice.chooser(live):
        return _("Dealer’s choice"), fill(_("{name} is choosing the game"), name=chooser.name)
    if table.due_for != Table.Due.NEXT_HAND or dealers_choice.is_due(table) or not lineup.can_deal(live):
        return "", ""
    if boards := house_deals.next_bomb_boards(live):
        words = (
            _("{game}, on two boards. Everybody antes {ante:,}.")
            if boards == 2
            else _("{game}. Everybody antes {ante:,}.")
        )
        return _("Bomb pot"), fill(words, game=game_name(table.game.name), ante=table.rules.bomb_ante)
    if rotation.is_new_game_next(table):
        facts = [capfirst(terms.stakes(table.stakes)), terms.what_wins(table.game)]
        return game_name(table.game.name), " · ".join(filter(None, facts))
    return "", ""


def _why_no_hand(live: LiveTable, tournaments_reason: str) -> str:
    if live.table.status == Table.Status.CLOSED:
        return tournaments_reason or _("This table has closed.")
    if live.table.status == Table.Status.FAULTY:
        return _("Paused by an error. No chips are lost, and staff can resume play.")
    if live.table.is_closing:
        return _("This table is closing.")
    if live.table.held_for:
        return (
            _("Paused by staff. Your chips are safe.")
            if live.table.held_for == Table.Hold.STAFF
            else _("Paused for maintenance. Your chips are safe.")
        )
    if live.table.is_paused:
        return _("The host has paused the game.")
    if tournaments_reason:
        return tournaments_reason
    if lineup.can_deal(live):
        return _("Shuffling…")
    if _is_accepting(live):
        if any(seat.has_new_terms for seat in live.seats):
            return _("Waiting for players to accept the change")
        return _("Waiting for players to accept the new stakes")
    if len(lineup.ready_seats(live)) > 1:
        return _("The bots wait for a person to play")
    return _("Waiting for players")


def _is_accepting(live: LiveTable) -> bool:
    return any(seat.must_accept for seat in live.seats)


def _have_wilds_just_changed(seen: View) -> bool:
    """Whether this street's cards changed what is wild."""
    deals = (event for event in reversed(seen.events) if isinstance(event, (StreetDealt, WildsChanged)))
    return isinstance(next(deals, None), WildsChanged)


def _opening(seen: View) -> Opens | None:
    """The event that says who opens, until the round's first action."""
    for event in reversed(seen.events):
        if isinstance(event, (Acted, Posted)):
            break
        if isinstance(event, Opens):
            return event
    return None
