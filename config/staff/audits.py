"""Keeping what each audit found, for the admin's front page."""

from config.staff.models import AuditRun

MAX_FAULTS_KEPT = 100


def record(faults: list[str]) -> AuditRun:
    return AuditRun.objects.create(fault_count=len(faults), first_faults=faults[:MAX_FAULTS_KEPT])


def verdict(run: AuditRun) -> str:
    if count := run.fault_count:
        return f"The audit found {count:,} fault{'s' * (count > 1)}."
    return "Every credit and chip is accounted for."
