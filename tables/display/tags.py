"""The tag under a chair: its player's last action, their hand at a showdown, or why they are not playing."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.button import Wait
from engine.events import Acted, Discarded, Forced, Posted, PowerUsed, Ranked, StreetDealt, Verb, Voted, Won
from engine.hand import Phase
from engine.made_hand import MadeHand
from engine.phrases import phrase_in
from engine.ranking import Ranking
from engine.view import View
from tables.banner import BannerFacts
from tables.models import Seat
from tables.play import lineup
from tables.play.live import LiveTable

Move = Acted | PowerUsed | Posted | Discarded | Voted | Ranked

_TAGGED_BETS = (Forced.STRADDLE, Forced.BRING_IN)


class Tag(NamedTuple):
    """There is room for about fourteen letters."""

    text: str
    """A phrase, so that one chair serves every language."""
    tone: str
    context: str
    """The phrase's, as two that are equal in English may differ in another language."""


def _tag(text: str, tone: str = "") -> Tag:
    return Tag(text, tone, getattr(text, "context", ""))


def seat_tag(live: LiveTable, seat: Seat) -> Tag | None:
    """For somebody who is not in a hand."""
    if tag := _absence(seat):
        return tag
    if not seat.stack:
        return _tag(phrase_in("tag under a seat", "No chips"))
    if seat.must_accept:
        return _tag(phrase_in("tag under a seat", "Deciding"))
    if not live.current:
        return None
    if lineup.wait_of(live.table, seat) is Wait.BIG_BLIND:
        return _tag(phrase_in("tag under a seat", "Waits for blind"))
    if misses_hand(live):
        return _tag(phrase_in("tag under a seat", "Misses hand"))
    return _tag(phrase_in("tag under a seat", "Joining"))


def misses_hand(live: LiveTable) -> bool:
    """Whether the hand on show filled a game that has fewer seats than the table."""
    return live.current is not None and len(live.current.players) == live.game.seats < live.table.size


def bank_tag() -> Tag:
    return _tag(phrase_in("tag under a seat", "Time bank"), "bet")


def tournament_tag(seat_id: int, facts: BannerFacts) -> Tag | None:
    """The seat's part in a rebuy or a deal that the table is waiting for."""
    if (share := facts.deal_shares.get(str(seat_id))) is None:
        return _tag(phrase_in("tag under a seat", "Rebuy?"), "bet") if seat_id in facts.deciding else None
    if seat_id in facts.deal_accepted:
        return _tag(phrase_in("tag under a seat", "Yes to {share:,}", share=share), "agreed")
    return _tag(phrase_in("tag under a seat", "Deal: {share:,}?", share=share), "bet")


def last_moves(seen: View) -> Sequence[Move | None]:
    """What each player's tag tells of, by their index in the hand."""
    last: list[Move | None] = [None] * len(seen.players)
    for event in seen.events:
        if isinstance(event, (Acted, PowerUsed, Discarded, Voted)):
            last[event.seat] = event
        elif isinstance(event, StreetDealt):
            # How many cards each took matters in the betting that follows, and a straddle is posted before the deal.
            kept = Discarded if event.street else (Discarded, Posted)
            last = [move if isinstance(move, kept) else None for move in last]
        elif (isinstance(event, Posted) and event.forced in _TAGGED_BETS) or (
            isinstance(event, Ranked) and not isinstance(last[event.seat], Ranked)
        ):
            last[event.seat] = event
    return last


def hand_tag(seen: View, index: int, seat: Seat, last: Move | None) -> Tag | None:
    player = seen.players[index]
    if isinstance(last, Ranked):
        return _showdown_tag(seen, index, last.hand)
    if isinstance(last, Voted) and last.agrees:
        return _tag(phrase_in("tag under a seat", "Twice"), "all-in")
    if not player.stack and not player.has_folded and not isinstance(last, Discarded):
        return _tag(phrase_in("tag under a seat", "All in"), "all-in")
    if player.cap is not None:
        return _tag(phrase_in("tag under a seat", "Anchored {cap:,}", cap=player.cap), "power")
    if absence := _absence(seat):
        return absence
    if last is None or isinstance(last, Voted) or seen.phase is Phase.OVER:
        return None
    if isinstance(last, PowerUsed):
        return _tag(last.power.title, "power")
    if isinstance(last, Discarded):
        words = (
            phrase_in("tag under a seat", "Drew {count}", count=last.count)
            if last.count
            else phrase_in("tag under a seat", "Pat")
        )
        return _tag(words, "" if player.stack else "all-in")
    if isinstance(last, Posted):
        return _tag(last.forced.title, "bet" * (last.forced is Forced.STRADDLE))
    if seen.to_act == index or seen.phase is Phase.DRAW:
        return None
    return _tag(last.title, "bet" if last.verb in (Verb.BET, Verb.RAISE) else "")


def _absence(seat: Seat) -> Tag | None:
    if seat.is_leaving or seat.is_dismissed:
        return _tag(phrase_in("tag under a seat", "Leaving"))
    if seat.is_away:
        return _tag(phrase_in("tag under a seat", "Offline"))
    return (
        _tag(phrase_in("tag under a seat", "Sitting out")) if seat.state == Seat.State.SITTING_OUT else None
    )


def _showdown_tag(seen: View, index: int, hand: MadeHand) -> Tag | None:
    """The kind of hand, or where the pot was split, the parts that it took."""
    wins = [event for event in seen.events if isinstance(event, Won) and event.seat == index]
    if len(seen.boards) > 1:
        boards = {won.board or 0 for won in wins}
        return _tag(_boards_won(boards, are_runs=seen.opening.boards == 1), "hand") if boards else None
    halves = {won.half for won in wins if won.half}
    if len(halves) > 1:
        return _tag(phrase_in("tag under a seat", "High and low"), "hand")
    if Ranking.HIGH in halves:
        return _tag(phrase_in("tag under a seat", "High"), "hand")
    return _tag(phrase_in("tag under a seat", "Low") if halves else hand.kind, "hand")


def _boards_won(boards: set[int], *, are_runs: bool) -> str:
    if len(boards) > 1:
        return (
            phrase_in("tag under a seat", "Both runs")
            if are_runs
            else phrase_in("tag under a seat", "Both boards")
        )
    if 0 in boards:
        return (
            phrase_in("tag under a seat", "1st run")
            if are_runs
            else phrase_in("tag under a seat", "1st board")
        )
    return (
        phrase_in("tag under a seat", "2nd run") if are_runs else phrase_in("tag under a seat", "2nd board")
    )
