"""The front page: first what needs somebody, then what is going on. Each part goes by the reader's permissions."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Count, Q

from accounts import clock, site
from accounts.friends import online
from accounts.languages.numbers import chips
from accounts.models import LastSeen, User
from config.staff import audits
from config.staff.admin.panels import MAX_ROWS, Panel, anchor, link, list_of, page_of, player
from config.staff.admin.tables import state_of, tables_shown
from config.staff.models import AuditRun
from tables.models import ChatReport, Seat, Table
from tables.play import heartbeat
from tournaments.display.clock import stage
from tournaments.models import Entry, Tournament

OVERDUE = timedelta(seconds=10)
"""Several sweeps have missed it."""

_OPEN = Q(status=Table.Status.OPEN)
_UNFINISHED = Q(status__in=[Tournament.Status.REGISTERING, Tournament.Status.RUNNING])


@dataclass(frozen=True)
class Figure:
    label: str
    count: int
    is_trouble: bool = False


Part = tuple[Figure, Panel]


def front_page(staff: User) -> dict[str, Any]:
    parts = [
        part(staff)
        for permission, part in (
            ("tables.view_table", _overdue),
            ("tables.view_table", _paused),
            ("tables.view_chatreport", _reports),
            ("accounts.view_user", _playing),
            ("tables.view_table", _tables),
            ("tournaments.view_tournament", _events),
        )
        if staff.has_perm(permission)
    ]
    last = AuditRun.objects.order_by("pk").last()
    seen = LastSeen.objects.filter(seen_at__gt=clock.now() - online.LEASE)
    is_in_maintenance = site.current().is_in_maintenance
    in_hand = Table.objects.filter(_OPEN).exclude(
        due_for__in=["", Table.Due.NEXT_HAND, Table.Due.CLOSING, Table.Due.TOURNAMENT]
    )
    return {
        "figures": [
            Figure("Online", seen.count()),
            *(figure for figure, _ in sorted(parts, key=lambda it: it[0].is_trouble)),
        ],
        "panels": [panel for figure, panel in parts if panel.rows or not figure.is_trouble],
        "are_timers_up": heartbeat.is_up(),
        "is_in_maintenance": is_in_maintenance,
        "hands_under_way": in_hand.count() if is_in_maintenance else None,
        "audit": last,
        "verdict": audits.verdict(last) if last else "",
    }


def _overdue(staff: User) -> Part:
    now = clock.now()
    tables = tables_shown(staff).filter(_OPEN, due_at__lt=now - OVERDUE).order_by("due_at")
    events = (
        Tournament.objects.in_admin_for(staff)
        .filter(_UNFINISHED, due_at__lt=now - OVERDUE)
        .order_by("due_at")
    )

    def late(due_at: datetime | None) -> str:
        return f"{(now - (due_at or now)).total_seconds():,.0f} s"

    rows = [(link(it, it.title), it.get_due_for_display(), late(it.due_at)) for it in tables[:MAX_ROWS]]
    rows += [(link(it, it.name), "The tournament’s clock", late(it.due_at)) for it in events[:MAX_ROWS]]
    figure = Figure("Overdue timers", tables.count() + events.count(), is_trouble=True)
    return figure, Panel(figure.label, ("Where", "Waiting for", "Late by"), rows)


def _paused(staff: User) -> Part:
    is_held = _OPEN & (Q(held_for=Table.Hold.STAFF) | Q(is_paused=True))
    # Apart, so that each can use its index.
    faulty, held = tables_shown(staff).filter(status=Table.Status.FAULTY), tables_shown(staff).filter(is_held)
    shown = [*faulty.order_by("pk")[:MAX_ROWS], *held.order_by("-held_for", "pk")[:MAX_ROWS]]
    rows = [(link(it, it.title), state_of(it), it.seated or 0) for it in shown]
    figure = Figure("Paused tables", faulty.count() + held.count(), is_trouble=True)
    return figure, Panel(figure.label, ("Table", "Why", "Players"), rows)


def _reports(staff: User) -> Part:
    reports = ChatReport.objects.filter(is_handled=False).with_subjects().order_by("pk")
    rows = [(link(it, it.summary), player(it.subject), it.get_reason_display()) for it in reports[:MAX_ROWS]]
    figure = Figure("Open reports", reports.count(), is_trouble=True)
    more = list_of(ChatReport, is_handled__exact=0)
    return figure, Panel(figure.label, ("Message", "Author", "Reason"), rows, more=more)


def _playing(staff: User) -> Part:
    seats = Seat.objects.filter(left_at=None, user__isnull=False)
    columns = ("user", "user__name", "table", "table__title", "stack")
    rows = [
        (anchor(page_of(User, user_id), name), anchor(page_of(Table, table_id), title), chips(stack))
        for user_id, name, table_id, title, stack in seats.order_by("-pk").values_list(*columns)[:MAX_ROWS]
    ]
    figure = Figure("Playing", seats.values("user").distinct().count())
    more = list_of(User, standing="seated")
    return figure, Panel("Who is playing", ("Player", "Table", "Chips"), rows, "Nobody is seated.", more=more)


def _tables(staff: User) -> Part:
    running = tables_shown(staff).filter(_OPEN, seated__gt=0)
    rows = [
        (link(it, it.title), it.game.name, str(it.stakes), f"{it.seated} of {it.size}")
        for it in running.order_by("-seated", "-pk")[:MAX_ROWS]
    ]
    figure = Figure("Running tables", running.count())
    more = list_of(Table, status__exact=Table.Status.OPEN)
    return figure, Panel(figure.label, ("Table", "Game", "Stakes", "Players"), rows, more=more)


def _events(staff: User) -> Part:
    running = Tournament.objects.in_admin_for(staff).filter(status=Tournament.Status.RUNNING)
    counted = running.annotate(left=Count("entries", filter=Q(entries__state=Entry.State.IN)))
    rows = [
        (link(it, it.name), stage(it), it.level_number, it.left)
        for it in counted.order_by("-left", "-pk")[:MAX_ROWS]
    ]
    figure = Figure("Running events", running.count())
    more = list_of(Tournament, status__exact=Tournament.Status.RUNNING)
    return figure, Panel(figure.label, ("Tournament", "State", "Level", "Players left"), rows, more=more)
