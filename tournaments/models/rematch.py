"""The model that ties a finished tournament to its rematch."""

from django.db import models


class Rematch(models.Model):
    """Its primary key is what makes one rematch of a tournament, however many ask for it at once."""

    of = models.OneToOneField("tournaments.Tournament", models.CASCADE, primary_key=True, related_name="+")
    tournament = models.OneToOneField("tournaments.Tournament", models.CASCADE, related_name="+")
    terms = models.TextField(help_text="Their fingerprint when it was opened. Its host may edit them since.")

    class Meta:
        verbose_name_plural = "rematches"

    def __str__(self) -> str:
        return f"rematch of tournament {self.pk}"
