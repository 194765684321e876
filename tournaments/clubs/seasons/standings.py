"""Reading a season's standings: scored afresh while it is open, and as they were stored once it is closed."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cache

from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.models import Club
from accounts.names import search_key
from engine.season import Finish, Score, Scores, Standing, score_night, standings
from tables.models.suggested_names import for_reader
from tournaments.clubs.seasons import days
from tournaments.clubs.seasons.players import Players
from tournaments.clubs.seasons.points import place_words, shown
from tournaments.models import Evening, Result, Season
from tournaments.models.evening import Evenings


@dataclass(frozen=True)
class Night:
    evening_id: int | None
    """None for a closed season's night that has since been deleted."""
    title: str
    day: date
    scores: Scores

    @property
    def shown_title(self) -> str:
        return for_reader(self.title)


@dataclass(frozen=True)
class Line:
    standing: Standing
    name: str
    user_id: int | None
    avatar: str

    @property
    def points(self) -> str:
        return shown(self.standing.points)

    @property
    def place_words(self) -> str:
        return place_words(self.standing.place, self.standing.is_shared)

    @property
    def place(self) -> str:
        return f"{'=' * self.standing.is_shared}{self.standing.place}"


@dataclass(frozen=True)
class Standings:
    season: Season
    nights: list[Night]
    """Those that scored, in order."""
    lines: list[Line]
    too_small: list[Night]
    """Those that would count, but for the least field."""

    @property
    def scores(self) -> list[Scores]:
        return [night.scores for night in self.nights]

    def line_of(self, user_id: int | None) -> Line | None:
        return next((line for line in self.lines if user_id and line.user_id == user_id), None)


def counting_evenings(club: Club) -> Evenings:
    """The finished tournaments, here or elsewhere, that are marked as counting."""
    return Evening.objects.filter(club=club, counts=True).finished().exclude(kind=Evening.Kind.CASH)


def standings_of(club: Club, season: Season) -> Standings:
    """In three queries."""
    if season.is_closed:
        nights, ranked = _stored(season)
    else:
        nights = _scored(club, season)
        ranked = standings([night.scores for night in nights if night.scores], season.best)
    return Standings(
        season,
        nights=[night for night in nights if night.scores],
        lines=_named(ranked, Players(club)),
        too_small=[night for night in nights if not night.scores],
    )


def _scored(club: Club, season: Season) -> list[Night]:
    evenings = counting_evenings(club).filter(
        starts_at__range=days.span(club, season.starts_on, season.ends_on)
    )
    # A night is scored by one closed season at most, even if it is then given another date.
    evenings = evenings.filter(final_nights=None)
    finishes, scoring = defaultdict(list), season.scoring
    results = Result.objects.filter(evening__in=evenings)
    for evening_id, player, place, knock_outs in results.values_list(
        "evening", "player", "place", "knock_outs"
    ):
        finishes[evening_id].append(Finish(player, place or 0, knock_outs))
    return [
        Night(pk, title, days.day_of(club, starts_at), score_night(scoring, finishes[pk]))
        for pk, title, starts_at in evenings.order_by("starts_at", "pk").values_list(
            "pk", "title", "starts_at"
        )
        if pk in finishes
    ]


def _stored(season: Season) -> tuple[list[Night], list[Standing]]:
    fraction = cache(Fraction)
    nights = [
        Night(
            night.evening_id,
            night.title,
            night.day,
            {
                player: Score(place, is_shared, knock_outs, fraction(points))
                for player, place, is_shared, knock_outs, points in night.scores
            },
        )
        for night in season.final_nights.all()
    ]
    rows = list(season.final_standings.all())
    sharing = Counter(row.place for row in rows)
    return nights, [
        Standing(
            row.player_id, row.place, sharing[row.place] > 1, Fraction(row.points), frozenset(row.dropped)
        )
        for row in rows
    ]


def _named(ranked: list[Standing], players: Players) -> list[Line]:
    """A line takes the name of whoever it is linked to. Two of one person stay apart in a closed season."""
    lines_of = Counter(players.person(each.player).pk for each in ranked)
    lines = []
    for each in ranked:
        own, person = players[each.player], players.person(each.player)
        is_second_name = own != person and lines_of[person.pk] > 1
        lines.append(
            Line(
                each,
                fill(_("{name} (as {other_name})"), name=person.name, other_name=own.name)
                if is_second_name
                else person.name,
                person.user_id,
                person.avatar,
            )
        )
    return sorted(lines, key=lambda line: (line.standing.place, search_key(line.name)))


def champions_of(club: Club) -> defaultdict[int, list[str]]:
    """The names of each closed season's, by its id."""
    champions = defaultdict(list)
    if titles := list(
        Season.champions.through.objects.filter(season__club=club).values_list("season", "clubplayer")
    ):
        players = Players(club)
        for season_id, player_id in titles:
            champions[season_id].append(players.person(player_id).name)
    return champions


def unscored_evenings(club: Club, seasons: list[Season]) -> list[date]:
    """The days of evenings that are marked as counting, and fall in no season."""
    moments = counting_evenings(club).filter(final_nights=None).values_list("starts_at", flat=True)
    played = sorted(days.day_of(club, moment) for moment in moments)
    return [day for day in played if not any(season.covers(day) for season in seasons)]
