"""What `backup` and `restore` take, refuse and keep. tests/processes/test_backups.py plays on afterwards."""

import json
import shutil
import sqlite3
from contextlib import closing
from io import StringIO
from pathlib import Path
from threading import Event, Thread
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import F

from accounts.clubs import closing as club_closing
from accounts.models import Transfer, User, Wallet
from config.backups import in_use, postgresql
from config.backups.archive import MANIFEST_FILE
from tables.models import Table
from tables.play import heartbeat
from tests.safety.clubs.table import PARTS
from tests.safety.clubs.world import ClubWorld
from tests.safety.test_stored_site import unpack
from tests.safety.world import everything
from tests.support.vocabulary import person

RELEASE_1 = Path(__file__).parents[1] / "safety/stored_site.sql.gz"
SQLITE = pytest.param("sqlite", marks=pytest.mark.once)
ON_BOTH = pytest.mark.parametrize(
    "database", [SQLITE, pytest.param("postgresql", marks=pytest.mark.postgresql)]
)
QUICKLY_ON_SQLITE = pytest.mark.parametrize(
    "database", [SQLITE, pytest.param("postgresql", marks=[pytest.mark.postgresql, pytest.mark.exhaustive])]
)
"""A restore on PostgreSQL runs every migration, which takes a couple of seconds."""


@pytest.fixture
def folder(committed_db, tmp_path, settings, monkeypatch):
    settings.DATA_DIR = tmp_path
    (tmp_path / "secret-key").write_text(settings.SECRET_KEY)
    monkeypatch.setattr(in_use, "WATCH_SECONDS", 0.1)
    return tmp_path


def run(*arguments, stderr=None):
    call_command(*arguments, "--json", stdout=(out := StringIO()), stderr=stderr)
    return json.loads(out.getvalue())


def names():
    return set(User.objects.values_list("name", flat=True))


@pytest.fixture
def backup(folder):
    """Of a site with Zoë, which Ben has joined since."""
    person("Zoë")
    run("backup", file := folder / "site.zip")
    person("Ben")
    return file


def rewritten(file, **changes):
    """A sound zip, with members changed by these functions."""
    with ZipFile(file) as old, ZipFile(file.with_name("rewritten.zip"), "w") as new:
        for name in old.namelist():
            change = changes.get("manifest" if name == MANIFEST_FILE else name.partition(".")[0], bytes)
            new.writestr(name, change(old.read(name)))
    return new.filename


def with_fields(**changes):
    def change(text):
        fields = json.loads(text)
        return json.dumps(fields | {name: fields[name] + more for name, more in changes.items()})

    return change


@pytest.fixture
def old_folder(tmp_path):
    """Release 1's way to back up: a copy of the data folder, with part of the site still in the log."""
    (copy := tmp_path / "copy").mkdir()
    (running := tmp_path / "running").mkdir()
    (running / "secret-key").write_text("the old key")
    with closing(sqlite3.connect(running / "fifthstreet.sqlite3", isolation_level=None)) as database:
        unpack(RELEASE_1, database)
        database.execute("PRAGMA journal_mode=WAL")
        database.execute("UPDATE accounts_user SET email = 'in@the.log' WHERE name = 'Ada'")
        shutil.copytree(running, copy, dirs_exist_ok=True)
    return copy


def test_a_bad_file_is_refused_with_its_cause_and_nothing_changes(backup, folder):
    whole, bad = backup.read_bytes(), folder / "bad"
    with ZipFile(backup) as archive:
        largest = max(archive.infolist(), key=lambda member: member.compress_size)
    flipped = bytearray(whole)
    flipped[largest.header_offset + largest.compress_size // 2] ^= 1
    with ZipFile(folder / "photos.zip", "w") as photos:
        photos.writestr("cat.jpg", "")
    for content, cause in [
        (b"", "is damaged, or is not a backup"),
        (whole[: len(whole) // 2], "is damaged: "),
        (flipped, "is damaged: "),
        (b"SQLite format 3\0" + b"\xff" * 5000, "is damaged: "),
        (b"PGDMP\1", "with pg_restore"),
        ((folder / "photos.zip").read_bytes(), "is not a backup"),
    ]:
        bad.write_bytes(content)
        with pytest.raises(CommandError, match=cause):
            run("restore", bad)
    with pytest.raises(CommandError, match="No such file"):
        run("restore", folder / "missing.zip")
    for later in (with_fields(format=1), with_fields(migrations=[["tables", "9999_clubs"]])):
        with pytest.raises(CommandError, match="from a later release"):
            run("restore", rewritten(backup, manifest=later))
    assert names() == {"Zoë", "Ben"}
    assert not [*folder.glob("before-restore*"), *folder.glob(".*")]


@QUICKLY_ON_SQLITE
def test_what_a_restore_replaces_can_be_restored_key_and_all(database, backup, folder, settings):
    key = settings.SECRET_KEY
    (folder / "secret-key").write_text("a newer key")
    settings.SECRET_KEY = "a newer key"
    kept = run("restore", backup)["kept"]
    assert names() == {"Zoë"} and (folder / "secret-key").read_text() == key
    assert person("Cy").pk > User.objects.get(name="Zoë").pk
    with pytest.raises(DatabaseError, match="append-only"), transaction.atomic():
        Transfer.objects.update(amount=1)

    assert run("restore", kept)["kept"] != kept
    assert names() == {"Zoë", "Ben"} and (folder / "secret-key").read_text() == "a newer key"


@ON_BOTH
@pytest.mark.exhaustive
def test_a_club_with_one_of_everything_comes_back_row_for_row(database, folder, time):
    world = ClubWorld(time, *PARTS)
    before = everything()
    run("backup", file := folder / "site.zip")
    club_closing.delete(club_id=world.club.pk)
    assert run("restore", file)["faults"] == []
    assert [name for name, rows in everything().items() if rows != before[name]] in (
        [],
        ["django_migrations"],
    )


@pytest.mark.exhaustive(but=["sqlite"])
@ON_BOTH
def test_a_copy_of_an_earlier_releases_data_folder_is_restored_and_migrated(database, folder, old_folder):
    before = {file.name: file.read_bytes() for file in old_folder.iterdir()}
    assert run("restore", old_folder)["faults"] == []
    assert User.objects.get(name="Ada").email == "in@the.log"
    assert all(table.hand_number for table in Table.objects.filter(host__name="Ada"))
    assert (folder / "secret-key").read_text() == "the old key"
    assert {file.name: file.read_bytes() for file in old_folder.iterdir()} == before
    call_command("migrate", "--check")


@QUICKLY_ON_SQLITE
def test_a_database_that_is_not_yet_migrated_is_backed_up_and_comes_back_migrated(database, folder):
    person("Zoë")
    MigrationExecutor(connection).migrate([("sessions", None)])
    run("backup", file := folder / "earlier.zip")
    assert run("restore", file)["faults"] == []
    assert names() == {"Zoë"} and "django_session" in connection.introspection.table_names()


def test_a_process_that_holds_no_lock_is_known_by_its_heartbeat(backup, monkeypatch):
    monkeypatch.setattr(in_use, "WATCH_SECONDS", 30)
    heartbeat.beat("sweep_at")
    is_over = Event()

    def sweep():
        while not is_over.wait(0.05):
            heartbeat.beat("sweep_at")
        connection.close()

    (thread := Thread(target=sweep)).start()
    try:
        with pytest.raises(CommandError, match="still running"):
            run("restore", backup)
    finally:
        is_over.set()
        thread.join()
    assert names() == {"Zoë", "Ben"}


@pytest.mark.once
def test_a_damaged_database_is_not_backed_up_and_is_kept_as_it_is_when_restored_over(
    backup, folder, settings
):
    with connection.cursor() as cursor:
        (page,) = cursor.execute("SELECT rootpage FROM sqlite_master WHERE name = 'tables_table'").fetchone()
    connection.close()
    good, database = backup.read_bytes(), folder / "fifthstreet.sqlite3"
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    damaged = database.read_bytes()
    with pytest.raises((CommandError, DatabaseError), match=r"damaged|malformed"):
        run("backup", backup)
    assert backup.read_bytes() == good and not list(folder.glob(".*"))

    (folder / "secret-key").write_text("")
    settings.SECRET_KEY = ""
    kept = Path(run("restore", backup)["kept"])
    assert (kept / database.name).read_bytes() == damaged
    assert names() == {"Zoë"} and (folder / "secret-key").read_text()


@pytest.mark.once
def test_backup_replaces_only_a_backup(backup, folder):
    for file in (folder / "fifthstreet.sqlite3", folder / "secret-key", folder):
        with pytest.raises(CommandError, match="exists, and is not a backup"):
            run("backup", file)
    with pytest.raises(CommandError, match=r"Cannot write .*No such file"):
        run("backup", folder / "missing/site.zip")
    run("backup", backup)
    run("restore", backup)
    assert names() == {"Zoë", "Ben"}


@pytest.mark.once
def test_backup_says_when_it_was_given_the_wrong_folder(folder, monkeypatch):
    connection.close()
    with monkeypatch.context() as patched, pytest.raises(CommandError, match="There is no site in"):
        patched.setitem(connection.settings_dict, "NAME", folder / "none.sqlite3")
        run("backup", folder / "site.zip")
    assert not (folder / "site.zip").exists() and not (folder / "none.sqlite3").exists()


@pytest.mark.once
def test_restore_warns_of_another_key_and_of_an_audit_that_is_not_clean(backup, folder, monkeypatch):
    Wallet.objects.filter(user__name="Ben").update(balance=F("balance") + 1)
    run("backup", faulty := folder / "faulty.zip")
    with pytest.raises(CommandError, match="restored, but its audit is not clean"):
        run("restore", faulty)
    monkeypatch.setenv("SECRET_KEY", "another")
    run("restore", backup, stderr=(warnings := StringIO()))
    assert "SECRET_KEY is not the backup's key" in warnings.getvalue()


@pytest.mark.once
def test_a_backup_from_postgresql_asks_for_its_database(backup):
    def relabel(text):
        return json.dumps(json.loads(text) | {"database": "postgresql"})

    with pytest.raises(CommandError, match="Set DATABASE_URL"):
        run("restore", rewritten(backup, manifest=relabel))


@pytest.mark.postgresql
@pytest.mark.exhaustive
def test_a_restore_that_fails_half_way_leaves_the_site_as_it_was(backup):
    with pytest.raises(DatabaseError, match="foreign key"):
        run("restore", rewritten(backup, accounts_user=lambda rows: b""))
    assert names() == {"Zoë", "Ben"}


@pytest.mark.postgresql
@pytest.mark.exhaustive
def test_what_is_committed_during_a_backup_is_left_out_of_every_table(folder, monkeypatch):
    def join_between_two_tables(progress):
        if progress == "Copying accounts_user":
            (thread := Thread(target=lambda: (person("Ben"), connection.close()))).start()
            thread.join()

    person("Zoë")
    with monkeypatch.context() as patched:
        patched.setattr(postgresql, "show_progress", join_between_two_tables)
        run("backup", file := folder / "site.zip")
    assert names() == {"Zoë", "Ben"}
    assert run("restore", file)["faults"] == [] and names() == {"Zoë"}
