from django.contrib.auth.hashers import PBKDF2PasswordHasher


class Quick(PBKDF2PasswordHasher):
    """The site's own algorithm, so that its processes can check these passwords, without the deliberate delay."""

    iterations = 1

    def must_update(self, encoded):
        return False
