from django.db import models


class Pulse(models.Model):
    """A single row: when each half of the site last showed that it was running."""

    web_at = models.DateTimeField()
    sweep_at = models.DateTimeField()
    up_at = models.DateTimeField(help_text="The last moment at which both were.")

    def __str__(self) -> str:
        return f"up at {self.up_at}"
