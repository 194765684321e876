from typing import Any

from django.contrib.auth.backends import ModelBackend


class Backend(ModelBackend):
    """A suspended user is nobody to pages and sockets alike, and their sessions work again afterwards."""

    def user_can_authenticate(self, user: Any) -> bool:
        return bool(user.is_active and not user.is_suspended)
