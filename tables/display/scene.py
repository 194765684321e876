"""All that a table shows at one moment: the public fragments, and each user's private ones."""

from collections.abc import Container, Hashable
from typing import NamedTuple

from accounts.languages.catalogue import readers_language
from engine.hand import Hand, Phase
from tables.display import alerts, controls, fairness, middle, sitting_down, status
from tables.display.banner import banner, words_of
from tables.display.fragment import Fragments
from tables.display.game import game_strip
from tables.display.hints import hints
from tables.display.host import HostPanel, SeatRequests, hosting
from tables.display.log import HandLog
from tables.display.powers import powers
from tables.display.result import result
from tables.display.stage import QUEUED as QUEUED
from tables.display.stage import Stage
from tables.display.stage import positions_at as positions_at
from tables.models import Seat
from tables.play import waiting_list
from tables.play.live import LiveTable
from tables.wording.banner import BannerWords

WATCHERS = 0
"""Stands for everybody without a seat, where a user's id would be."""

_NOT_HOSTING: Fragments = {"host": HostPanel(), "requests": SeatRequests()}
_NOT_SEATED: Fragments = {
    "own": controls.OwnCards(),
    "menu": status.SeatMenu(),
    **_NOT_HOSTING,
    "pledge": fairness.Pledge(),
    "proof": fairness.NO_PROOF,
}


class Scene(NamedTuple):
    felt: Fragments
    """The public fragments that serve every language."""
    worded: Fragments
    """The other public ones."""
    private: dict[int, Fragments]
    """By user, never by chair: chairs change hands while sockets stay open."""
    for_managers: dict[int, Fragments]
    """At a club's cash table, what each of those also gets if they are a manager.

    Their sockets know whether they are, so that a change needs no query for it.
    """
    positions: dict[int, int]
    log: HandLog | None
    code: str
    allows_spectators: bool
    listing: tuple[object, ...]
    """What the lobby shows of it."""

    @property
    def public(self) -> Fragments:
        return self.felt | self.worded

    def may_watch(self, user_id: int) -> bool:
        return self.allows_spectators or self.positions.get(user_id, QUEUED) != QUEUED


def scene(live: LiveTable, viewers: Container[int] | None = None) -> Scene:
    """In the active language. With `viewers`, which may have `WATCHERS`, nobody else's private fragments are made."""
    return scene_on(Stage(live), readers_language(), viewers)


def scene_on(stage: Stage, language: str, viewers: Container[int] | None) -> Scene:
    """As `scene`. `language` is the active one."""
    live, table, (across_hands, within_hand) = stage.live, stage.live.table, stage.memos
    words = across_hands.get(("words", language), table.banner, words_of, table)
    settled = within_hand.get(("settled", language), None, _settled, stage, language)
    private = {}
    for user_id, position in stage.positions.items():
        if position == QUEUED and (viewers is None or user_id in viewers):
            private[user_id] = _for_waiter(stage, language, words, user_id)
    if viewers is None or WATCHERS in viewers:
        private[WATCHERS] = _for_watchers(stage, language, words)
    for seat in live.seats:
        if (user_id := seat.user_id or 0) and (viewers is None or user_id in viewers):
            private[user_id] = _for_player(stage, language, words, seat)
    managers = private if table.club_id and table.is_cash else ()
    return Scene(
        felt=stage.felt,
        worded=settled | within_hand.get(("middle", language), stage.board_grounds, _middle, stage, words),
        private=private,
        for_managers={
            it: across_hands.get(("hosting", language, it), None, hosting, live, it) for it in managers
        },
        positions=stage.positions,
        log=stage.log,
        code=table.code,
        allows_spectators=table.allows_spectators,
        listing=stage.listing,
    )


def _settled(stage: Stage, language: str) -> Fragments:
    """The public parts that no move changes."""
    live = stage.live
    if current := live.current:
        grounds = current.hand.game.name, current.hand.opening.stakes
        terms = stage.memos.across_hands.get(("terms", language), grounds, middle.terms_of, live)
    else:
        terms = middle.terms_of(live)
    return {"terms": terms, "game": game_strip(live)}


def _middle(stage: Stage, words: BannerWords) -> Fragments:
    seen, names = stage.seen, stage.names
    return {"board": middle.board(stage.live, seen, names, words), "result": result(seen, names)}


def _for_watchers(stage: Stage, language: str, words: BannerWords) -> Fragments:
    seen = stage.seen
    name = "watching", language
    grounds = (seen.to_act, seen.voters) if seen and seen.phase in (Phase.ANSWER, Phase.VOTE) else None
    return stage.memos.within_hand.get(name, (grounds, words), _watching, stage, language, words)


def _watching(stage: Stage, language: str, words: BannerWords) -> Fragments:
    live = stage.live
    seen = stage.seen if live.table.allows_spectators else None
    return {
        **_NOT_SEATED,
        "controls": status.waiting_for_answer(live) if seen else status.Status(),
        "powers": powers(live.current, seen),
        "alerts": alerts.for_watchers(live),
        **stage.memos.across_hands.get(("sitting down", language), None, sitting_down.sit_form, live),
        "banner": banner(words, None),
    }


def _for_waiter(stage: Stage, language: str, words: BannerWords, user_id: int) -> Fragments:
    live, waiter = stage.live, waiting_list.waiter_of(stage.live.table, user_id)
    assert waiter
    return _for_watchers(stage, language, words) | {
        "controls": sitting_down.waiting(live, waiter),
        "alerts": alerts.for_waiter(live, waiter),
    }


def _for_player(stage: Stage, language: str, words: BannerWords, seat: Seat) -> Fragments:
    current = stage.live.under_way
    index = stage.live.current.index_of(seat.id) if stage.live.current else None
    if current is None or (grounds := _while_waiting(current.hand, index)) is None:
        return _playing(stage, language, words, seat, index)
    name, arguments = ("playing", language, seat.id), (stage, language, words, seat, index)
    return stage.memos.within_hand.get(name, (grounds, stage.pledge, words), _playing, *arguments)


def _while_waiting(hand: Hand, index: int | None) -> Hashable:
    """All of the hand that a player's own fragments depend on while others bet or draw. At other times, None.

    It only tells when to make them again. Nothing is drawn from it.
    """
    if hand.phase not in (Phase.BETTING, Phase.DRAW) or hand.turn == index or hand.opening.carousel:
        return None
    if index is None:
        return ()
    player = hand.players[index]
    if player.has_folded:
        return player, hand.street, hand.wild, hand.is_turned_up
    return player, hand.street, hand.wild, hand.is_turned_up, hand.phase, hand.bet, hand.boards


def _playing(stage: Stage, language: str, words: BannerWords, seat: Seat, index: int | None) -> Fragments:
    live, seen, memo = stage.live, stage.seen_by(index), stage.memos.within_hand
    own = memo.get(("own", language, seat.id), controls.own_cards_grounds(seen), controls.own_cards, seen)
    is_hinted = live.table.is_practice and not live.game.has_powers
    return {
        "own": own,
        "controls": controls.controls(live, seat, seen),
        "powers": hints(seen) if is_hinted else powers(live.current, seen),
        # A fold frees the chips in the pot from counting towards the buy-in.
        **memo.get(("seated", language, seat.id), own.has_folded, _seated, stage, language, seat),
        "banner": memo.get(("banner", language, seat.id), words, banner, words, seat),
        "pledge": stage.pledge,
        "proof": fairness.proof_of_hand(live, seen if index is not None else None, memo),
    }


def _seated(stage: Stage, language: str, seat: Seat) -> Fragments:
    live, panel = stage.live, _NOT_HOSTING
    if not live.table.club_id and (host_id := live.table.host_id) and host_id == seat.user_id:
        panel = stage.memos.across_hands.get(("hosting", language, host_id), None, hosting, live, host_id)
    return {
        "menu": status.seat_menu(live, seat),
        "alerts": alerts.for_player(live, seat),
        **panel,
    }
