from django.db import models


class Happening(models.Model):
    """A line of a tournament's log, which its players can read."""

    tournament = models.ForeignKey("tournaments.Tournament", models.PROTECT, related_name="happenings")
    at = models.DateTimeField()
    text = models.CharField(max_length=300)
    director = models.ForeignKey("accounts.User", models.PROTECT, null=True, related_name="+")

    def __str__(self) -> str:
        return self.text
