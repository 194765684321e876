"""The sentences for a season's scoring, and for the record of corrections."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from typing import Any

from django.utils.formats import date_format

from engine.season import Formula
from tournaments.clubs.seasons.points import place_words
from tournaments.models import Correction

Facts = Mapping[str, Any]
Names = Mapping[int, str]


def day_words(day: date | str) -> str:
    return date_format(date.fromisoformat(day) if isinstance(day, str) else day, "j M Y")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def scoring_terms(season: Facts) -> dict[str, str]:
    """Each term of the scoring under its label."""
    formulas = {
        Formula.SQUARE_ROOT: "10 × √(players ÷ place)",
        Formula.LINEAR: "players − place + 1",
        Formula.LIST: ", ".join(season["listed"]),
    }
    return {
        "Points for a place": formulas[season["formula"]],
        "Points for a knock-out": season["per_knock_out"],
        "Points for taking part": season["for_taking_part"],
        "Results that count": f"the best {season['best']}" if season["best"] else "all",
        "Least field": str(season["min_field"] or "none"),
    }


def correction(row: Correction, names: Names) -> tuple[str, list[str]]:
    """What the manager did, to follow their name, and its details."""
    before, after = row.before, row.after
    match Correction.Kind(row.kind):
        case Correction.Kind.NIGHT_ENTERED:
            return f"entered {_night(after)}", [_places(after, names)]
        case Correction.Kind.NIGHT_DELETED:
            return f"deleted {_night(before)}", [_places(before, names)]
        case Correction.Kind.NIGHT_CORRECTED:
            changes = _changes(_night_terms(before), _night_terms(after))
            return f"corrected {_night(after)}", changes + _result_changes(before, after, names)
        case Correction.Kind.LINKED:
            return f"linked {names[after['player']]} to {names[after['to']]}", [_moved(after)]
        case Correction.Kind.UNLINKED:
            return f"undid the link of {names[before['player']]} to {names[before['to']]}", [_moved(before)]
        case Correction.Kind.SEASON_STARTED:
            terms = _season_terms(after)
            return f"started “{terms.pop('Name')}”", ["; ".join(f"{k}: {v}" for k, v in terms.items())]
        case Correction.Kind.SEASON_CHANGED:
            return f"changed “{after['name']}”", _changes(_season_terms(before), _season_terms(after))
        case Correction.Kind.SEASON_CLOSED:
            won = f"Won by {' and '.join(names[pk] for pk in after['champions'])}"
            return f"closed “{after['name']}”", [won, *_changes(_season_terms(before), _season_terms(after))]
        case Correction.Kind.SEASON_DELETED:
            return f"deleted the season “{before['name']}”", []


def _night(night: Facts) -> str:
    return f"“{night['title']}” of {day_words(night['day'])}"


def _moved(link: Facts) -> str:
    return f"{counted(len(link['evenings']), 'result')} moved"


def _night_terms(night: Facts) -> dict[str, str]:
    counts = "yes" if night["counts"] else "no"
    return {"Title": f"“{night['title']}”", "Date": day_words(night["day"]), "Counts": counts}


def _season_terms(season: Facts) -> dict[str, str]:
    dates = {"First day": day_words(season["starts_on"]), "Last day": day_words(season["ends_on"])}
    return {"Name": season["name"]} | dates | scoring_terms(season)


def _changes(before: Mapping[str, str], after: Mapping[str, str]) -> list[str]:
    return [f"{label}: from {was} to {after[label]}" for label, was in before.items() if was != after[label]]


def _finishes(night: Facts) -> dict[int, str]:
    sharing = Counter(place for _, place, _ in night["results"])
    return {
        player: place_words(place, sharing[place] > 1)
        + (f" with {counted(knock_outs, 'knock-out')}" if knock_outs else "")
        for player, place, knock_outs in night["results"]
    }


def _places(night: Facts, names: Names) -> str:
    return ", ".join(f"{names[player]} {finish}" for player, finish in _finishes(night).items())


def _result_changes(before: Facts, after: Facts, names: Names) -> list[str]:
    was, now = _finishes(before), _finishes(after)
    return [
        *(f"{names[pk]}: taken out, was {was[pk]}" for pk in was if pk not in now),
        *(
            f"{names[pk]}: from {was[pk]} to {finish}" if pk in was else f"{names[pk]}: added, {finish}"
            for pk, finish in now.items()
            if was.get(pk) != finish
        ),
    ]
