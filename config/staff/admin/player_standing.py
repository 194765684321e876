"""What kind of account a player has and how it stands, in words and as filters."""

from datetime import datetime

from django.db.models import Q
from django.utils.formats import date_format

from accounts import clock
from accounts.models import User
from config.staff.admin.filters import ChoiceFilter
from tables.models import Seat


def account_of(user: User) -> str:
    if user.is_superuser:
        return "Superuser"
    if user.is_staff:
        return ", ".join(sorted(group.name for group in user.groups.all())) or "Staff"
    return "Guest" if user.is_guest else "Player"


def standing_of(user: User) -> str:
    def until(moment: datetime | None) -> str:
        return f"until {date_format(moment, 'DATETIME_FORMAT')} UTC" if moment else ""

    if user.deleted_at:
        return "Deleted"
    if user.is_banned:
        return "Banned"
    if user.is_suspended:
        return f"Suspended {until(user.suspended_until)}"
    if user.is_muted:
        return f"Muted {until(user.muted_until)}"
    return "Good"


class AccountFilter(ChoiceFilter):
    title = parameter_name = "account"

    def conditions(self) -> dict[str, Q]:
        return {
            "guest": Q(is_guest=True),
            "player": Q(is_guest=False, is_staff=False),
            "staff": Q(is_staff=True),
        }


class StandingFilter(ChoiceFilter):
    title = parameter_name = "standing"

    def conditions(self) -> dict[str, Q]:
        return {
            "seated": Q(pk__in=Seat.objects.filter(left_at=None).values("user")),
            "muted": Q(muted_until__gt=clock.now()),
            "suspended": Q(suspended_until__gt=clock.now()),
            "banned": Q(is_banned=True),
            "deleted": Q(deleted_at__isnull=False),
        }
