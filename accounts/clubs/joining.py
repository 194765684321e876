"""What people do for themselves: joining a club or asking to, and leaving it."""

from django.utils.translation import gettext as _

from accounts import clock
from accounts.clubs.locking import changing
from accounts.clubs.signals import member_left, member_ousted
from accounts.languages.words import fill
from accounts.models import Club, Member, User
from accounts.plumbing import broadcast
from accounts.plumbing.after_commit import after_commit
from accounts.refusal import Refused

MAX_MEMBERS = 1_000
MAX_APPLICANTS = 200
MAX_CLUBS = 100
"""That one person is in or has asked to join."""


_IN_OR_WAITING = (Member.State.ADMITTED, Member.State.APPLIED)


def join(*, club_id: int, user: User) -> Member:
    """Admit the user, or have them wait for a manager. One who was removed or declined always waits."""
    with changing(club_id) as club:
        if not club.is_active:
            raise Refused(_("This club takes no members just now."))
        standing = club.members.filter(user=user).first()
        if standing and standing.state in _IN_OR_WAITING:
            return standing
        if standing and standing.state == Member.State.BANNED:
            raise Refused(_("This club’s managers have closed it to you."))
        require_room_for(user)
        require_room_in(club)
        must_wait = club.needs_approval or standing is not None
        if must_wait and club.members.filter(state=Member.State.APPLIED).count() >= MAX_APPLICANTS:
            raise Refused(
                fill(
                    _("{most} people are waiting for this club’s managers. Try again later."),
                    most=MAX_APPLICANTS,
                )
            )
        standing = standing or Member(club=club, user=user)
        standing.was_turned_away = standing.pk is not None
        move(standing, Member.State.APPLIED if must_wait else Member.State.ADMITTED)
        return standing


def leave(*, club_id: int, user: User) -> None:
    """Leave a club, or withdraw a request to join it. The user's results stay."""
    with changing(club_id) as club:
        standing = club.members.filter(user=user, state__in=_IN_OR_WAITING).first()
        if standing is None:
            return
        if standing.is_owner:
            raise Refused(_("Hand the club over to somebody before you leave, or delete it."))
        if standing.was_turned_away:
            # Without a row they could walk into an open club.
            move(standing, Member.State.DECLINED)
            return
        standing.delete()
        if standing.is_admitted:
            _tell_of_leaving(club, user.pk)


def move(member: Member, state: Member.State) -> None:
    """Save a new state, under the club's lock. Whoever is no longer in is no longer a manager."""
    has_left = member.pk is not None and member.is_admitted and state != Member.State.ADMITTED
    member.state, member.since = state, clock.now()
    if member.is_admitted:
        member.was_turned_away = False
    else:
        member.role = Member.Role.MEMBER
    member.save()
    if state in (Member.State.REMOVED, Member.State.BANNED):
        member_ousted.send(Member, member=member)
    after_commit(broadcast.changed, broadcast.user_group(member.user_id))
    if has_left:
        _tell_of_leaving(member.club, member.user_id)


def require_room_in(club: Club, more: int = 1) -> None:
    if club.members.admitted().count() + more > MAX_MEMBERS:
        raise Refused(fill(_("A club can have at most {most:,} members."), most=MAX_MEMBERS))


def require_room_for(user: User) -> None:
    if user.memberships.filter(state__in=_IN_OR_WAITING).count() >= MAX_CLUBS:
        raise Refused(fill(_("You are in {most} clubs, which is the most. Leave one first."), most=MAX_CLUBS))


def _tell_of_leaving(club: Club, user_id: int) -> None:
    after_commit(member_left.send, Club, club=club, user_id=user_id)
