"""A whole evening's terms, as they pass between a form, a preset and a past evening."""

from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from accounts import clock
from tables.play.table_terms import TableTerms
from tournaments.models import Evening, Preset, Tournament
from tournaments.running import series
from tournaments.running.terms import Terms

RUNNING_LATE = timedelta(hours=3)
"""A game that is opened this soon after its usual time is tonight's, and not next week's."""

NEVER = Tournament.Repeats.NEVER

_OF_ONE_DATE = ("club_id", "starts_at", "repeats", "time_zone", "local_time")


@dataclass(frozen=True)
class UsualTime:
    weekday: int
    local_time: time
    time_zone: str

    @classmethod
    def of(cls, start: datetime, time_zone: str) -> "UsualTime":
        wall = start.astimezone(ZoneInfo(time_zone))
        return cls(wall.weekday(), time(wall.hour, wall.minute), time_zone)

    def next_after(self, moment: datetime) -> datetime:
        """On the zone's wall clock."""
        wall = moment.astimezone(ZoneInfo(self.time_zone)).replace(tzinfo=None)
        day = wall.date() + timedelta(days=(self.weekday - wall.weekday()) % 7)
        start = datetime.combine(day, self.local_time)
        return start if start > wall else start + timedelta(weeks=1)


@dataclass(frozen=True)
class Setup:
    terms: Terms | TableTerms
    counts: bool = False
    usual: UsualTime | None = None
    not_before: datetime | None = None
    """The start of the evening that it was copied from."""
    repeats: str = NEVER

    @classmethod
    def of_preset(cls, preset: Preset) -> "Setup":
        stored = dict(preset.terms)
        repeats = stored.pop("repeats", NEVER)
        terms = TableTerms.load(stored) if preset.kind == Preset.Kind.CASH else series.load(stored)
        if preset.weekday is None or preset.local_time is None:
            return cls(terms, preset.counts)
        usual = UsualTime(preset.weekday, preset.local_time, preset.time_zone)
        return cls(terms, preset.counts, usual, repeats=repeats)

    @classmethod
    def of_evening(cls, evening: Evening) -> "Setup":
        """A cash night's terms are those that its table has now, with whatever its hosts changed on the night."""
        if tournament := evening.tournament:
            start = tournament.starts_at if tournament.is_scheduled else None
            usual = UsualTime.of(start, tournament.time_zone) if start else None
            return cls(Terms.of(tournament), evening.counts, usual, start, tournament.repeats)
        night = evening.cash_night
        terms = TableTerms.load(night.terms)
        if evening.table:
            terms = replace(TableTerms.of(evening.table), bots=terms.bots)
        usual = replace(UsualTime.of(night.series_start, night.time_zone), local_time=night.local_time)
        return cls(terms, usual=usual, not_before=night.series_start, repeats=night.repeats)

    @property
    def kind(self) -> Preset.Kind:
        if isinstance(self.terms, TableTerms):
            return Preset.Kind.CASH
        is_scheduled = self.terms.kind == Tournament.Kind.SCHEDULED
        return Preset.Kind.TOURNAMENT if is_scheduled else Preset.Kind.SIT_AND_GO

    @property
    def title(self) -> str:
        return self.terms.title if isinstance(self.terms, TableTerms) else self.terms.name

    @property
    def next_start(self) -> datetime | None:
        """On the wall clock of its zone. None where it is wanted about now."""
        if self.usual is None:
            return None
        now = clock.now()
        if self.not_before:
            return self.usual.next_after(max(now, self.not_before))
        start = self.usual.next_after(now)
        return start if start == self.usual.next_after(now - RUNNING_LATE) else None

    def columns(self) -> dict[str, Any]:
        """Its fields of a `Preset`."""
        if isinstance(self.terms, TableTerms):
            stored = self.terms.dump()
        else:
            stored = {name: value for name, value in self.terms.columns().items() if name not in _OF_ONE_DATE}
        if self.repeats != NEVER:
            stored["repeats"] = self.repeats
        usual = vars(self.usual) if self.usual else {"weekday": None, "local_time": None, "time_zone": ""}
        return {"kind": self.kind, "terms": stored, "counts": self.counts, **usual}
