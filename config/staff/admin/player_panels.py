"""The panels on a player's page in the admin: their latest seats, transfers, hands and so on."""

from collections.abc import Iterator

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import F
from django.http import HttpRequest

from accounts.credits.notes import with_notes
from accounts.languages.numbers import chips, signed
from accounts.models import Club, Transfer, User
from config.staff.admin.panels import MAX_ROWS, Panel, anchor, link, list_of, page_of, player
from tables.models import ChatReport, HandPlayer, Seat, StoredHand, Table
from tables.models.chat import reports_of
from tournaments.models import Entry, Tournament


def panels_of(request: HttpRequest, user: User) -> Iterator[Panel]:
    for permission, panel in (
        ("tables.view_table", _seats),
        ("accounts.view_transfer", _ledger),
        ("tables.view_storedhand", _hands),
        ("tournaments.view_tournament", _events),
        ("accounts.view_club", _clubs),
        ("tables.view_chatreport", _reports),
        ("accounts.view_user", _staff_actions),
    ):
        if request.user.has_perm(permission):
            yield panel(user)


def _seats(user: User) -> Panel:
    seats = Seat.objects.filter(user=user).order_by(F("left_at").desc(nulls_first=True), "-pk")
    columns = ("table", "table__title", "bought_in", "stack", "added", "left_at")
    rows = [
        (anchor(page_of(Table, table_id), title), chips(bought_in), chips(stack + added), left_at or "Seated")
        for table_id, title, bought_in, stack, added, left_at in seats.values_list(*columns)[:MAX_ROWS]
    ]
    return Panel("Seats", ("Table", "Bought in", "Chips", "Left"), rows, more=list_of(Table, player=user.pk))


def _ledger(user: User) -> Panel:
    rows = []
    for entry in with_notes(Transfer.objects.visible_to(user).order_by("-pk")[:MAX_ROWS]):
        is_gain = entry.target_id == user.wallet.pk
        amount, balance = (
            (entry.amount, entry.target_balance) if is_gain else (-entry.amount, entry.source_balance)
        )
        rows.append(
            (
                link(entry, entry.get_reason_display()),
                entry.note,
                signed(amount),
                chips(balance),
                entry.made_at,
            )
        )
    headings = ("What", "Note", "Credits", "Balance", "When")
    return Panel("Ledger", headings, rows, more=list_of(Transfer, player=user.pk))


def _hands(user: User) -> Panel:
    played = HandPlayer.objects.filter(user=user).order_by("-hand")
    columns = ("hand", "hand__number", "hand__table__title", "net", "hand__ended_at")
    rows = [
        (anchor(page_of(StoredHand, pk), f"Hand {number:,}"), title, signed(net), at)
        for pk, number, title, net, at in played.values_list(*columns)[:MAX_ROWS]
    ]
    return Panel(
        "Hands", ("Hand", "Table", "Result", "Ended"), rows, more=list_of(StoredHand, player=user.pk)
    )


def _clubs(user: User) -> Panel:
    rows = [
        (
            link(it.club, it.club.name),
            it.get_role_display() if it.is_admitted else it.get_state_display(),
            it.since,
        )
        for it in user.memberships.select_related("club").order_by("-pk")[:MAX_ROWS]
    ]
    return Panel("Clubs", ("Club", "Standing", "Since"), rows, more=list_of(Club, player=user.pk))


def _events(user: User) -> Panel:
    entries = Entry.objects.filter(user=user).select_related("tournament").order_by("-pk")
    rows = [
        (
            link(it.tournament, it.tournament.name),
            it.get_state_display(),
            it.place,
            it.prize and chips(it.prize),
        )
        for it in entries[:MAX_ROWS]
    ]
    headings = ("Tournament", "Entry", "Place", "Prize")
    return Panel("Tournaments", headings, rows, more=list_of(Tournament, player=user.pk))


def _reports(user: User) -> Panel:
    reports = ChatReport.objects.filter(reports_of(user.pk)).with_subjects().order_by("-pk")
    rows = [
        (
            link(it, it.summary),
            it.get_reason_display(),
            "Handled" if it.is_handled else "Open",
            it.made_at,
        )
        for it in reports[:MAX_ROWS]
    ]
    headings = ("Message", "Reason", "State", "When")
    return Panel(
        "Reports of their chat and conduct", headings, rows, more=list_of(ChatReport, player=user.pk)
    )


def _staff_actions(user: User) -> Panel:
    logged = LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(User), object_id=str(user.pk)
    )
    rows = [
        (it.get_change_message(), player(it.user), it.action_time)
        for it in logged.select_related("user").order_by("-pk")[:MAX_ROWS]
    ]
    history = page_of(User, user.pk).removesuffix("change/") + "history/"
    return Panel("What staff have done", ("What", "Who", "When"), rows, more=history)
