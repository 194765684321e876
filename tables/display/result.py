"""The result of a hand: who took which part of which pot, and with which cards."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import reduce
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.languages.words import fill, in_words
from engine.commentary import board_label, in_sentence, is_shared, prize_name, wilds_became
from engine.events import Ranked, Won
from engine.hand import Phase
from engine.made_hand import MadeHand
from engine.ranking import Ranking
from engine.view import View
from tables.display.faces import Faces, faces, winning_hand
from tables.display.fragment import Fragment


@dataclass(frozen=True)
class Showing:
    """One hand. A player has one for each half and board that they won, or else one for each board."""

    name: str
    winnings: tuple[str, ...]
    hand: str
    cards: Faces
    wilds_became: str
    total: int = 0
    """All that the player won, on their first hand only. It stands for the rest where room is short."""

    @property
    def sentence(self) -> str:
        """What follows the player's name."""
        return reduce(
            lambda first, last: fill(_("{first}, and {last}"), first=first, last=last), self.winnings
        )


@dataclass(frozen=True)
class Result(Fragment):
    template = "result"
    showings: tuple[Showing, ...] = ()


def result(seen: View | None, names: list[str]) -> Result:
    if seen is None or seen.phase is not Phase.OVER:
        return Result()
    wins: dict[tuple[int, int, bool], list[Won]] = {}
    totals: Counter[int] = Counter()
    for won in (event for event in seen.events if isinstance(event, Won)):
        wins.setdefault((won.seat, won.board or 0, won.half is Ranking.EIGHT_OR_BETTER), []).append(won)
        totals[won.seat] += won.amount
    showings = []
    for (seat, _board, _is_low), parts in wins.items():
        showing = _showing(
            seen, names[seat], parts[0].board, winning_hand(seen, parts[0]), _winnings(seen, parts)
        )
        showings.append(replace(showing, total=totals.pop(seat, 0)))
    ranked = [event for event in seen.events if isinstance(event, Ranked)]
    winners = {(seat, board) for seat, board, _is_low in wins}
    beaten = [event for event in ranked if (event.seat, event.board) not in winners]
    lows = {(it.seat, it.board): it.hand for it in beaten if it.hand.ranking is Ranking.EIGHT_OR_BETTER}
    for event in sorted(beaten, key=lambda event: (event.board, -event.hand.strength)):
        if (low := lows.get((event.seat, event.board))) is not event.hand:
            board = event.board if len(seen.boards) > 1 else None
            showings.append(_showing(seen, names[event.seat], board, event.hand, low=low))
    return Result(tuple(showings))


def _showing(
    seen: View,
    name: str,
    board: int | None,
    hand: MadeHand | None,
    winnings: tuple[str, ...] = (),
    low: MadeHand | None = None,
) -> Showing:
    if hand is None:
        return Showing(name, winnings, "", (), "")
    words = in_words(hand.name)
    if low:
        words = fill(
            pgettext("a high hand and a low", "{high} and {low}"), high=words, low=in_sentence(low.name)
        )
    if board is not None:
        words = f"{in_words(board_label(seen, board))}: {words}"
    return Showing(name, winnings, words, faces(hand.cards, seen.wild), in_words(wilds_became(hand)))


def _winnings(seen: View, parts: list[Won]) -> tuple[str, ...]:
    """A phrase for each pot. The verb is said again only where it changes."""
    phrases = []
    for is_tie, run in groupby(parts, key=lambda won: is_shared(seen, won)):
        # Translators: These follow a player's name. {pot} has its article, as in "the main pot".
        with_verb = _("shares {pot}, {amount:,}") if is_tie else _("wins {pot}, {amount:,}")
        for place, won in enumerate(run):
            pot = prize_name(seen, replace(won, board=None))
            phrases.append(fill("{pot}, {amount:,}" if place else with_verb, pot=pot, amount=won.amount))
    return tuple(phrases)
