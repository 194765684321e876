"""The model of a name that is kept out of use."""

from django.db import models


class HeldName(models.Model):
    """A deleted account's name that nobody may choose yet. `accounts.held_names` says why."""

    mark = models.CharField(max_length=64, unique=True, help_text="A hash of the name, keyed by SECRET_KEY.")
    until = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"held name {self.pk}"
