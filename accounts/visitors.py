"""Who made a request, and making a guest account for a visitor who has none."""

from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager

from django.contrib.auth import login
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from accounts import names, site
from accounts.credits import ledger
from accounts.models import User
from accounts.models.user import NAME_TAKEN
from accounts.plumbing import ip_addresses, rate_limits
from accounts.refusal import Refused

BACKEND = "accounts.backend.Backend"
_NAME_FIELDS = ["name", "name_key", "has_drawn_name", "former_names"]


class NeedsAccount(Exception):
    """A visitor wants to play, and the site takes no guests. Middleware sends them to log in."""


def visitor(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def member(request: HttpRequest) -> User:
    """The request's user, in a view behind `login_required`."""
    assert isinstance(request.user, User)
    return request.user


def needs_name(user: User | None) -> bool:
    return user.has_drawn_name if user else site.current().allows_guests


def as_player(request: HttpRequest, *, name: str = "") -> AbstractContextManager[User]:
    """The visitor, made a guest if need be. If the block is refused, `name` is free again.

    For a new guest the block is one transaction, so it must make only one change that takes locks.
    They are logged in when it ends.
    """
    mark = ip_addresses.ip_hash_of(request)
    if user := visitor(request):
        return _known_player(user, name=name, mark=mark)
    return _new_guest(request, name=name, mark=mark)


@contextmanager
def _known_player(user: User, *, name: str, mark: str) -> Iterator[User]:
    drawn_name, takes_name = user.name, bool(name) and user.has_drawn_name
    if takes_name:
        save_as(user, name=name)
    if user.ip_hash != mark:
        user.ip_hash = mark
        user.save(update_fields=["ip_hash"])
    try:
        yield user
    except Refused:
        if takes_name:
            save_as(user, name=drawn_name, is_drawn=True)
        raise


@contextmanager
def _new_guest(request: HttpRequest, *, name: str, mark: str) -> Iterator[User]:
    if not site.current().allows_guests:
        raise NeedsAccount
    rate_limits.NEWCOMERS.hit(mark)
    user = User(is_guest=True, ip_hash=mark)
    user.set_unusable_password()
    try:
        # Their starting credits lock the house's wallet, which must not come before the block's table.
        with ledger.transaction_with_advances():
            save_as(user, name=name or _free_drawn_name(), is_drawn=not name)
            yield user
    except Refused:
        rate_limits.NEWCOMERS.count(mark, -1)
        raise
    login(request, user, backend=BACKEND)


def save_as(user: User, *, name: str, is_drawn: bool = False, also: Collection[str] = ()) -> None:
    """Save a new name and the fields in `also`, but not the whole row, which may have changed since it was read.

    The form has checked the name, but somebody may have taken it since.
    """
    fields = [*also, *(_NAME_FIELDS if (name, is_drawn) != (user.name, user.has_drawn_name) else ())]
    old, user.name, user.has_drawn_name = user.name, name, is_drawn
    user.remember_name(old)
    try:
        with transaction.atomic():
            user.save(update_fields=fields if user.pk else None)
    except IntegrityError:
        raise Refused(str(NAME_TAKEN)) from None


def _free_drawn_name() -> str:
    while User.objects.filter(name_key=names.name_key(name := names.drawn_name())).exists():
        pass
    return name
