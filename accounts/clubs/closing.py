"""Suspending and deleting a club, and what becomes of it when its owner's account goes."""

from django.db.models import Case, QuerySet, When
from django.utils.translation import gettext as _

from accounts import clock, club_codes
from accounts.clubs.locking import changing, require_manager
from accounts.clubs.roster import make_owner
from accounts.clubs.signals import club_erasing, club_stopped
from accounts.languages.words import fill
from accounts.models import Club, Member, User
from accounts.plumbing.after_commit import after_commit
from accounts.refusal import Refused


def suspend(*, club_id: int, reason: str) -> None:
    with changing(club_id) as club:
        club.suspended_at, club.suspended_for = clock.now(), reason
        club.save(update_fields=["suspended_at", "suspended_for"])
        after_commit(club_stopped.send, Club, club=club)


def restore(*, club_id: int) -> None:
    with changing(club_id) as club:
        club.suspended_at, club.suspended_for = None, ""
        club.save(update_fields=["suspended_at", "suspended_for"])


def delete(*, club_id: int, by: User | None = None) -> None:
    """Delete a club's members, evenings and seasons. `by` must be its owner, and is left out for staff."""
    with changing(club_id) as club:
        if by and not require_manager(club_id, by).is_owner:
            raise Refused(_("Only the club’s owner can do that."))
        _erase(club)


def appoint_owner(*, club_id: int, user: User) -> None:
    """For staff, where an owner has lost their way in: a guest with a new phone, say."""
    with changing(club_id) as club:
        heir = club.members.admitted().filter(user=user, user__is_active=True).first()
        if heir is None:
            raise Refused(fill(_("{name} is not a member of this club."), name=user.name))
        make_owner(heir)


def pass_on_clubs(user_id: int) -> None:
    """Give each club of a banned owner to its heir, if it has one."""
    for owned in owned_by(user_id):
        with changing(owned.pk) as club:
            _pass_on(club, user_id)


def leave_every_club(user_id: int) -> None:
    """For a deleted account. A club that it owned goes to its heir, or is deleted if nobody is left."""
    for club_id in list(Member.objects.filter(user=user_id).values_list("club", flat=True)):
        with changing(club_id) as club:
            if _pass_on(club, user_id):
                club.members.filter(user=user_id).delete()
            else:
                _erase(club)


def owned_by(user_id: int) -> QuerySet[Club]:
    return Club.objects.filter(members__user=user_id, members__role=Member.Role.OWNER).order_by("pk")


def heir_of(club: Club) -> Member | None:
    """A manager before a member, somebody with a password before a guest, and then whoever has been in longest."""
    others = club.members.admitted().exclude(role=Member.Role.OWNER).filter(user__deleted_at=None)
    managers_first = Case(When(role=Member.Role.MANAGER, then=0), default=1)
    order = ("user__is_banned", managers_first, "user__is_guest", "since", "pk")
    return others.select_related("user").order_by(*order).first()


def _pass_on(club: Club, user_id: int) -> bool:
    """Whether the club has an owner other than this user, after trying its heir."""
    if not club.members.filter(user=user_id, role=Member.Role.OWNER).exists():
        return True
    if heir := heir_of(club):
        make_owner(heir)
    return heir is not None


def _erase(club: Club) -> None:
    club_erasing.send(Club, club=club)
    club.members.all().delete()
    club.former_codes.all().delete()
    club.name, club.notice, club.suspended_for = f"Deleted club #{club.pk}", "", ""
    club.code, club.deleted_at = club_codes.new_code(), club.deleted_at or clock.now()
    club.save()
    after_commit(club_stopped.send, Club, club=club)
