"""Everything that changes a host's games."""

from itertools import count

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.models import User
from accounts.refusal import Refused
from tables.models import OwnGame, RemovedGame
from tables.models.flavour import MAX_NAME, comparable
from tables.models.history import new_token
from tables.models.own_game import MAX_OWN_GAMES
from tables.own_games import names


class NameTaken(Refused):
    pass


def why_full() -> str:
    return fill(_("You have {count} games, which is the most. Delete one to make room."), count=MAX_OWN_GAMES)


def lock(owner: User) -> User:
    """Hold the owner's row until the transaction ends. Every change to their games takes it first."""
    return User.objects.select_for_update(no_key=True).get(pk=owner.pk)


@transaction.atomic
def save(game: OwnGame, *, owner: User) -> OwnGame:
    if lock(owner).deleted_at:
        raise Refused(_("This account has been deleted."))
    others = OwnGame.objects.visible_to(owner).exclude(pk=game.pk)
    if other := others.filter(name_key=comparable(game.name)).first():
        raise NameTaken(fill(_("You already have a game called {game}."), game=other.name))
    if not game.pk and others.count() >= MAX_OWN_GAMES:
        raise Refused(why_full())
    game.owner = owner
    game.save()
    return game


@transaction.atomic
def keep_copy(original: OwnGame, *, owner: User) -> OwnGame:
    """The owner's copy of a shared game: one that they have already, or a new one, numbered if its name is taken."""
    lock(owner)
    kept = {game.name_key: game for game in OwnGame.objects.visible_to(owner)}
    for number in count(1):
        suffix = f" ({number})" if number > 1 else ""
        name = original.name[: MAX_NAME - len(suffix)].strip() + suffix
        if (same_name := kept.get(comparable(name))) and same_name.definition == original.definition:
            return same_name
        if not same_name and not names.why_not(name):
            break
    return save(OwnGame(name=name, blurb=original.blurb, definition=original.definition), owner=owner)


@transaction.atomic
def share(game: OwnGame) -> None:
    """Give the game a link, unless it has one."""
    lock(game.owner)
    OwnGame.objects.filter(pk=game.pk, token=None).update(token=new_token())


@transaction.atomic
def stop_sharing(game: OwnGame) -> None:
    lock(game.owner)
    OwnGame.objects.filter(pk=game.pk).update(token=None)


@transaction.atomic
def delete(game: OwnGame) -> None:
    lock(game.owner)
    game.delete()


@transaction.atomic
def remove(game: OwnGame) -> None:
    """Delete it as staff do: series and presets, which keep their own copies, stop playing it too."""
    RemovedGame.objects.get_or_create(key=game.key)
    delete(game)
