"""The transaction in which a friendship, mute or invitation between two users changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.friends.signals import friends_changed
from accounts.models import Friendship, User


@contextmanager
def changing(user: User, other: User) -> Iterator[None]:
    """Lock both users, so that two requests cannot cross, and nothing slips past a block."""
    ids = [user.pk, other.pk]
    with transaction.atomic():
        list(User.objects.filter(pk__in=ids).order_by("pk").select_for_update(no_key=True).values("pk"))
        yield
        transaction.on_commit(lambda: friends_changed.send(User, user_ids=ids), robust=True)


def between(user: User, other: User) -> QuerySet[Friendship]:
    return Friendship.objects.filter(Q(asker=user, asked=other) | Q(asker=other, asked=user))
