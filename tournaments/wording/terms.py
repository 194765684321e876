"""The words for a changed term of a tournament, from the value that `running.term_changes` gives for it."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from functools import reduce
from typing import Any

from django.template.defaultfilters import date
from django.utils.translation import gettext, ngettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.languages.numbers import chips
from accounts.languages.words import fill
from engine.tournament.rotation import Rotation
from tables.wording.games import game_name
from tournaments.models import Tournament

LABELS = {
    "name": _("Name"),
    "game_definition": _("Game"),
    "starts_at": pgettext_lazy("when it begins", "Start"),
    "repeats": _("Repeats"),
    "entry": pgettext_lazy("price of a tournament", "Entry"),
    "guarantee": _("Guarantee"),
    "shares": _("Prize table"),
    "spin_odds": _("Odds"),
    "least_players": _("Least entrants"),
    "most_players": _("Most entrants"),
    "table_size": _("Seats a table"),
    "stack": _("Stack"),
    "levels": _("Levels"),
    "antes": _("Antes are paid by"),
    "turn_seconds": _("Seconds a turn"),
    "late_levels": _("Late registration"),
    "re_entries": _("Re-entries"),
    "bots_fill": _("Bots"),
    "rebuy_levels": _("Last level for rebuys"),
    "rebuys": _("Rebuys each"),
    "rebuy_price": _("Rebuy price"),
    "add_on_chips": _("Add-on chips"),
    "add_on_price": _("Add-on price"),
    "bounty": _("Bounty"),
    "is_progressive": _("Kind of bounty"),
}


_ANTES = {
    Tournament.Antes.EACH: _("each player"),
    Tournament.Antes.BIG_BLIND: _("the big blind, for the table"),
}
_REPEATS = {
    Tournament.Repeats.NEVER: _("never"),
    Tournament.Repeats.DAILY: _("daily"),
    Tournament.Repeats.WEEKLY: _("weekly"),
    Tournament.Repeats.FORTNIGHTLY: _("every second week"),
}


def new_value(term: str, value: Any) -> str:
    """Such as "Stack: 5,000."."""
    return gettext("{label}: {value}.").format(label=LABELS[term], value=_in_words(term, value))


def joined_names(names: Iterable[str]) -> str:
    """Such as "Ada and Ben and Cy". A name may hold a comma."""
    return reduce(
        lambda first, last: fill(gettext("{first} and {last}"), first=first, last=last), [*names] or [""]
    )


def games_in_words(rotation: Rotation) -> str:
    """A game's name, or a mix's with its games in turn."""
    return _games(game_names(rotation))


def game_names(rotation: Rotation) -> list[str]:
    """The stored name of a game, or of a mix and then of its games."""
    return [rotation.name, *(game.name for _key, game in rotation.games if rotation.is_mixed)]


def features(tournament: Tournament) -> list[str]:
    """What sets it apart from a freezeout, as tags for a list."""
    bounty = gettext("Progressive bounty") if tournament.is_progressive else gettext("Bounty")
    tags = {gettext("Rebuys"): tournament.rebuys, gettext("Add-on"): tournament.add_on_chips}
    return [tag for tag, amount in (tags | {bounty: tournament.bounty}).items() if amount]


def _games(names: Sequence[str]) -> str:
    name, *games = map(game_name, names)
    return f"{name} ({', '.join(games)})" if games else name


def _in_words(term: str, value: Any) -> str:
    match term:
        case "name":
            return pgettext("a tournament’s name", "a new one")
        case "game_definition":
            # Older lines of the log have it as one text.
            return _games([value] if isinstance(value, str) else value)
        case "starts_at" if value:
            return f"{date(datetime.fromisoformat(value).astimezone(UTC), 'D j M Y, H:i')} UTC"
        case "starts_at":
            return gettext("when the seats are full")
        case "shares" if value:
            return fill(ngettext("{count:,} place paid", "{count:,} places paid", value), count=value)
        case "shares":
            return pgettext("prize table", "the usual")
        case "spin_odds":
            return pgettext("a Spin’s odds", "new ones")
        case "levels":
            return _levels(value)
        case "antes":
            return str(_ANTES[value])
        case "repeats":
            return str(_REPEATS[value])
        case "late_levels" if value:
            return gettext("until level {level} ends").format(level=value)
        case "bots_fill" if value:
            return gettext("they fill empty seats")
        case "is_progressive":
            return gettext("progressive") if value else gettext("flat")
        case "rebuy_levels" | "rebuys" | "add_on_chips" | "bounty" | "late_levels" | "bots_fill" if not value:
            return pgettext("a term that a tournament lacks", "none")
    return chips(value)


def _levels(outline: Mapping[str, Any]) -> str:
    shortest, longest = outline["minutes"]
    length = (
        gettext("{least} to {most}").format(least=shortest, most=longest) if shortest < longest else longest
    )
    first, last = (f"{chips(small)}/{chips(big)}" for small, big in outline["blinds"])
    template = (
        gettext("{count} of {length} min, at {first}")
        if first == last
        else gettext("{count} of {length} min, from {first} to {last}")
    )
    words = template.format(count=outline["count"], length=length, first=first, last=last)
    if not (breaks := outline["breaks"]):
        return words
    template = ngettext("{levels}, with {breaks} break", "{levels}, with {breaks} breaks", breaks)
    return template.format(levels=words, breaks=breaks)
