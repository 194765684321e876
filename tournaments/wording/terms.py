"""The words for a changed term of a tournament, from the value that `running.term_changes` gives for it."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from django.template.defaultfilters import date
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from engine.tournament.rotation import Rotation
from tournaments.models import Tournament

LABELS = {
    "name": _("Name"),
    "game_definition": _("Game"),
    "starts_at": _("Start"),
    "repeats": _("Repeats"),
    "entry": _("Entry"),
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


def new_value(term: str, value: Any) -> str:
    """Such as "Stack: 5,000."."""
    return gettext("{label}: {value}.").format(label=LABELS[term], value=_in_words(term, value))


def games_in_words(rotation: Rotation) -> str:
    """A game's name, or a mix's with its games in turn."""
    if not rotation.is_mixed:
        return rotation.name
    return f"{rotation.name} ({', '.join(game.name for _key, game in rotation.games)})"


def features(tournament: Tournament) -> list[str]:
    """What sets it apart from a freezeout, as tags for a list."""
    bounty = gettext("Progressive bounty") if tournament.is_progressive else gettext("Bounty")
    tags = {gettext("Rebuys"): tournament.rebuys, gettext("Add-on"): tournament.add_on_chips}
    return [tag for tag, amount in (tags | {bounty: tournament.bounty}).items() if amount]


def _in_words(term: str, value: Any) -> str:
    match term:
        case "name":
            return gettext("a new one")
        case "game_definition":
            return str(value)
        case "starts_at" if value:
            return f"{date(datetime.fromisoformat(value).astimezone(UTC), 'D j M Y, H:i')} UTC"
        case "starts_at":
            return gettext("when the seats are full")
        case "shares" if value:
            return ngettext("{places:,} place paid", "{places:,} places paid", value).format(places=value)
        case "shares":
            return gettext("the usual")
        case "spin_odds":
            return gettext("new ones")
        case "levels":
            return _levels(value)
        case "antes":
            return str(Tournament.Antes(value).label).lower()
        case "repeats":
            return str(Tournament.Repeats(value).label).lower()
        case "late_levels" if value:
            return gettext("until level {level} ends").format(level=value)
        case "bots_fill" if value:
            return gettext("they fill empty seats")
        case "is_progressive":
            return gettext("progressive") if value else gettext("flat")
        case "rebuy_levels" | "rebuys" | "add_on_chips" | "bounty" if not value:
            return gettext("none")
        case "late_levels" | "bots_fill":
            return gettext("none")
    return f"{value:,}"


def _levels(outline: Mapping[str, Any]) -> str:
    shortest, longest = outline["minutes"]
    length = (
        gettext("{least} to {most}").format(least=shortest, most=longest) if shortest < longest else longest
    )
    first, last = (f"{small:,}/{big:,}" for small, big in outline["blinds"])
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
