"""What managers do to members: admit, remove and ban. Only the owner makes managers, or hands the club over."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.clubs.joining import move, require_room_in
from accounts.clubs.locking import changing, managing, require_manager
from accounts.languages.words import fill
from accounts.models import Member, User
from accounts.plumbing import broadcast
from accounts.plumbing.after_commit import after_commit
from accounts.refusal import Refused

State, Role = Member.State, Member.Role


@dataclass(frozen=True)
class Step:
    label: Promise
    effect: Promise
    done: Promise
    """A sentence with `{name}` in it."""
    fits: Callable[[Member], bool]
    do: Callable[[Member], None]
    is_owners: bool = False
    is_grave: bool = False

    def is_open_to(self, manager: Member, member: Member) -> bool:
        """Nobody acts on themselves or on the owner, and only the owner on a manager."""
        if member.is_owner or member.pk == manager.pk or not manager.is_manager:
            return False
        return manager.is_owner or not (self.is_owners or member.is_manager)


def admit(member: Member) -> None:
    require_room_in(member.club)
    move(member, State.ADMITTED)


def give_role(member: Member, role: Member.Role) -> None:
    member.role = role
    member.save(update_fields=["role"])
    after_commit(broadcast.changed, broadcast.user_group(member.user_id))


def make_owner(member: Member) -> None:
    """The owner until now stays as a manager."""
    member.club.members.filter(role=Role.OWNER).update(role=Role.MANAGER)
    give_role(member, Role.OWNER)


STEPS = {
    "admit": Step(
        gettext_lazy("Admit"),
        gettext_lazy("They see the club’s games and results, and can play."),
        gettext_lazy("{name} is a member."),
        lambda member: member.state == State.APPLIED,
        admit,
    ),
    "decline": Step(
        pgettext_lazy("a request to join", "Decline"),
        gettext_lazy("They can ask again."),
        gettext_lazy("{name} is declined."),
        lambda member: member.state == State.APPLIED,
        lambda member: move(member, State.DECLINED),
    ),
    "promote": Step(
        gettext_lazy("Make a manager"),
        gettext_lazy("Managers admit and remove members, open and run games, and keep the seasons."),
        gettext_lazy("{name} is a manager."),
        lambda member: member.is_admitted and not member.is_manager,
        lambda member: give_role(member, Role.MANAGER),
        is_owners=True,
    ),
    "demote": Step(
        gettext_lazy("Make an ordinary member"),
        gettext_lazy("They stay in the club, and no longer run it or its games."),
        gettext_lazy("{name} is no longer a manager."),
        lambda member: member.is_manager,
        lambda member: give_role(member, Role.MEMBER),
        is_owners=True,
    ),
    "hand-over": Step(
        gettext_lazy("Hand the club over"),
        gettext_lazy("They become the owner, and you a manager. Only they can give it back."),
        gettext_lazy("{name} owns the club now."),
        lambda member: member.is_admitted and member.user.is_active,
        make_owner,
        is_owners=True,
        is_grave=True,
    ),
    "remove": Step(
        pgettext_lazy("from a club", "Remove"),
        gettext_lazy("They leave the club and its games. Their results stay, and they can ask to come back."),
        gettext_lazy("{name} is removed."),
        lambda member: member.is_admitted,
        lambda member: move(member, State.REMOVED),
        is_grave=True,
    ),
    "ban": Step(
        pgettext_lazy("button", "Ban"),
        gettext_lazy(
            "They are kept out of the club and its games, and cannot ask to join. Their results "
            "stay. Renew the club’s link too, or they could try it under another name."
        ),
        gettext_lazy("{name} is banned."),
        lambda member: member.state != State.BANNED,
        lambda member: move(member, State.BANNED),
        is_grave=True,
    ),
    "unban": Step(
        gettext_lazy("Lift the ban"),
        gettext_lazy("They can ask to join again."),
        gettext_lazy("{name} can ask to join again."),
        lambda member: member.state == State.BANNED,
        lambda member: move(member, State.REMOVED),
    ),
}


def steps_for(manager: Member, member: Member) -> dict[str, Step]:
    return {
        key: step for key, step in STEPS.items() if step.fits(member) and step.is_open_to(manager, member)
    }


def take_step(*, club_id: int, by: User, member_id: int, step: str) -> str:
    """Take one of `STEPS`, and say what was done."""
    chosen = STEPS[step]
    with changing(club_id) as club:
        manager = require_manager(club_id, by)
        member = club.members.select_related("user").filter(pk=member_id).first()
        if member is None:
            raise Refused(_("They have left the club."))
        if not chosen.is_open_to(manager, member):
            raise Refused(_why_not(manager, member))
        if not chosen.fits(member):
            raise Refused(
                fill(_("“{label}” no longer applies to {name}."), label=chosen.label, name=member.user.name)
            )
        chosen.do(member)
    return fill(chosen.done, name=member.user.name)


def admit_all(*, club_id: int, by: User, member_ids: Collection[int]) -> int:
    """Admit those who were on the manager's page and still wait, and not any who have asked since."""
    with managing(club_id, by) as club:
        waiting = list(club.members.filter(pk__in=member_ids, state=State.APPLIED))
        require_room_in(club, len(waiting))
        for member in waiting:
            move(member, State.ADMITTED)
    return len(waiting)


def _why_not(manager: Member, member: Member) -> str:
    if member.pk == manager.pk:
        return _("Choose somebody else. To go yourself, leave the club in its settings.")
    return (
        _("Nobody can do that to the owner.") if member.is_owner else _("Only the club’s owner can do that.")
    )
