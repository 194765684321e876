"""The authentication backend. Stored sessions name it, so it cannot move."""

from typing import Any

from django.contrib.auth.backends import AllowAllUsersModelBackend, ModelBackend


class Backend(ModelBackend):
    """Django's model backend, except for barred users.

    A barred user can log in, but is nobody to pages and sockets alike until it is lifted.
    """

    def authenticate(self, request: Any, username: Any = None, password: Any = None, **kwargs: Any) -> Any:
        return AllowAllUsersModelBackend().authenticate(request, username, password, **kwargs)

    def user_can_authenticate(self, user: Any) -> bool:
        return bool(user.is_active and not user.is_suspended)
