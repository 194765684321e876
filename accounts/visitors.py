"""Turning whoever made a request into a player, with a name alone or with none."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth import login
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from accounts import addresses, allowances, names, site
from accounts.models import User
from accounts.models.user import NAME_TAKEN
from accounts.refusal import Refused

BACKEND = "accounts.backend.Backend"
# Not the whole row, which staff may have changed since it was read.
_OWN_FIELDS = ["name", "name_key", "has_drawn_name", "former_names", "email", "password", "is_guest"]


class NeedsAccount(Exception):
    """A visitor wants to play, and the site takes no guests. `accounts.door` leads them to the log-in."""


def visitor(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def member(request: HttpRequest) -> User:
    """For views behind `login_required`."""
    assert isinstance(request.user, User)
    return request.user


def needs_name(user: User | None) -> bool:
    return user.has_drawn_name if user else site.current().allows_guests


@contextmanager
def as_player(request: HttpRequest, *, name: str = "") -> Iterator[User]:
    """The visitor, made a guest if need be. If the block is refused, no new guest or name is left behind."""
    user, mark = visitor(request), addresses.mark_of(request)
    if user:
        if user.address_mark != mark:
            user.address_mark = mark
            user.save(update_fields=["address_mark"])
        old_name = user.name if name and user.has_drawn_name else None
        if old_name:
            save_as(user, name=name)
        try:
            yield user
        except Refused:
            if old_name:
                save_as(user, name=old_name, is_drawn=True)
            raise
        return
    if not site.current().allows_guests:
        raise NeedsAccount
    allowances.NEWCOMERS.spend(mark)
    # A new wallet locks the house's before the block locks a table, against the order of locks,
    # so the guest is committed first and a refusal retires them instead of rolling back.
    user = User(is_guest=True, address_mark=mark)
    user.set_unusable_password()
    save_as(user, name=name or _free_drawn_name(), is_drawn=not name)
    try:
        yield user
    except Refused:
        User.objects.filter(pk=user.pk).update(is_active=False)
        save_as(user, name=_free_drawn_name(), is_drawn=True)
        raise
    login(request, user, backend=BACKEND)


def save_as(user: User, *, name: str, is_drawn: bool = False) -> None:
    """The form has checked the name, but somebody may have taken it since."""
    old, user.name, user.has_drawn_name = user.name, name, is_drawn
    user.remember_name(old)
    try:
        with transaction.atomic():
            user.save(update_fields=_OWN_FIELDS if user.pk else None)
    except IntegrityError:
        raise Refused(NAME_TAKEN) from None


def _free_drawn_name() -> str:
    while User.objects.filter(name_key=names.name_key(name := names.drawn_name())).exists():
        pass
    return name
