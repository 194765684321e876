"""Serving a process's metrics on a port of their own, which the public proxy never sees."""

from collections.abc import Iterator

from django.conf import settings
from django.db import DatabaseError, connection
from prometheus_client import REGISTRY, start_http_server
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from accounts import clock
from accounts.plumbing import wake_ups
from config.environment.variables import stop
from tables.models import Seat, Table
from tables.play import heartbeat
from tournaments.models import Tournament


class SiteFigures(Collector):
    """A Prometheus collector of figures about the whole site, so every process gives the same ones."""

    def describe(self) -> list[GaugeMetricFamily]:
        return []

    def collect(self) -> Iterator[GaugeMetricFamily]:
        try:
            figures = {("database_up", "Whether the database answers."): 1, **_figures()}
        except DatabaseError:
            figures = {("database_up", "Whether the database answers."): 0}
        finally:
            connection.close()
        for (name, meaning), value in figures.items():
            yield GaugeMetricFamily(f"fifthstreet_{name}", meaning, value)


def _figures() -> dict[tuple[str, str], int]:
    running = Table.objects.filter(status=Table.Status.OPEN)
    return {
        ("timers_up", "Whether deadlines fire."): heartbeat.is_up(),
        ("players", "People in seats."): Seat.objects.filter(left_at=None, user__isnull=False).count(),
        ("tables", "Open tables."): running.count(),
        ("overdue_tables", "Tables whose deadline passed over a second ago."): running.filter(
            due_at__lt=clock.now() - wake_ups.SWEEP_GRACE
        ).count(),
        ("faulty_tables", "Tables paused by an error."): Table.objects.filter(
            status=Table.Status.FAULTY
        ).count(),
        ("tournaments", "Running tournaments."): Tournament.objects.filter(
            status=Tournament.Status.RUNNING
        ).count(),
    }


def serve() -> None:
    if not settings.METRICS_ADDRESS:
        return
    host, port = settings.METRICS_ADDRESS
    try:
        start_http_server(port, host)
    except OSError as error:
        stop(
            f"FIFTHSTREET_METRICS: cannot listen on {host} port {port}: {error}. Each process needs its own."
        )
    REGISTRY.register(SiteFigures())
