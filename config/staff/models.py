"""The model of an audit's result."""

from django.db import models

from accounts import clock


class AuditRun(models.Model):
    ran_at = models.DateTimeField(default=clock.now)
    fault_count = models.PositiveIntegerField("faults")
    first_faults = models.JSONField(default=list)

    class Meta:
        verbose_name = "audit"
        default_permissions = ["add", "view"]

    def __str__(self) -> str:
        return f"Audit {self.pk}"
