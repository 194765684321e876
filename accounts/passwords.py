"""Checking and setting a user's password."""

import axes.utils
from django.contrib.auth import authenticate, update_session_auth_hash
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.models import User


def require_password(request: HttpRequest, *, user: User, password: str) -> None:
    """Check the password through the backends, so that wrong guesses count against the log-in's limit."""
    if not (checked := authenticate(request, username=user.name, password=password)):
        raise ValidationError(_("That is not your password."))
    if checked.password != user.password:
        # Django has hashed it afresh, more strongly, which would otherwise end this session.
        update_session_auth_hash(request, checked)


def set_password(*, user: User, password: str) -> None:
    """Set a new password. Wrong guesses at the old one are forgotten, or they would lock out the new one too."""
    user.set_password(password)
    user.save(update_fields=["password"])
    axes.utils.reset(username=user.name_key)
