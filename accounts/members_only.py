"""The error of a view that is asked for a club's game by somebody who may not see it."""

from django.core.exceptions import PermissionDenied


class MembersOnly(PermissionDenied):
    """`config.guards.members_only` answers it with a page that names nothing."""
