"""The tests' databases: migrated once in a run, and from then on copied."""

import sqlite3
from contextlib import closing, contextmanager
from uuid import uuid4

from django.db import connection
from filelock import FileLock

from tests.support.programs import administer, postgresql_program, run


def create(shared_folder):
    """This worker's own. The first worker migrates, and leaves the result in `shared_folder` for the others."""
    migrated, database = shared_folder / "migrated", connection.settings_dict
    with FileLock(shared_folder / "migrating"):
        if is_first := not migrated.exists():
            connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
            connection.close()
            _save(migrated)
    if not is_first:
        _load(migrated)
    if connection.vendor == "postgresql":
        administer(database["PORT"], f"CREATE DATABASE pristine TEMPLATE {database['NAME']}")


@contextmanager
def own_copy(folder):
    """Django's connection is to a new database until the block ends."""
    database = connection.settings_dict
    shared = database["NAME"]
    connection.close()
    if connection.vendor == "postgresql":
        database["NAME"] = f"test_{uuid4().hex}"
        administer(database["PORT"], f"CREATE DATABASE {database['NAME']} TEMPLATE pristine")
    else:
        database["NAME"] = str(folder / "fifthstreet.sqlite3")
        _copy_sqlite(shared, database["NAME"])
    try:
        yield
    finally:
        connection.close()
        if connection.vendor == "postgresql":
            administer(database["PORT"], f"DROP DATABASE {database['NAME']} WITH (FORCE)")
        database["NAME"] = shared


def postgresql_url():
    return "postgresql://postgres@127.0.0.1:{PORT}/{NAME}".format(**connection.settings_dict)


def _save(file):
    if connection.vendor == "postgresql":
        run(postgresql_program("pg_dump"), "--format", "custom", "--file", file, postgresql_url())
    else:
        _copy_sqlite(connection.settings_dict["NAME"], file)


def _load(file):
    database = connection.settings_dict
    if connection.vendor == "postgresql":
        database["NAME"] = f"test_{database['NAME']}"
        administer(database["PORT"], f"CREATE DATABASE {database['NAME']}")
        run(postgresql_program("pg_restore"), "--dbname", postgresql_url(), file)
    else:
        database["NAME"] = database["TEST"]["NAME"]
        _copy_sqlite(file, database["NAME"])


def _copy_sqlite(source, target):
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        copy.execute("PRAGMA synchronous=OFF")
        original.backup(copy)
