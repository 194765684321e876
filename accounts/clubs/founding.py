"""Founding a club, and what its managers can set."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import club_codes
from accounts.clubs.closing import owned_by
from accounts.clubs.joining import require_room_for
from accounts.clubs.locking import managing
from accounts.languages.words import fill
from accounts.models import Club, FormerClubCode, Member, User
from accounts.plumbing.request_keys import request_key
from accounts.refusal import Refused

MAX_OWNED = 20
MAX_FORMER_CODES = 50


def found(
    *, by: User, name: str, needs_approval: bool = False, time_zone: str = "UTC", form_id: str = ""
) -> Club:
    """Make a club, with `by` as its owner. `form_id` is drawn for each form, so that one sent twice makes one."""
    key = form_id and request_key(form_id, name)
    with transaction.atomic():
        # Without the lock, clubs founded together would each count the others as not yet made.
        User.objects.select_for_update(no_key=True).get(pk=by.pk)
        owned = owned_by(by.pk)
        if key and (made := owned.filter(form_key=key).first()):
            return made
        if owned.count() >= MAX_OWNED:
            raise Refused(
                fill(
                    _("You own {most} clubs, which is the most. Hand one over or delete it first."),
                    most=MAX_OWNED,
                )
            )
        require_room_for(by)
        club = Club.objects.create(
            name=name, needs_approval=needs_approval, time_zone=time_zone, form_key=key
        )
        Member.objects.create(club=club, user=by, role=Member.Role.OWNER)
    return club


def change_settings(*, club_id: int, by: User, **values: Any) -> None:
    with managing(club_id, by) as club:
        for name, value in values.items():
            setattr(club, name, value)
        club.save(update_fields=values)


def renew_link(*, club_id: int, by: User, code_shown: str) -> Club:
    """Give the club a new code, unless the one on the manager's page has been renewed already."""
    with managing(club_id, by) as club:
        if club.code == code_shown.upper():
            FormerClubCode.objects.create(club=club, code=club.code)
            oldest = club.former_codes.order_by("-pk").values_list("pk", flat=True)[MAX_FORMER_CODES:]
            FormerClubCode.objects.filter(pk__in=list(oldest)).delete()
            club.code = club_codes.new_code()
            club.save(update_fields=["code"])
    return club
