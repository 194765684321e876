"""Words for scenarios between friends."""

from accounts.friends import friend_lists, friendships
from tests.support.vocabulary import client_of


def befriend(user, *others):
    for other in others:
        friendships.ask(user=user, other=other)
        friendships.accept(user=other, other=user)


def friend_names(user):
    return [friend.name for friend in friend_lists.online_first(user)]


def post(user, path, **fields):
    """As htmx does. Gives the text of the answer."""
    return client_of(user).post(path, fields, headers={"HX-Request": "true"}).text
