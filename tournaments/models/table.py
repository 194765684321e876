"""The model that ties a table to its tournament."""

from django.db import models
from django.utils.translation import gettext as _


class TournamentTable(models.Model):
    tournament = models.ForeignKey("tournaments.Tournament", models.PROTECT, related_name="tables")
    table = models.OneToOneField("tables.Table", models.PROTECT, related_name="in_tournament")
    number = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="each_table_number_once")
        ]

    def __str__(self) -> str:
        return f"Table {self.number}"

    @property
    def title(self) -> str:
        """The table's title for a reader. `Table.title` has it in English, for exports and staff."""
        name = self.tournament.shown_name
        if self.tournament.most_players <= self.tournament.table_size:
            return name
        return _("Table {number} of {name}").format(number=self.number, name=name)
