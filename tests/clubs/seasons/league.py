"""Words for scenarios of seasons. The club's owner does whatever a manager does."""

from dataclasses import replace
from html import unescape
from html.parser import HTMLParser

from django.db.models import Q
from django.utils.html import strip_tags

from engine.notation.night_results.reader import read_nights
from engine.season import Scoring
from tournaments.clubs.seasons import correcting, days, entering, lifecycle, linking, record
from tournaments.clubs.seasons.planning import Choices
from tournaments.clubs.seasons.roster import Roster
from tournaments.clubs.seasons.standings import standings_of


def managed(club):
    return {"club_id": club.pk, "by": club.members.get(role="owner").user}


def start(club, scoring=Scoring(), **terms):  # noqa: B008
    suggested = replace(lifecycle.suggested_terms(club), scoring=scoring, **terms)
    return lifecycle.start_season(**managed(club), terms=suggested)


def change(season, **terms):
    season.refresh_from_db()
    terms = replace(lifecycle.terms_of(season), **terms)
    lifecycle.change_season(**managed(season.club), season_id=season.pk, terms=terms)


def close(season, **more):
    lifecycle.close_season(**managed(season.club), season_id=season.pk, **more)
    season.refresh_from_db()


def table_of(season):
    season.refresh_from_db()
    return standings_of(season.club, season)


def standings(season):
    return [f"{line.place} {line.name} {line.points}" for line in table_of(season).lines]


def paste(club, text, into_a_season=False, **choices):
    reading = read_nights(text, today=days.today(club))
    return entering.enter_nights(
        **managed(club), reading=reading, choices=Choices(**choices), into_a_season=into_a_season
    )


def places(evening):
    results = sorted((each.place, each.player.name) for each in evening.results.all())
    return ", ".join(f"{place} {name}" for place, name in results)


def correct(evening, *best_first, **changes):
    roster = Roster(evening.club)
    placings = [correcting.Placing(roster.match(name), place) for place, name in enumerate(best_first, 1)]
    return correcting.correct_night(
        **managed(evening.club), evening_id=evening.pk, placings=placings or None, **changes
    )


def player_named(club, name):
    return club.players.get(Q(typed_name=name) | Q(user__name=name))


def link(club, old, new):
    to = next(key for key, person in Roster(club).people.items() if person.name == new)
    linking.link(**managed(club), player_id=player_named(club, old).pk, to=to)


def unlink(club, old):
    linking.unlink(**managed(club), player_id=player_named(club, old).pk)


def on_record(club):
    """The latest first."""
    return [
        [unescape(strip_tags(each.deed)), *each.details] for each in record.told(club, club.corrections.all())
    ]


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.open, self.is_over = {}, None, False

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if self.is_over:
            return
        if tag in ("textarea", "select"):
            self.open = (tag, given["name"])
        elif tag == "option" and self.open and ("selected" in given or self.open[1] not in self.values):
            self.values[self.open[1]] = given["value"]
        elif tag == "input" and given.get("type") != "file":
            is_box = given.get("type") in ("radio", "checkbox")
            if "checked" in given or not is_box:
                self.values.setdefault(given["name"], []).append(given.get("value", "on" * is_box))

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.values[self.open[1]] = data.removeprefix("\n")

    def handle_endtag(self, tag):
        self.open = None if tag in ("textarea", "select") else self.open
        self.is_over |= tag == "form"


def fields_of(response):
    """What a browser would send from the first form of the page's own."""
    parser = _Fields()
    parser.feed(response.text.partition('<div class="seasons">')[2])
    return parser.values
