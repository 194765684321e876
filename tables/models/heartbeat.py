"""The model of the heartbeat, by which the site notices an outage."""

from django.db import models


class Heartbeat(models.Model):
    """A single row: when each half of the site last showed that it was running."""

    webs = models.JSONField(default=dict, help_text="Each web process's last heartbeat, as a timestamp.")
    web_at = models.DateTimeField(help_text="The oldest of those.")
    sweep_at = models.DateTimeField()
    up_at = models.DateTimeField(help_text="The last moment at which both were.")
    rests_until = models.DateTimeField(null=True, help_text="While this is set, heartbeats are not stored.")
    resting_since = models.DateTimeField(null=True, help_text="Kept after a rest whose pulses were lost.")
    lock_timeout_at = models.DateTimeField(null=True, help_text="When a wake-up last gave up on a lock.")
    lock_timeouts_since = models.DateTimeField(null=True, help_text="The first of that run of timeouts.")

    class Meta:
        db_table = "tables_pulse"

    def __str__(self) -> str:
        return f"up at {self.up_at}"
