"""The model that ties a table to its tournament."""

from django.db import models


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
