"""Applying a player's move: a bet, a discard, a vote, a power, showing cards, or choosing the game."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from django.utils.translation import gettext as _

from accounts.languages.words import fill, in_words
from accounts.refusal import Refused
from engine import actions
from engine.cards import Cards
from engine.errors import Illegal
from engine.view import view
from tables.play import dealers_choice, flow
from tables.play.change import change_in_hand, changing
from tables.play.current_hand import CurrentHand
from tables.play.live import LiveTable
from tables.play.seating import own_seat

_PLAIN: dict[str, Callable[[int], actions.Move]] = {
    "fold": actions.Fold,
    "check": actions.Check,
    "call": actions.Call,
    "bring_in": actions.BringIn,
    "run_twice": actions.RunTwice,
    "run_once": actions.RunOnce,
    "rabbit": actions.HuntRabbit,
    "peek": actions.Peek,
    "shield": actions.Shield,
    "pass": actions.Pass,
}
WORDS = {*_PLAIN, "raise", "swap", "anchor", "discard", "show"}
MAX_QUICK_ACTIONS = 300
PAUSE_FOR_EACH_ACTION = timedelta(milliseconds=2)
"""Each action replays all before it, and two deep stacks could otherwise re-raise the site to a halt."""


@dataclass(frozen=True)
class Choice:
    word: str
    number: int = 0
    """The amount to raise to, which of their cards to swap, or the position to anchor."""
    cards: Cards = ()
    """Those to discard, or to show."""


def act(*, table_id: int, user_id: int, decision: str, choice: Choice) -> None:
    change_in_hand(table_id, lambda live: _act(live, user_id, decision, choice))


def _act(live: LiveTable, user_id: int, decision: str, choice: Choice) -> None:
    seat, current = own_seat(live, user_id), live.current
    if current is None or current.decision != decision:
        raise Refused(_("That came too late: the hand has moved on."))
    if (index := current.index_of(seat.pk)) is None:
        raise Refused(_("You are not in this hand."))
    if choice.word == "rabbit" and not live.table.rules.hunts_rabbit:
        raise Refused(_("The rabbit hunt is not a house rule at this table."))
    if choice.word == "raise":
        _hold_back_a_raising_war(live, len(current.record.actions))
    try:
        flow.play(live, _move(current, index, choice))
    except Illegal as error:
        raise Refused(in_words(error)) from None
    seat.timeouts = 0


def choose_game(*, table_id: int, user_id: int, key: str) -> None:
    with changing(table_id) as live:
        dealers_choice.choose(live, own_seat(live, user_id), key)


def _hold_back_a_raising_war(live: LiveTable, actions_so_far: int) -> None:
    pause = actions_so_far * PAUSE_FOR_EACH_ACTION
    if actions_so_far >= MAX_QUICK_ACTIONS and live.table.due_from and live.now - live.table.due_from < pause:
        seconds = ceil(pause.total_seconds())
        raise Refused(
            fill(
                _("This hand has had {count:,} actions. Wait {seconds} s, and raise again."),
                count=actions_so_far,
                seconds=seconds,
            )
        )


def _move(current: CurrentHand, index: int, choice: Choice) -> actions.Move:
    if choice.word == "raise":
        return actions.Raise(index, choice.number)
    if choice.word == "discard":
        return actions.Discard(index, choice.cards)
    if choice.word == "show":
        return actions.Show(index, choice.cards)
    if choice.word == "swap":
        if choice.number >= len(cards := view(current.hand, index).cards):
            raise Refused(_("Choose one of your own cards to discard."))
        return actions.Swap(index, cards[choice.number])
    if choice.word == "anchor":
        if choice.number not in (positions := [player.position for player in current.players]):
            raise Refused(_("Choose a rival who is in this hand."))
        return actions.Anchor(index, positions.index(choice.number))
    return _PLAIN[choice.word](index)
