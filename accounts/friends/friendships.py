"""Sending, answering and ending friendships. Nobody becomes a friend without saying yes."""

from datetime import timedelta

from accounts import clock, names
from accounts.friends import friend_lists, pair
from accounts.models import Friendship, Mute, User
from accounts.refusal import Refused

MAX_FRIENDS = 200
MAX_UNANSWERED = 20
AFTER_A_NO = timedelta(days=1)


def named(typed: str) -> User:
    name = names.tidy(typed)
    if not name:
        raise Refused("Type your friend’s name.")
    user = (
        User.objects.filter(name_key=names.name_key(name), is_active=True).first()
        if name.isprintable()
        else None
    )
    if user is None:
        raise Refused("Nobody has that name. Ask your friend how it is spelt on their Friends page.")
    return user


def ask(*, user: User, other: User) -> Friendship:
    """Send a friend request. Asking somebody who has asked you is saying yes."""
    if user == other:
        raise Refused("That is your own name.")
    with pair.changing(user, other):
        if Mute.objects.filter(user=user, target=other, is_block=True).exists():
            raise Refused(f"You have blocked {other.name}. Unblock them first.")
        friendship = pair.between(user, other).first()
        if friendship and friendship.state == Friendship.State.ACCEPTED:
            raise Refused(f"You and {other.name} are already friends.")
        if friendship and friendship.state == Friendship.State.ASKED:
            if friendship.asker_id == user.pk:
                raise Refused(f"You have already asked {other.name}.")
            return _befriend(friendship, user, other)
        was_declined = (
            friendship and friendship.asker_id == user.pk and clock.now() < friendship.since + AFTER_A_NO
        )
        # The same words for both, so that nobody is told of a block.
        if was_declined or Mute.objects.filter(user=other, target=user, is_block=True).exists():
            raise Refused(f"You cannot send {other.name} a request at the moment.")
        if friend_lists.requests_from(user).count() >= MAX_UNANSWERED:
            raise Refused(f"You have {MAX_UNANSWERED} unanswered requests. Cancel one first.")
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
        raise Refused("That request has already been answered or cancelled.")
    return request


def _befriend(request: Friendship, user: User, other: User) -> Friendship:
    _check_room(user)
    if friend_lists.friends_of(other).count() >= MAX_FRIENDS:
        raise Refused(f"{other.name} has no room for more friends.")
    return _enter(request, Friendship.State.ACCEPTED)


def _check_room(user: User) -> None:
    if friend_lists.friends_of(user).count() >= MAX_FRIENDS:
        raise Refused(f"You can have {MAX_FRIENDS} friends. Remove one first.")


def _enter(friendship: Friendship, state: Friendship.State) -> Friendship:
    friendship.state, friendship.since = state, clock.now()
    friendship.save(update_fields=["state", "since"])
    return friendship
