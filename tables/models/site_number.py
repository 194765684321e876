"""The model of the site's number in exported hands."""

from django.db import models


class SiteNumber(models.Model):
    """A single row, drawn at random by its migration: what tells this site's exported hands from another's.

    Trackers take a number that they have seen for a hand or a tournament that they have already.
    """

    number = models.PositiveIntegerField(
        help_text="Six digits. Changing it makes trackers import hands twice."
    )
    last_earlier_table = models.BigIntegerField(help_text="The newest table's id when the number was drawn.")

    def __str__(self) -> str:
        return f"site {self.number}"

    def prefixed(self, pk: int) -> int:
        """The site's digits and then an id: 15 in all, which a spreadsheet or a script still holds exactly."""
        return self.number * 10**9 + pk
