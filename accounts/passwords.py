import axes.utils

from accounts.models import User


def set_password(*, user: User, password: str) -> None:
    """Wrong guesses at the old one are forgotten, or they would lock out the new one too."""
    user.set_password(password)
    user.save(update_fields=["password"])
    axes.utils.reset(username=user.name_key)
