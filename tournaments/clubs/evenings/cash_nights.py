"""Everything that changes a club's cash nights: planning them, opening their tables, and calling them off.

Each change holds the club's lock, so a night opens once. Its table is new, and so nobody else can hold that lock.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from json import dumps
from zoneinfo import ZoneInfo

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts import clock, site
from accounts.clubs.locking import changing, managing
from accounts.models import Club, User
from accounts.plumbing.request_keys import request_key
from accounts.plumbing.stale_forms import digest
from accounts.plumbing.wake_ups import has_come
from accounts.refusal import Refused
from tables.models import RemovedGame
from tables.play import opening
from tables.play.table_terms import TableTerms
from tournaments.clubs.records import announce
from tournaments.clubs.signals import News
from tournaments.models import Answer, CashNight, Evening, Tournament
from tournaments.running import club_limits, repeat_dates, series
from tournaments.running.scheduling import StaleEdit

MAX_LATE = timedelta(hours=3)
"""After an outage or maintenance, a night that is later than this is called off instead of opened."""
NEVER = Tournament.Repeats.NEVER


@dataclass(frozen=True, kw_only=True)
class Start:
    at: datetime
    time_zone: str
    repeats: str = NEVER


def plan(
    *, club_id: int, by: User, terms: TableTerms, start: Start | None = None, form_id: str = ""
) -> Evening:
    """Plan a night, or without a `start` open its table now. `form_id` is drawn for each form that is shown."""
    key = form_id and request_key(form_id, terms.dump(), start)
    with managing(club_id, by) as club:
        made = club.evenings.filter(cash_night__form_key=key, ended_at=None)
        if key and (evening := made.first()):
            return evening
        club_limits.require_room(club_id)
        night = CashNight(terms=terms.dump(), planned_by=by, form_key=key)
        if start:
            _require_future(start)
            _set_series(night, start)
            announce(_add(night, club, terms.title), News.PLANNED)
        else:
            _set_series(night, Start(at=clock.now(), time_zone=club.time_zone))
            # A preset that is made from it takes this for its usual time.
            night.local_time = night.local_time.replace(minute=night.local_time.minute // 15 * 15)
            _open(_add(night, club, terms.title))
    return night.evening


def edit(
    *,
    evening: Evening,
    by: User,
    terms: TableTerms,
    start: Start,
    terms_shown: str = "",
    this_date_only: bool = False,
) -> None:
    """Change a planned night. `terms_shown` is the `fingerprint` of the one that the manager started from."""
    with _planned(evening, by) as evening:
        night, before, was = evening.cash_night, fingerprint(evening), (evening.title, evening.starts_at)
        _require_future(start)
        if this_date_only and NEVER not in (night.repeats, start.repeats):
            usual = night.series_terms or night.terms
            night.series_terms = None if TableTerms.load(usual) == terms else usual
        else:
            night.series_terms = None
            # On a day whose clocks skip the usual time, the start is not the time that repeats.
            if (start.at, start.time_zone) != (night.series_start, night.time_zone):
                _set_series(night, start)
        night.terms, night.repeats = terms.dump(), start.repeats
        evening.title, evening.starts_at = terms.title, start.at
        # A form that is sent twice is stale too, but changes nothing.
        if terms_shown and before not in (terms_shown, fingerprint(evening)):
            raise StaleEdit(
                _(
                    "This night was changed after you opened the form. Nothing is saved yet: save again to "
                    "replace that with what is here."
                )
            )
        night.save()
        evening.save(update_fields=["title", "starts_at"])
        if was != (evening.title, evening.starts_at):
            announce(evening, News.CHANGED)


def fingerprint(evening: Evening) -> str:
    night = evening.cash_night
    facts = [night.terms, evening.starts_at.timestamp(), night.repeats]
    return digest(dumps(facts, sort_keys=True))


def open_early(*, evening: Evening, by: User) -> Evening:
    with managing(evening.club_id, by):
        evening = _read(evening.pk)
        if evening.status == Evening.Status.PLANNED:
            _open(evening)
        elif evening.status != Evening.Status.ON:
            raise Refused(_("That night is over."))
    return evening


def call_off(*, evening: Evening, by: User, stop_repeating: bool = False) -> None:
    with _planned(evening, by) as evening:
        _cancel(evening)
        if not stop_repeating:
            _follow(evening, empty_dates=0)


def due() -> list[Evening]:
    """The nights to open, and any that a stopped club still has."""
    planned = Evening.objects.filter(kind=Evening.Kind.CASH, status=Evening.Status.PLANNED)
    is_stopped = Q(club__suspended_at__isnull=False) | Q(club__deleted_at__isnull=False)
    return list(planned.filter(Q(starts_at__lte=clock.now()) | is_stopped).order_by("starts_at"))


def advance(evening: Evening) -> None:
    """Do whatever is due for a planned night. Calling it late, twice or for nothing is harmless."""
    with changing(evening.club_id) as club:
        if not club.evenings.filter(pk=evening.pk, status=Evening.Status.PLANNED).exists():
            return
        evening, now = _read(evening.pk), clock.now()
        if not club.is_active:
            _cancel(evening)
        elif now > evening.starts_at + MAX_LATE:
            _cancel(evening)
            _follow(evening, empty_dates=evening.cash_night.empty_dates)
        elif has_come(evening.starts_at, now) and not site.is_in_maintenance():
            _open(evening)


@contextmanager
def _planned(evening: Evening, by: User) -> Iterator[Evening]:
    with managing(evening.club_id, by):
        evening = _read(evening.pk)
        if evening.status == Evening.Status.ON:
            raise Refused(_("Its table is open already. You can change or close it there."))
        if evening.status != Evening.Status.PLANNED:
            raise Refused(_("That night is over, or has been called off."))
        yield evening


def _read(evening_id: int) -> Evening:
    return Evening.objects.select_related("cash_night", "club").get(pk=evening_id)


def _require_future(start: Start) -> None:
    if start.at <= clock.now():
        raise Refused(_("The start must be in the future."))


def _set_series(night: CashNight, start: Start) -> None:
    wall = start.at.astimezone(ZoneInfo(start.time_zone))
    night.series_start, night.local_time = start.at, time(wall.hour, wall.minute)
    night.time_zone, night.repeats = start.time_zone, start.repeats


def _add(night: CashNight, club: Club, title: str) -> Evening:
    night.evening = Evening.objects.create(
        club=club, kind=Evening.Kind.CASH, title=title, starts_at=night.series_start
    )
    night.save()
    return night.evening


def _open(evening: Evening) -> None:
    night = evening.cash_night
    evening.table = opening.open_for_club(
        club_id=evening.club_id, terms=TableTerms.load(night.terms), opened_by=night.planned_by
    )
    evening.status, evening.starts_at = Evening.Status.ON, clock.now()
    evening.save(update_fields=["table", "status", "starts_at"])
    announce(evening, News.OPENED)
    if night.repeats != NEVER:
        _follow(evening, empty_dates=0 if _is_wanted(evening) else night.empty_dates + 1)


def _cancel(evening: Evening) -> None:
    evening.status, evening.ended_at = Evening.Status.CANCELLED, clock.now()
    evening.save(update_fields=["status", "ended_at"])
    announce(evening, News.CANCELLED)


def _is_wanted(evening: Evening) -> bool:
    """Whether somebody is coming to this date, or the club has played for cash since the one before."""
    since = evening.cash_night.series_start - repeat_dates.APART[evening.cash_night.repeats]
    played = evening.club.evenings.filter(Q(ended_at=None) | Q(ended_at__gt=since), table__hand_number__gt=0)
    return evening.answers.filter(reply=Answer.Reply.YES).exists() or played.exists()


def _follow(evening: Evening, *, empty_dates: int) -> None:
    """Plan the series' next date. It runs once, as this one opens or is called off."""
    last = evening.cash_night
    if last.repeats == NEVER or empty_dates >= repeat_dates.max_empty_dates(last.repeats):
        return
    terms = TableTerms.load(last.series_terms or last.terms)
    if RemovedGame.among(entry.key for entry in terms.games):
        return
    when = {name: getattr(last, name) for name in ("local_time", "time_zone", "repeats")}
    night = CashNight(
        terms=terms.dump(),
        planned_by=series.organiser(evening.club_id, last.planned_by),
        series_start=repeat_dates.next_start(last.series_start, now=clock.now(), **when),
        empty_dates=empty_dates,
        **when,
    )
    announce(_add(night, evening.club, terms.title), News.PLANNED)
