"""What this process counts, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2.5, 10)

SOCKETS = Gauge("fifthstreet_sockets", "Open WebSockets.")
COMMANDS = Histogram("fifthstreet_command_seconds", "From a table's message to its commit.", buckets=_SECONDS)
FAILED_WRITES = Counter("fifthstreet_failed_writes", "Messages that the database could not save.")
LOST_PUSHES = Counter("fifthstreet_lost_pushes", "Messages that the channel layer did not take.")
TIMER_DELAY = Histogram("fifthstreet_timer_delay_seconds", "How late deadlines fire.", buckets=_SECONDS)
OUTAGE_SECONDS = Counter("fifthstreet_outage_seconds", "Time given back to the clocks.")
