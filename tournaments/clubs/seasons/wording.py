"""The sentences for a season's scoring, and for the record of corrections."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from fractions import Fraction
from typing import Any

from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext, pgettext

from accounts.languages.words import fill, listed
from engine.season import Formula
from tables.models.suggested_names import for_reader
from tournaments.clubs.seasons.points import place_words, shown, shown_list
from tournaments.models import Correction

Facts = Mapping[str, Any]
Names = Mapping[int, str]


def day_words(day: date | str) -> str:
    return date_format(date.fromisoformat(day) if isinstance(day, str) else day, "j M Y")


def scoring_in_use(season: Facts) -> dict[str, str]:
    return {label: words for label, words, is_used in _scoring(season) if is_used}


def correction(row: Correction, names: Names) -> tuple[SafeString, list[str]]:
    """What the manager did, as HTML, and its details."""
    before, after = row.before, row.after

    def deed(message: str, **values: str) -> SafeString:
        name = format_html("<strong><bdi>{}</bdi></strong>", row.by.name)
        return format_html(message, manager=name, **values)

    match Correction.Kind(row.kind):
        case Correction.Kind.NIGHT_ENTERED:
            return deed(gettext("{manager} entered “{title}” of {day}"), **_night(after)), [
                _places(after, names)
            ]
        case Correction.Kind.NIGHT_DELETED:
            return deed(gettext("{manager} deleted “{title}” of {day}"), **_night(before)), [
                _places(before, names)
            ]
        case Correction.Kind.NIGHT_CORRECTED:
            changes = _changes(_night_terms(before), _night_terms(after)) + _result_changes(
                before, after, names
            )
            return deed(gettext("{manager} corrected “{title}” of {day}"), **_night(after)), changes
        case Correction.Kind.LINKED:
            return deed(gettext("{manager} linked {old} to {new}"), **_link(after, names)), [_moved(after)]
        case Correction.Kind.UNLINKED:
            return deed(gettext("{manager} undid the link of {old} to {new}"), **_link(before, names)), [
                _moved(before)
            ]
        case Correction.Kind.SEASON_STARTED:
            terms = [f"{label}: {words}" for label, words in _season_terms(after).items()][1:]
            return deed(gettext("{manager} started “{season}”"), season=for_reader(after["name"])), [
                " · ".join(terms)
            ]
        case Correction.Kind.SEASON_CHANGED:
            changes = _changes(_season_terms(before), _season_terms(after))
            return deed(gettext("{manager} changed “{season}”"), season=for_reader(after["name"])), changes
        case Correction.Kind.SEASON_CLOSED:
            won = fill(gettext("Won by {names}"), names=listed([names[pk] for pk in after["champions"]]))
            changes = _changes(_season_terms(before), _season_terms(after))
            return deed(gettext("{manager} closed “{season}”"), season=for_reader(after["name"])), [
                won,
                *changes,
            ]
        case Correction.Kind.SEASON_DELETED:
            return deed(
                gettext("{manager} deleted the season “{season}”"), season=for_reader(before["name"])
            ), []


def _scoring(season: Facts) -> list[tuple[str, str, bool]]:
    """Each term's label, its value in words, and whether it makes any difference."""
    formulas = {
        Formula.SQUARE_ROOT: gettext("10 × √(players ÷ place)"),
        Formula.LINEAR: gettext("players − place + 1"),
        Formula.LIST: shown_list(map(Fraction, season["listed"])),
    }
    knock_out, taking_part = Fraction(season["per_knock_out"]), Fraction(season["for_taking_part"])
    best, least = season["best"], season["min_field"]
    return [
        (gettext("Points for a place"), formulas[season["formula"]], True),
        (gettext("Points for a knock-out"), shown(knock_out), bool(knock_out)),
        (gettext("Points for taking part"), shown(taking_part), bool(taking_part)),
        (
            gettext("Results that count"),
            fill(gettext("the best {best}"), best=best) if best else pgettext("results", "all"),
            True,
        ),
        (
            gettext("Fewest players to score"),
            str(least) if least else pgettext("number of players", "any"),
            bool(least),
        ),
    ]


def _night(night: Facts) -> dict[str, str]:
    return {"title": for_reader(night["title"]), "day": day_words(night["day"])}


def _link(link: Facts, names: Names) -> dict[str, str]:
    return {"old": names[link["player"]], "new": names[link["to"]]}


def _moved(link: Facts) -> str:
    return fill(
        ngettext("{count:,} result moved", "{count:,} results moved", len(link["evenings"])),
        count=len(link["evenings"]),
    )


def _night_terms(night: Facts) -> dict[str, str]:
    counts = gettext("yes") if night["counts"] else gettext("no")
    return {
        gettext("Title"): fill(gettext("“{title}”"), title=night["title"]),
        gettext("Date"): day_words(night["day"]),
        pgettext("toward the season", "Counts"): counts,
    }


def _season_terms(season: Facts) -> dict[str, str]:
    dates = {
        gettext("First day"): day_words(season["starts_on"]),
        gettext("Last day"): day_words(season["ends_on"]),
    }
    return (
        {gettext("Name"): season["name"]}
        | dates
        | {label: words for label, words, _is_used in _scoring(season)}
    )


def _changes(before: Mapping[str, str], after: Mapping[str, str]) -> list[str]:
    return [
        fill(gettext("{label}: from {was} to {now}"), label=label, was=was, now=after[label])
        for label, was in before.items()
        if was != after[label]
    ]


def _finishes(night: Facts) -> dict[int, str]:
    sharing = Counter(place for _, place, _ in night["results"])
    return {
        player: _finish(place_words(place, sharing[place] > 1), knock_outs)
        for player, place, knock_outs in night["results"]
    }


def _finish(place: str, knock_outs: int) -> str:
    if not knock_outs:
        return place
    return fill(
        ngettext("{place} with {count:,} knock-out", "{place} with {count:,} knock-outs", knock_outs),
        count=knock_outs,
        place=place,
    )


def _places(night: Facts, names: Names) -> str:
    return ", ".join(f"{names[player]} {finish}" for player, finish in _finishes(night).items())


def _result_changes(before: Facts, after: Facts, names: Names) -> list[str]:
    was, now = _finishes(before), _finishes(after)
    return [
        *(
            fill(gettext("{name}: taken out, was {place}"), name=names[pk], place=was[pk])
            for pk in was
            if pk not in now
        ),
        *(
            fill(gettext("{label}: from {was} to {now}"), label=names[pk], was=was[pk], now=finish)
            if pk in was
            else fill(gettext("{name}: added, {place}"), name=names[pk], place=finish)
            for pk, finish in now.items()
            if was.get(pk) != finish
        ),
    ]
