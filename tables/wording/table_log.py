"""The sentence for each event in a table's log. `engine.commentary` words the hand's own events."""

from functools import singledispatch

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from accounts.languages.words import fill, listed, parted
from engine.games import Game
from engine.phrases import phrase
from engine.stakes import Stakes
from tables.events import Event, Fact, Kind, TableEvent
from tables.house_rules import HouseRules
from tables.mix import Mix
from tables.wording import terms
from tables.wording.games import game_name

MAX_GAMES_LISTED = 5
"""A phone shows the host's changes over the felt, for as long as they take to read."""

_SENTENCES = {
    Kind.SAT_DOWN: _("{name} sits down"),
    Kind.LEFT: _("{name} leaves"),
    Kind.ADDED_CHIPS: _("{name} adds {amount:,}"),
    Kind.REBOUGHT: _("{name} rebuys for {amount:,}"),
    Kind.ACCEPTED_STAKES: _("{name} accepts the new stakes"),
    Kind.SHORT_OF_CREDITS: _("{name} no longer has the buy-in, and leaves the waiting list"),
    Kind.TIMED_OUT: _("{name} runs out of time"),
    Kind.TIMED_OUT_AND_SAT_OUT: _("{name} runs out of time and sits out"),
    Kind.NEW_GAME: _("The game is now {game}: {stakes}"),
    Kind.BOMB_POT: _("Bomb pot: everybody antes {amount:,}"),
    Kind.CHOSE_GAME: _("{name} chooses {game}"),
    Kind.CHOICE_TIMED_OUT: _("{name} does not choose, so the next game on the list is played: {game}"),
    Kind.MISSES_HAND: _("{name} misses this hand, as {game} seats {seats}"),
    Kind.HOST_SET_GAMES: _("The host sets the game from the next hand: {games}"),
    Kind.HOST_SET_HOUSE_RULES: _("The host sets the house rules: {rules}"),
    Kind.HOST_CALLED_BOMB_POT: _("The host calls a bomb pot"),
    Kind.HOST_CHANGED: _("{name} is now the host"),
    Kind.HOST_PAUSED: _("The host pauses the game"),
    Kind.HOST_RESUMED: _("The host resumes the game"),
    Kind.HOST_SET_STAKES: _(
        "The host sets {stakes} from the next hand, buy-in {buy_in}, {turn_seconds} s a turn and no time bank"
    ),
    Kind.HOST_SET_STAKES_AND_BANK: _(
        "The host sets {stakes} from the next hand, buy-in {buy_in}, {turn_seconds} s a turn "
        "and a {bank_seconds} s time bank"
    ),
    Kind.HOST_REMOVED: _("The host removes {name}"),
    Kind.HOST_DECLINED: _("The host declines {name}’s request to sit"),
    Kind.HOST_WAITING_ON: _("The host turns waiting for the blinds on"),
    Kind.HOST_WAITING_OFF: _("The host turns waiting for the blinds off"),
    Kind.HOST_SPECTATORS_ON: _("The host turns spectators on"),
    Kind.HOST_SPECTATORS_OFF: _("The host turns spectators off"),
    Kind.HOST_CLOSED: _("The host closes the table"),
    Kind.STAFF_PAUSED: _("Staff pause the game"),
    Kind.STAFF_RESUMED: _("Staff end their pause"),
    Kind.STAFF_CLOSED: _("Staff close the table"),
    Kind.MAINTENANCE_ENDED: _("The maintenance is over"),
    Kind.HAND_VOIDED: _("The hand is void: every bet is returned"),
    Kind.PLAY_RESUMED: _("Play resumes"),
    Kind.KNOCKED_OUT: _("{name} is out"),
    Kind.MOVED_AWAY: _("{name} moves to another table"),
    Kind.MOVED_HERE: _("{name} arrives from another table"),
}
_AFTER_HAND = _("{sentence} after this hand")


@singledispatch
def sentence(event: Event) -> str:
    """Word one event. `tournaments` registers the wording of its own."""
    raise TypeError(f"Nothing words a {type(event).__name__}.")


@sentence.register
def _of_table(event: TableEvent) -> str:
    facts = {name: _in_words(fact) for name, fact in event.amounts.items()}
    text = fill(_SENTENCES[event.kind], name=event.who.name if event.who else "", **facts)
    return fill(_AFTER_HAND, sentence=text) if event.after_hand else text


def _in_words(fact: Fact) -> object:
    match fact:
        case Game():
            return game_name(fact.name)
        case Stakes():
            return fact.text
        case Mix() if len(fact.games) > MAX_GAMES_LISTED:
            return terms.mix_title(fact)
        case Mix():
            return f"{terms.mix_title(fact)} ({listed([game_name(entry.game.name) for entry in fact.games])})"
        case HouseRules():
            return parted(terms.house_rules(fact)) or pgettext("house rules", "none")
        case range():
            return terms.chips_range(fact)
    return fact


def hand_heading(number: int) -> str:
    """A phrase, as the lines of the hand itself are."""
    return phrase("Hand {number:,}", number=number)
