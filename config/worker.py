"""Celery's consumer, made quick to come back: its own waits grow to 30 seconds, during which no table moves."""

import logging
from typing import Any

from celery.worker import consumer
from celery.worker.state import maybe_shutdown

logger = logging.getLogger(__name__)


class Consumer(consumer.Consumer):
    def ensure_connected(self, conn: Any) -> Any:
        return conn.ensure_connection(
            lambda error, _: logger.warning("Redis cannot be reached: %s", error),
            interval_start=1,
            interval_step=0,
            callback=maybe_shutdown,
        )
