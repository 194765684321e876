"""Deleting an account. Its row and wallet stay, without a name, so that the ledger and others' hands are whole."""

from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.contrib.auth.hashers import make_password
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext_lazy

from accounts import clock, held_names, names
from accounts.clubs import closing
from accounts.friends import friend_lists
from accounts.friends.signals import friends_changed
from accounts.models import Friendship, LastSeen, Mute, PlayerNote, User
from accounts.refusal import Refused
from config.privacy import mentions
from config.sanctions import out_of_play
from tables import models as tables
from tables.models.chat import reports_of
from tournaments.clubs.seasons import privacy as seasons
from tournaments.models import PassHolder, Tournament

STAFF_STAY = gettext_lazy(
    "A member of staff cannot be deleted. An administrator must first take away the account’s rights."
)

_OWN_ROWS = (
    tables.PlayedHand,
    tables.GameTotal,
    tables.DayTotal,
    tables.LuckTotal,
    tables.TableTotal,
    tables.Score,
    tables.RivalTotal,
    tables.Review,
    tables.SeatNotice,
    LastSeen,
    PassHolder,
)


def erase(user: User) -> None:
    close_account(user.pk)
    finish(user.pk)
    user.refresh_from_db()


@transaction.atomic
def close_account(user_id: int) -> None:
    """Mark the account as deleted.

    The step that decides it. If `finish` does not follow, `config.staff.unfinished_removals` calls it.
    """
    user = User.objects.select_for_update(no_key=True).get(pk=user_id)
    if user.is_staff or user.is_superuser:
        raise Refused(str(STAFF_STAY))
    if user.deleted_at:
        return
    held_names.hold(user)
    # Nobody can choose a name with this sign in it.
    name = f"Deleted #{user.pk}"
    User.objects.filter(pk=user.pk).update(
        name=name,
        name_key=names.name_key(name),
        former_names=[*user.former_names, user.name],
        email="",
        language="",
        avatar="",
        password=make_password(None),
        ip_hash="",
        is_active=False,
        is_banned=False,
        muted_until=None,
        suspended_until=None,
        barred_for="",
        deleted_at=clock.now(),
        removal_due_at=clock.now(),
    )


def finish(user_id: int) -> None:
    """Remove what the site holds about a deleted account.

    Safe to repeat, even at the same time: the names, which it searches for, are forgotten last.
    """
    unfinished = User.objects.filter(pk=user_id, deleted_at__isnull=False, removal_due_at__isnull=False)
    if (user := unfinished.first()) is None:
        return
    friends = list(friend_lists.friends_of(user).values_list("pk", flat=True))
    out_of_play.take_out_of_play(user.pk)
    mentions.replace(user)
    closing.leave_every_club(user.pk)
    seasons.erase(user)
    # Nobody would be left to direct the next one, or to stop it.
    Tournament.objects.filter(creator=user, is_private=True, club=None, ended_at=None).update(
        repeats=Tournament.Repeats.NEVER
    )
    tables.Seat.objects.filter(user=user).exclude(ip_hash="").update(ip_hash="")
    for model in _OWN_ROWS:
        model._default_manager.filter(user=user).delete()
    with transaction.atomic():
        if not unfinished.select_for_update(no_key=True).exists():
            return
        tables.ChatReport.objects.filter(reports_of(user.pk)).delete()
        tables.ChatReport.objects.filter(reporter=user).update(details="")
        tables.Reaction.objects.filter(author=user).delete()
        tables.ChatMessage.objects.filter(author=user).delete()
        tables.SharedHand.objects.filter(player__user=user).delete()
        tables.OwnGame.objects.filter(owner=user).delete()
        tables.Invite.objects.filter(Q(sender=user) | Q(recipient=user)).delete()
        Friendship.objects.filter(Q(asker=user) | Q(asked=user)).delete()
        Mute.objects.filter(Q(user=user) | Q(target=user)).delete()
        PlayerNote.objects.filter(Q(author=user) | Q(subject=user)).delete()
        AccessAttempt.objects.filter(username=names.name_key(user.former_names[-1])).delete()
        logged = LogEntry.objects.filter(
            content_type=ContentType.objects.get_for_model(User), object_id=str(user.pk)
        )
        logged.update(object_repr=user.name)
        user.groups.clear()
        user.user_permissions.clear()
        unfinished.update(former_names=[], removal_due_at=None)
    friends_changed.send(User, user_ids=friends)
