"""A scratch copy of the site, from which nothing reaches the real one."""

import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import connection
from django.test import override_settings

SECONDS_AN_ACTION = 3


@contextmanager
def scratch_site() -> Iterator[None]:
    """Use a scratch database for the block. With DATABASE_URL set, it is a new one on that server."""
    private_layer = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    with (
        tempfile.TemporaryDirectory() as folder,
        override_settings(
            CHANNEL_LAYERS=private_layer, QUEUES_WAKE_UPS=False, BOT_SECONDS=SECONDS_AN_ACTION, PACE=1
        ),
    ):
        database = connection.settings_dict
        real_name = database["NAME"]
        if connection.vendor == "sqlite":
            database["TEST"]["NAME"] = str(Path(folder, "rehearsal.sqlite3"))
            database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
        else:
            database["TEST"]["NAME"] = f"rehearsal_{secrets.token_hex(4)}"
        connection.creation.create_test_db(verbosity=0)
        try:
            yield
        finally:
            connection.creation.destroy_test_db(real_name, verbosity=0)
