"""Making and withdrawing an evening's guest link, coming in by it, and shutting a guest out."""

from typing import Any

from django.utils.translation import gettext as _

from accounts import clock
from accounts.clubs.locking import changing, managing
from accounts.languages.words import fill
from accounts.models import Member, User
from accounts.plumbing import broadcast
from accounts.plumbing.after_commit import after_commit
from accounts.refusal import Refused
from tournaments.clubs import out_of_play
from tournaments.models import Evening, GamePass, PassHolder
from tournaments.models.game_pass import TO_COME

MAX_GUESTS = 200
"""Of one evening, not counting those who are shut out."""


def make_link(*, evening: Evening, by: User) -> GamePass:
    """The evening's link, which is new only if it has none."""
    with managing(evening.club_id, by):
        if not Evening.objects.filter(pk=evening.pk, status__in=TO_COME).exists():
            raise Refused(_("That evening is over, so nobody else can be let in."))
        return GamePass.objects.get_or_create(evening=evening)[0]


def withdraw_link(*, evening: Evening, by: User) -> None:
    with managing(evening.club_id, by):
        GamePass.objects.filter(evening=evening).delete()


def come_in(*, link: GamePass, user: User) -> None:
    """Give the user a pass. A member needs none."""
    evening = link.evening
    with changing(evening.club_id) as club:
        if not GamePass.objects.working().filter(pk=link.pk).exists():
            raise Refused(_("This link no longer lets anybody in."))
        state = club.members.filter(user=user).values_list("state", flat=True).first()
        if state == Member.State.ADMITTED:
            return
        holders = evening.pass_holders.all()
        if state == Member.State.BANNED or holders.filter(user=user, is_shut_out=True).exists():
            raise Refused(_("The club’s managers have closed this game to you."))
        if holders.filter(user=user).exists():
            return
        if holders.filter(is_shut_out=False).count() >= MAX_GUESTS:
            raise Refused(fill(_("This game has {most} guests, which is the most."), most=MAX_GUESTS))
        PassHolder.objects.create(evening=evening, user=user)
        after_commit(broadcast.changed, broadcast.user_group(user.pk))


def shut_out(*, evening: Evening, by: User, holder_id: int) -> PassHolder:
    """End a pass. Its holder leaves the game as a removed member does."""
    with managing(evening.club_id, by) as club:
        holder = _holder(evening, holder_id)
        holder.is_shut_out = True
        holder.save(update_fields=["is_shut_out"])
        after_commit(out_of_play.follow_member, club, holder.user_id)
    return holder


def let_back_in(*, evening: Evening, by: User, holder_id: int) -> PassHolder:
    with managing(evening.club_id, by) as club:
        holder = _holder(evening, holder_id)
        if club.members.filter(user=holder.user_id, state=Member.State.BANNED).exists():
            raise Refused(
                fill(
                    _("{name} is banned from the club. Lift the ban first, under Members."),
                    name=holder.user.name,
                )
            )
        holder.is_shut_out, holder.came_at = False, clock.now()
        holder.save(update_fields=["is_shut_out", "came_at"])
        after_commit(broadcast.changed, broadcast.user_group(holder.user_id))
    return holder


def end_passes(member: Member, **kwargs: Any) -> None:
    """For somebody who is removed or banned. One who is only removed can come in by a link again."""
    PassHolder.objects.filter(evening__club=member.club_id, user=member.user_id, is_shut_out=False).delete()


def _holder(evening: Evening, holder_id: int) -> PassHolder:
    if holder := evening.pass_holders.filter(pk=holder_id).select_related("user").first():
        return holder
    raise Refused(_("They are not one of this game’s guests."))
