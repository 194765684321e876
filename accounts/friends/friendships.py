"""Sending, answering and ending friendships. Nobody becomes a friend without saying yes."""

from datetime import timedelta

from django.utils.translation import gettext as _

from accounts import clock, names
from accounts.friends import friend_lists, pair
from accounts.languages.words import fill
from accounts.models import Friendship, Mute, User
from accounts.refusal import Refused

MAX_FRIENDS = 200
MAX_UNANSWERED = 20
AFTER_A_NO = timedelta(days=1)


def named(typed: str) -> User:
    name = names.tidy(typed)
    if not name:
        raise Refused(_("Type your friend’s name."))
    user = (
        User.objects.filter(name_key=names.name_key(name), is_active=True).first()
        if name.isprintable()
        else None
    )
    if user is None:
        raise Refused(_("Nobody has that name. Ask your friend how it is spelt on their Friends page."))
    return user


def ask(*, user: User, other: User) -> Friendship:
    """Send a friend request. Asking somebody who has asked you is saying yes."""
    if user == other:
        raise Refused(_("That is your own name."))
    with pair.changing(user, other):
        if Mute.objects.filter(user=user, target=other, is_block=True).exists():
            raise Refused(fill(_("You have blocked {name}. Unblock them first."), name=other.name))
        friendship = pair.between(user, other).first()
        if friendship and friendship.state == Friendship.State.ACCEPTED:
            raise Refused(fill(_("You and {name} are already friends."), name=other.name))
        if friendship and friendship.state == Friendship.State.ASKED:
            if friendship.asker_id == user.pk:
                raise Refused(fill(_("You have already asked {name}."), name=other.name))
            return _befriend(friendship, user, other)
        was_declined = (
            friendship and friendship.asker_id == user.pk and clock.now() < friendship.since + AFTER_A_NO
        )
        # The same words for both, so that nobody is told of a block.
        if was_declined or Mute.objects.filter(user=other, target=user, is_block=True).exists():
            raise Refused(fill(_("You cannot send {name} a request at the moment."), name=other.name))
        if friend_lists.requests_from(user).count() >= MAX_UNANSWERED:
            raise Refused(
                fill(_("You have {most} unanswered requests. Cancel one first."), most=MAX_UNANSWERED)
            )
        _check_room(user)
        pair.between(user, other).delete()
        return Friendship.objects.create(asker=user, asked=other)


def accept(*, user: User, other: User) -> None:
    with pair.changing(user, other):
        _befriend(_request(asker=other, asked=user), user, other)


def decline(*, user: User, other: User) -> None:
    with pair.changing(user, other):
        _enter(_request(asker=other, asked=user), Friendship.State.DECLINED)


def cancel(*, user: User, other: User) -> None:
    with pair.changing(user, other):
        _request(asker=user, asked=other).delete()


def remove(*, user: User, other: User) -> None:
    with pair.changing(user, other):
        pair.between(user, other).filter(state=Friendship.State.ACCEPTED).delete()


def dismiss_requests(*, user: User, up_to: int) -> None:
    """Take down the notice of friend requests. `up_to` is the newest that it told of, so a later one stays."""
    Friendship.objects.filter(asked=user, pk__lte=up_to).update(is_dismissed=True)


def _request(*, asker: User, asked: User) -> Friendship:
    request = Friendship.objects.filter(asker=asker, asked=asked, state=Friendship.State.ASKED).first()
    if request is None:
        raise Refused(_("That request has already been answered or cancelled."))
    return request


def _befriend(request: Friendship, user: User, other: User) -> Friendship:
    _check_room(user)
    if friend_lists.friends_of(other).count() >= MAX_FRIENDS:
        raise Refused(fill(_("{name} has no room for more friends."), name=other.name))
    return _enter(request, Friendship.State.ACCEPTED)


def _check_room(user: User) -> None:
    if friend_lists.friends_of(user).count() >= MAX_FRIENDS:
        raise Refused(fill(_("You can have {most} friends. Remove one first."), most=MAX_FRIENDS))


def _enter(friendship: Friendship, state: Friendship.State) -> Friendship:
    friendship.state, friendship.since = state, clock.now()
    friendship.save(update_fields=["state", "since"])
    return friendship
