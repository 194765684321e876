"""How long the table pauses, in seconds, so that people can follow it."""

from random import uniform

from django.conf import settings

from engine.events import Ranked, Won
from engine.hand import Hand
from engine.rabbit import can_hunt

READING_AN_UNSHOWN_WIN = 2.8
REACHING_FOR_THE_RABBIT = 1.5


def before_first_hand() -> float:
    return 1.2 * float(settings.PACE)


def announcing_game() -> float:
    return 2.5 * float(settings.PACE)


def between_all_in_streets() -> float:
    """Long enough for the cards to land, and for each hand's new chance to be read."""
    return 2.6 * float(settings.PACE)


def bot_thinking(*, against_people: bool) -> float:
    """A bot's pause, which never depends on its cards. With no person left in the hand, bots hurry."""
    if settings.BOT_SECONDS:
        return float(settings.BOT_SECONDS)
    return (uniform(0.8, 2.0) if against_people else uniform(0.4, 0.8)) * float(settings.PACE)


def looking_at_shown_cards() -> float:
    return 3.5 * float(settings.PACE)


def reading_result(hand: Hand, *, may_hunt_rabbit: bool = False) -> float:
    lines = sum(isinstance(event, (Ranked, Won)) for event in hand.events)
    unshown = READING_AN_UNSHOWN_WIN + REACHING_FOR_THE_RABBIT * (may_hunt_rabbit and can_hunt(hand))
    return (min(3.0 + lines, 12.0) if hand.is_turned_up else unshown) * float(settings.PACE)
