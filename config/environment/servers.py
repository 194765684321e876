"""The settings for the database and Redis, or for doing without them."""

import re
import secrets
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ

from config.environment import variables as env
from config.environment.data_folder import DATABASE_FILE

APPLICATION = "fifthstreet"
"""How the name of each connection to PostgreSQL begins. By these `restore` sees the site's other processes."""


def database(data_dir: Path) -> dict[str, Any]:
    most_connections = env.whole_number("FIFTHSTREET_DATABASE_CONNECTIONS", 12, least=2, most=1000)
    if address := env.url("DATABASE_URL", "postgres", "postgresql"):
        return _postgresql(address, most_connections)
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_dir / DATABASE_FILE,
        # Each thread keeps its connection. A new one must read the whole schema again.
        "CONN_MAX_AGE": None,
        # SQLite's default, deferred transactions, fail rather than wait when two writers meet.
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL",
        },
    }


def _postgresql(address: str, most_connections: int) -> dict[str, Any]:
    config: dict[str, Any] = environ.Env.db_url_config(address)
    if not config["NAME"]:
        env.stop("DATABASE_URL must end in the database's name, as in postgresql://host/fifthstreet.")
    options = config.get("OPTIONS", {})
    config["OPTIONS"] = {
        "connect_timeout": 5,
        "application_name": f"{APPLICATION} {secrets.token_hex(4)}",
        **options,
        # A frozen process must not keep a table locked.
        "options": f"-c idle_in_transaction_session_timeout=8s {options.get('options', '')}".strip(),
        # The pool's own retries grow ever further apart. Giving up early has the next request try afresh.
        "pool": {"min_size": 1, "max_size": most_connections, "timeout": 5, "reconnect_timeout": 1.5},
    }
    # For a rehearsal's scratch database, on a server whose own default is another encoding.
    config["TEST"] = {"CHARSET": "UTF8", "TEMPLATE": "template0"}
    # No health check, a round trip for every action: the heartbeat and the sweep soon use up dead connections.
    return config


def redis_url() -> str:
    address = env.url("REDIS_URL", "redis", "rediss")
    if not re.fullmatch("/?[0-9]*", urlsplit(address).path):
        env.stop("REDIS_URL must end in a database's number, as in redis://127.0.0.1:6379/0.")
    return address


def channel_layer(redis_url: str) -> dict[str, Any]:
    if not redis_url:
        config = {"capacity": 1000, "group_expiry": 10**9}
        return {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": config}
    # Pub/sub ignores the database's number, so two sites on one Redis would get each other's cards and chat.
    prefix = f"fifthstreet{int(urlsplit(redis_url).path.strip('/') or 0)}"
    return {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [redis_url], "prefix": prefix},
    }


def broker_tls(redis_url: str) -> dict[str, Any] | None:
    """Celery's TLS options for Redis. Without them kombu would accept any certificate."""
    return {"ssl_cert_reqs": ssl.CERT_REQUIRED} if urlsplit(redis_url).scheme == "rediss" else None
