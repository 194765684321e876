"""The admin's pages for clubs."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest

from accounts import club_codes, names
from accounts.clubs import closing
from accounts.models import Club, Member, User
from accounts.plumbing.form_fields import TitleField
from accounts.refusal import Refused
from config.staff.admin.base import ReadOnlyAdmin
from config.staff.admin.filters import PlayerFilter
from config.staff.admin.panels import MAX_ROWS, Panel, link, player
from config.staff.admin.steps import ReasonForm, Step, StepsAdmin

MAX_SHOWN = 100


class SuspensionForm(forms.Form):
    reason = TitleField(max_length=200, help_text="Its members are told, and it goes in the staff log.")


class OwnerForm(ReasonForm):
    heir = TitleField(label="The new owner’s name", max_length=100)
    field_order = ["heir"]


class MemberFilter(PlayerFilter):
    def condition(self, pk: int) -> Q:
        return Q(pk__in=Member.objects.filter(user=pk).values("club"))


def _suspend(club: Club, reason: str) -> str:
    closing.suspend(club_id=club.pk, reason=reason)
    return "Suspended the club."


def _restore(club: Club, reason: str) -> str:
    closing.restore(club_id=club.pk)
    return "Restored the club."


def _appoint(club: Club, reason: str, heir: str) -> str:
    if (user := User.objects.filter(name_key=names.name_key(heir)).first()) is None:
        raise Refused(f"Nobody is called {heir}.")
    closing.appoint_owner(club_id=club.pk, user=user)
    return f"Made player {user.pk} the club’s owner."


def _delete(club: Club, reason: str) -> str:
    closing.delete(club_id=club.pk)
    return "Deleted the club."


def _is_there(club: Club) -> bool:
    return club.deleted_at is None


@admin.register(Club)
class ClubAdmin(StepsAdmin, ReadOnlyAdmin):
    """Its code is left out, since that would let staff in as members."""

    list_display = ["name", "state", "owner", "size", "founded_at"]
    list_filter = [MemberFilter]
    search_fields = ["name"]
    search_help_text = "Part of the club’s name, its owner’s name, or its code or link."
    ordering = ["-pk"]
    fields = [
        "state",
        "owner",
        "size",
        "founded_at",
        "needs_approval",
        "time_zone",
        "notice",
        "suspended_for",
    ]
    view_on_site = False
    steps = [
        Step(
            name="suspend",
            label="Suspend",
            permission="accounts.change_club",
            explanation="Its games close or are cancelled, and its pages, feeds and published links stop. "
            "Its members and results are kept.",
            do=_suspend,
            form=SuspensionForm,
            fits=lambda club: club.is_active,
        ),
        Step(
            name="restore",
            label="Restore",
            permission="accounts.change_club",
            explanation="Its pages open again. Its managers must plan its games afresh.",
            do=_restore,
            fits=lambda club: _is_there(club) and not club.is_active,
        ),
        Step(
            name="appoint",
            label="Change its owner",
            permission="accounts.delete_club",
            explanation="For an owner who has lost their way in. The new one must be a member already.",
            do=_appoint,
            form=OwnerForm,
            fits=_is_there,
        ),
        Step(
            name="erase",
            label="Delete",
            permission="accounts.delete_club",
            explanation="Its games close or are cancelled, and its members, seasons and results are removed. "
            "Hands and the ledger stay. This cannot be undone.",
            do=_delete,
            fits=_is_there,
        ),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        owner = Member.objects.filter(club=OuterRef("pk"), role=Member.Role.OWNER).values("user__name")
        size = Count("members", filter=Q(members__state=Member.State.ADMITTED))
        return Club.objects.annotate(owner_name=Subquery(owner), member_count=size).order_by("-pk")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """Names are compared here, as neither database can ignore accents by itself."""
        if not search_term.strip():
            return queryset, False
        key, code = names.search_key(search_term) or search_term, club_codes.read_code(search_term)
        owners = Member.objects.filter(role=Member.Role.OWNER).values_list("club", "club__name", "user__name")
        named = [pk for pk, *both in owners if any(key in (names.search_key(it) or it) for it in both)]
        coded = (
            Club.objects.filter(Q(code=code) | Q(former_codes__code=code)) if code else Club.objects.none()
        )
        return queryset.filter(Q(pk__in=named[:1000]) | Q(pk__in=coded.values("pk"))), False

    def panels(self, request: HttpRequest, row: Club) -> list[Panel]:
        people = row.members.select_related("user")
        listed = [
            *people.managers().order_by("-role", "pk"),
            *people.filter(role=Member.Role.MEMBER).order_by("-pk")[:MAX_SHOWN],
        ]
        members = [
            (player(it.user), it.get_role_display() if it.is_admitted else it.get_state_display(), it.since)
            for it in listed
        ]
        latest = row.evenings.select_related("tournament", "table").order_by("-starts_at")[:MAX_ROWS]
        evenings = [
            (
                link(game, it.title) if (game := it.tournament or it.table) else it.title,
                it.get_status_display(),
                it.starts_at,
            )
            for it in latest
        ]
        return [
            Panel("Managers and newest members", ("Who", "Standing", "Since"), members),
            Panel("Latest evenings", ("Evening", "State", "Start"), evenings),
        ]

    def state(self, club: Club) -> str:
        return "Active" if club.is_active else "Suspended" if _is_there(club) else "Deleted"

    def owner(self, club: Any) -> str:
        return club.owner_name or "–"

    @admin.display(description="Members", ordering="member_count")
    def size(self, club: Any) -> int:
        return int(club.member_count)
