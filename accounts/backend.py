"""The authentication backend. Stored sessions name it, so it cannot move."""

from typing import Any

from django.contrib.auth import get_user_model
from django.contrib.auth.backends import AllowAllUsersModelBackend, ModelBackend
from django.db.models import QuerySet

from accounts.plumbing.compiled import compiled


@compiled
def _user(pk: int) -> QuerySet[Any]:
    return get_user_model().objects.filter(pk=pk)


class Backend(ModelBackend):
    """Django's model backend, except for barred users.

    A barred user can log in, but is nobody to pages and sockets alike until it is lifted.
    """

    def authenticate(self, request: Any, username: Any = None, password: Any = None, **kwargs: Any) -> Any:
        return AllowAllUsersModelBackend().authenticate(request, username, password, **kwargs)

    def get_user(self, user_id: Any) -> Any:
        return next(filter(self.user_can_authenticate, _user(int(user_id))), None)

    def user_can_authenticate(self, user: Any) -> bool:
        return bool(user.is_active and not user.is_suspended)
