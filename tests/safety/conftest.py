import sqlite3

import pytest
from django.db import connection

from accounts.plumbing.rate_limits import local_counts
from tests.safety.world import World


@pytest.fixture(autouse=True)
def fresh_rate_limits_and_quick_passwords(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    local_counts.clear()
    yield
    local_counts.clear()


@pytest.fixture(scope="session")
def built():
    """On SQLite, the first test's world and a copy of its database."""
    return []


@pytest.fixture
def world(committed_db, time, built):
    if connection.vendor != "sqlite":
        return World(time)
    connection.ensure_connection()
    if not built:
        built += World(time), sqlite3.connect(":memory:"), time.now
        connection.connection.backup(built[1])
    world, copy, time.now = built
    copy.backup(connection.connection)
    world.felt.time = time
    return world
