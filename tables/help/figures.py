"""The numbers that the help quotes, read from wherever the site itself takes them."""

from django.conf import settings
from django.utils.translation import ngettext

from accounts import site
from accounts.clubs import founding, joining
from accounts.friends import friendships
from accounts.languages.numbers import chips
from accounts.languages.words import fill, in_words, listed
from accounts.plumbing.rate_limits import GAME_SAVES
from engine.bots.styles import Style
from engine.carousel import ACTIVATIONS_PER_ROUND, CAROUSELS, MAX_GLIMMERS, Power
from tables import catalogue
from tables.forms import OpenTableForm
from tables.invites import inviting
from tables.mix import MAX_GAMES
from tables.models.flavour import MAX_NAME
from tables.models.own_game import MAX_OWN_GAMES
from tables.play import (
    dealer,
    dealers_choice,
    flow,
    opening,
    presence,
    seat_actions,
    seating,
    timers,
    waiting_list,
)
from tables.practice_levels import PracticeLevel


def figures() -> dict[str, object]:
    return {
        "starting_credits": site.starting_credits(),
        "top_up_credits": site.top_up_credits(),
        "bot_table_buy_in": settings.BOT_TABLE_MOST_BUY_IN,
        "reconnect": duration(settings.RECONNECT_SECONDS),
        "shield": duration(settings.SHIELD_SECONDS),
        "turn": duration(OpenTableForm.base_fields["turn_seconds"].initial),
        "bank": duration(OpenTableForm.base_fields["bank_seconds"].initial),
        "bank_refill": duration(dealer.BANK_REFILL_SECONDS),
        "vote": duration(flow.VOTE_SECONDS),
        "choice": duration(dealers_choice.SECONDS),
        "most_mixed_games": MAX_GAMES,
        "ready_mixes": catalogue.READY_MIXES.values(),
        "most_waiting": waiting_list.MAX_WAITING,
        "most_friends": friendships.MAX_FRIENDS,
        "most_members": chips(joining.MAX_MEMBERS),
        "most_clubs": joining.MAX_CLUBS,
        "most_clubs_owned": founding.MAX_OWNED,
        "invitation": duration(inviting.LIFETIME.total_seconds()),
        "timeouts": timers.TIMEOUTS_TO_SIT_OUT,
        "idle": duration(presence.MAX_IDLE.total_seconds()),
        "returning": duration(seating.RETURNING_WITHIN.total_seconds()),
        "prompt_rebuy": duration(seat_actions.PROMPT_REBUY.total_seconds()),
        "club_table_open": duration(flow.CLUB_OPEN_SECONDS),
        "club_table_quiet": duration(flow.CLUB_QUIET_SECONDS),
        "empty_public": duration(flow.EMPTY_SECONDS[False]),
        "empty_private": duration(flow.EMPTY_SECONDS[True]),
        "most_bots": opening.MAX_BOTS,
        "practice_chips": opening.PRACTICE_CHIPS,
        "practice_blinds": f"{opening.PRACTICE_MIN_BET // 2}/{opening.PRACTICE_MIN_BET}",
        "practice_levels": list(PracticeLevel),
        "practice_turn": duration(opening.PRACTICE_TURN_SECONDS),
        "styles": [in_words(style.word) for style in Style],
        "most_own_games": MAX_OWN_GAMES,
        "longest_game_name": MAX_NAME,
        "game_saves": GAME_SAVES.limit,
        "most_glimmers": MAX_GLIMMERS,
        "activations": ACTIVATIONS_PER_ROUND,
        "carousels": [listed(power.title for power in each) for each in CAROUSELS],
        "powers": {power.value: power for power in Power},
    }


def duration(seconds: float) -> str:
    """A length of time in words, in the largest unit that it fills exactly."""
    size = 3600 if not seconds % 3600 else 1 if seconds % 60 else 60
    count = seconds / size
    # A fraction takes the plural.
    form = int(count) if count % 1 == 0 else 2
    if size == 3600:
        words = ngettext("{count:g} hour", "{count:g} hours", form)
    elif size == 60:
        words = ngettext("{count:g} minute", "{count:g} minutes", form)
    else:
        words = ngettext("{count:g} second", "{count:g} seconds", form)
    return fill(words, count=count)
