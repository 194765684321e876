"""What bringing in a paste would do: whom each name means, each night's date, and which the club has already."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import StrEnum

from django.db.models import Q
from django.utils.translation import gettext, gettext_lazy

from accounts.languages.words import fill, in_words
from accounts.models import Club
from accounts.names import name_key, search_key
from engine.notation.night_results.reader import Night, Reading
from tables.models.suggested_names import for_reader
from tournaments.clubs.seasons import days
from tournaments.clubs.seasons.correcting import Placing
from tournaments.clubs.seasons.roster import Person, Roster
from tournaments.clubs.seasons.wording import day_words
from tournaments.models import Evening, Result

USUAL_TITLE = gettext_lazy("Played elsewhere")
MAX_TITLE = 60

_YEAR = timedelta(days=365)
Outcome = frozenset[tuple[str, int, int]]


class Action(StrEnum):
    ADD = "add"
    SKIP = "skip"
    REPLACE = "replace"


@dataclass(frozen=True)
class Choices:
    """What the manager has said beside the paste. Nights and names go by their order in the plan."""

    day: date | None = None
    """Of the night, or the last of several, where the paste has no dates."""
    title: str = ""
    counts: bool = True
    days: Mapping[int, date] = field(default_factory=dict)
    titles: Mapping[int, str] = field(default_factory=dict)
    actions: Mapping[int, str] = field(default_factory=dict)
    people: Mapping[int, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Match:
    typed: str
    person: Person | None
    """None until the manager chooses."""
    options: list[Person]

    @property
    def may_be_known(self) -> bool:
        """Whether it is taken as a new name, though somebody's is like it."""
        return self.person == Person(self.typed) == self.options[0] and len(self.options) > 1


@dataclass
class PlannedNight:
    read: Night
    title: str
    day: date | None
    rows: list[tuple[Match, int, int]]
    """With place and knock-outs."""
    like: Evening | None = None
    """A night on record that this may be."""
    like_day: date | None = None
    has_same_results: bool = False
    is_recorded: bool = False
    action: Action | None = Action.ADD
    """None until the manager chooses."""
    fault: str = ""

    def __str__(self) -> str:
        return f"{self.title}, {day_words(self.day)}" if self.day else self.title

    @property
    def has_own_title(self) -> bool:
        return for_reader(self.title) != str(USUAL_TITLE)

    @property
    def can_replace(self) -> bool:
        return bool(self.like and self.like.kind == Evening.Kind.ELSEWHERE and not self.has_same_results)

    @property
    def outcome(self) -> Outcome:
        return frozenset(
            (search_key(match.person.name if match.person else match.typed), place, knock_outs)
            for match, place, knock_outs in self.rows
        )

    def placings(self, roster: Roster) -> list[Placing]:
        return [
            Placing(match.person, place, knock_outs, roster.played_as(match.typed, match.person))
            for match, place, knock_outs in self.rows
            if match.person
        ]


@dataclass(frozen=True)
class Plan:
    nights: list[PlannedNight]
    matches: list[Match]

    @property
    def has_guessed_days(self) -> bool:
        return len(self.nights) > 1 and not any(night.read.day for night in self.nights)

    @property
    def to_save(self) -> list[PlannedNight]:
        return [night for night in self.nights if night.action is not Action.SKIP]

    @property
    def faults(self) -> list[str]:
        """What must be settled before it is saved."""
        return [
            *(
                fill(gettext("Say who “{typed}” is."), typed=match.typed)
                for match in self.matches
                if match.person is None
            ),
            *(f"{night}: {night.fault}" for night in self.to_save if night.fault),
            *(
                fill(gettext("{night}: Say whether it is a new night."), night=night)
                for night in self.nights
                if night.action is None
            ),
        ]


def plan_for(roster: Roster, reading: Reading, choices: Choices) -> Plan:
    club = roster.club
    typed: dict[str, str] = {}
    for name in (entry.name for night in reading.nights for entry in night.entries):
        typed.setdefault(name_key(name), name)
    matches = {
        key: _match(roster, typed[key], choices.people.get(at))
        for at, key in enumerate(sorted(typed, key=lambda key: (search_key(key), key)))
    }
    guessed = _guessed_days(reading, choices.day or days.today(club))
    nights = [
        PlannedNight(
            night,
            title=choices.titles.get(at) or _title(night, choices.title, is_alone=len(reading.nights) == 1),
            day=choices.days.get(at) or night.day or guessed[at],
            rows=[(matches[name_key(entry.name)], entry.place, entry.knock_outs) for entry in night.entries],
        )
        for at, night in enumerate(reading.nights)
    ]
    _find_recorded(roster, nights)
    for at, night in enumerate(nights):
        night.fault = _fault(club, night)
        chosen = choices.actions.get(at)
        if night.like and not night.is_recorded and chosen in (Action.ADD, Action.SKIP):
            night.action = Action(chosen)
        elif night.can_replace and chosen == Action.REPLACE:
            night.action = Action.REPLACE
    return Plan(nights, list(matches.values()))


def _title(night: Night, given: str, *, is_alone: bool) -> str:
    return ((given if is_alone else "") or in_words(night.title) or given or str(USUAL_TITLE))[:MAX_TITLE]


def _match(roster: Roster, name: str, chosen: str | None) -> Match:
    usual, namesakes = roster.match(name), roster.namesakes(name)
    options = [usual] if usual else []
    options += namesakes or [
        person for person in roster.likely(name) if person.is_member or not person.user_id
    ]
    if all(person.user_id for person in namesakes):
        options.append(Person(name))
    options = list(dict.fromkeys(options))
    return Match(name, next((person for person in options if person.key == chosen), usual), options)


def _guessed_days(reading: Reading, last: date) -> list[date | None]:
    """A week apart, by their numbers or else their order. Among dated nights nothing is guessed."""
    if any(night.day for night in reading.nights):
        return [None] * len(reading.nights)
    numbers = [night.number or 0 for night in reading.nights]
    if not all(numbers) or len(set(numbers)) < len(numbers):
        numbers = list(range(len(numbers)))
    return [last - timedelta(weeks=max(numbers) - number) for number in numbers]


def _fault(club: Club, night: PlannedNight) -> str:
    rows: dict[str, int] = {}
    for (match, _, _), entry in zip(night.rows, night.read.entries, strict=True):
        if match.person and (key := match.person.key) in rows:
            return fill(
                gettext("Rows {rows} and {row} are both {name}."),
                rows=rows[key],
                row=entry.row,
                name=match.person.name,
            )
        if match.person:
            rows[key] = entry.row
    return (days.why_not_played(club, night.day) or "") if night.day else gettext("Give it a date.")


def _find_recorded(roster: Roster, nights: list[PlannedNight]) -> None:
    """Pair each night with the one on record that is most like it. Only the very same is left out unasked."""
    recorded = _recorded(roster, nights)
    outcomes = [night.outcome for night in nights]

    likeness = []
    for at, night in enumerate(nights):
        for evening, day, outcome in recorded:
            same_day, same_results = day == night.day, outcome == outcomes[at]
            is_undated = not night.read.day and evening.kind == Evening.Kind.ELSEWHERE
            same_title = evening.shown_title == for_reader(night.title)
            is_named_so = same_title and night.has_own_title and abs((night.day or day) - day) < _YEAR
            if same_day or (is_undated and (same_results or is_named_so)):
                likeness.append(
                    ((same_results and same_day, same_results, same_title, same_day), at, evening, day)
                )
    taken = set()
    for (is_same, same_results, same_title, _), at, evening, day in sorted(
        likeness, key=lambda each: each[0], reverse=True
    ):
        night = nights[at]
        if night.like or evening in taken:
            continue
        taken.add(evening)
        night.like, night.like_day, night.has_same_results = evening, day, same_results
        night.is_recorded = is_same and same_title
        is_likely = is_same or (same_results and same_title and night.has_own_title)
        night.action = Action.SKIP if is_likely else None


def _recorded(roster: Roster, nights: list[PlannedNight]) -> list[tuple[Evening, date, Outcome]]:
    club = roster.club
    dates = [night.day for night in nights if night.day and days.EARLIEST <= night.day <= days.LATEST]
    near = Q(starts_at__range=days.span(club, min(dates), max(dates))) if dates else Q(pk=None)
    if not all(night.read.day for night in nights):
        near |= Q(kind=Evening.Kind.ELSEWHERE)
    evenings = Evening.objects.filter(near, club=club).finished().exclude(kind=Evening.Kind.CASH)
    keys = {pk: search_key(player.name) for pk, player in roster.players.items()}
    outcomes = defaultdict(set)
    for evening_id, player, place, knock_outs in Result.objects.filter(evening__in=evenings).values_list(
        "evening", "player", "place", "knock_outs"
    ):
        outcomes[evening_id].add((keys.get(player, ""), place or 0, knock_outs))
    return [
        (evening, days.day_of(club, evening.starts_at), frozenset(outcomes[evening.pk]))
        for evening in evenings.order_by("-starts_at")
    ]
