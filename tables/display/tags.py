"""The tag under a chair: its player's last action, their hand at a showdown, or why they are not playing."""

from dataclasses import dataclass

from django.utils.translation import pgettext

from accounts.languages.words import fill, in_words
from engine.button import Wait
from engine.events import Acted, Discarded, Forced, Posted, PowerUsed, Ranked, StreetDealt, Verb, Voted, Won
from engine.hand import Phase
from engine.made_hand import MadeHand
from engine.ranking import Ranking
from engine.view import View
from tables.banner import BannerFacts
from tables.models import Seat
from tables.play import lineup
from tables.play.live import LiveTable

_TAGGED = (Acted, PowerUsed, Posted, Discarded, Voted)
_TAGGED_BETS = (Forced.STRADDLE, Forced.BRING_IN)


@dataclass(frozen=True)
class Tag:
    """There is room for about fourteen letters."""

    text: str
    tone: str = ""


def seat_tag(live: LiveTable, seat: Seat) -> Tag | None:
    """For somebody who is not in a hand."""
    if tag := _absence(seat):
        return tag
    if not seat.stack:
        return Tag(pgettext("tag under a seat", "No chips"))
    if seat.must_accept:
        return Tag(pgettext("tag under a seat", "Deciding"))
    if not live.current:
        return None
    if lineup.wait_of(live.table, seat) is Wait.BIG_BLIND:
        return Tag(pgettext("tag under a seat", "Waits for blind"))
    if misses_hand(live):
        return Tag(pgettext("tag under a seat", "Misses hand"))
    return Tag(pgettext("tag under a seat", "Joining"))


def misses_hand(live: LiveTable) -> bool:
    """Whether the hand on show filled a game that has fewer seats than the table."""
    return live.current is not None and len(live.current.players) == live.game.seats < live.table.size


def bank_tag() -> Tag:
    return Tag(pgettext("tag under a seat", "Time bank"), "bet")


def tournament_tag(seat_id: int, facts: BannerFacts) -> Tag | None:
    """The seat's part in a rebuy or a deal that the table is waiting for."""
    if (share := facts.deal_shares.get(str(seat_id))) is None:
        return Tag(pgettext("tag under a seat", "Rebuy?"), "bet") if seat_id in facts.deciding else None
    if seat_id in facts.deal_accepted:
        return Tag(fill(pgettext("tag under a seat", "Yes to {share:,}"), share=share), "agreed")
    return Tag(fill(pgettext("tag under a seat", "Deal: {share:,}?"), share=share), "bet")


def hand_tag(seen: View, index: int, seat: Seat) -> Tag | None:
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
        return Tag(pgettext("tag under a seat", "Twice"), "all-in")
    if not player.stack and not player.has_folded and not isinstance(last, Discarded):
        return Tag(pgettext("tag under a seat", "All in"), "all-in")
    if player.cap is not None:
        return Tag(fill(pgettext("tag under a seat", "Anchored {cap:,}"), cap=player.cap), "power")
    if absence := _absence(seat):
        return absence
    if last is None or isinstance(last, Voted) or seen.phase is Phase.OVER:
        return None
    if isinstance(last, PowerUsed):
        return Tag(in_words(last.power.title), "power")
    if isinstance(last, Discarded):
        words = (
            pgettext("tag under a seat", "Drew {count}")
            if last.count
            else pgettext("tag under a seat", "Pat")
        )
        return Tag(fill(words, count=last.count), "" if player.stack else "all-in")
    if isinstance(last, Posted):
        return Tag(in_words(last.forced.title), "bet" * (last.forced is Forced.STRADDLE))
    if seen.to_act == index or seen.phase is Phase.DRAW:
        return None
    return Tag(in_words(last.title), "bet" if last.verb in (Verb.BET, Verb.RAISE) else "")


def _absence(seat: Seat) -> Tag | None:
    if seat.is_leaving or seat.is_dismissed:
        return Tag(pgettext("tag under a seat", "Leaving"))
    if seat.is_away:
        return Tag(pgettext("tag under a seat", "Offline"))
    return Tag(pgettext("tag under a seat", "Sitting out")) if seat.state == Seat.State.SITTING_OUT else None


def _showdown_tag(seen: View, index: int, hand: MadeHand) -> Tag | None:
    """The kind of hand, or where the pot was split, the parts that it took."""
    wins = [event for event in seen.events if isinstance(event, Won) and event.seat == index]
    if len(seen.boards) > 1:
        boards = {won.board or 0 for won in wins}
        return Tag(_boards_won(boards, are_runs=seen.opening.boards == 1), "hand") if boards else None
    halves = {won.half for won in wins if won.half}
    if len(halves) > 1:
        return Tag(pgettext("tag under a seat", "High and low"), "hand")
    if Ranking.HIGH in halves:
        return Tag(pgettext("tag under a seat", "High"), "hand")
    return Tag(pgettext("tag under a seat", "Low") if halves else in_words(hand.kind), "hand")


def _boards_won(boards: set[int], *, are_runs: bool) -> str:
    if len(boards) > 1:
        return (
            pgettext("tag under a seat", "Both runs")
            if are_runs
            else pgettext("tag under a seat", "Both boards")
        )
    if 0 in boards:
        return (
            pgettext("tag under a seat", "1st run") if are_runs else pgettext("tag under a seat", "1st board")
        )
    return pgettext("tag under a seat", "2nd run") if are_runs else pgettext("tag under a seat", "2nd board")
