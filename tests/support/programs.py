"""The real programs that the tests run: found, started on loopback, and stopped by their ids."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

THROWAWAY = ["-F", "--full-page-writes=off", "--autovacuum=off", "--jit=off"]
"""Options for a PostgreSQL whose few rows need not outlast a crash."""


def require(program, package, folders=()):
    """The program's path. Without it the test is skipped, or in CI fails."""
    for place in (*folders, None):
        if found := shutil.which(program, path=place):
            return found
    message = f"{program} is not installed. On Debian: sudo apt-get install {package}"
    return pytest.fail(message) if os.environ.get("CI") else pytest.skip(message)


def chromium_program():
    """Its headless shell draws the same pages with about half the CPU."""
    return shutil.which("chromium-headless-shell") or require("chromium", "chromium")


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def free_port():
    """It is left in TIME_WAIT, so for a minute the system gives it to no other test. A server can bind it."""
    with socket.create_server(("127.0.0.1", 0)) as probe, socket.create_connection(probe.getsockname()):
        probe.accept()[0].close()
        return probe.getsockname()[1]


def eventually(condition, seconds=30):
    """The first true value of `condition()`."""
    deadline, pause = time.monotonic() + seconds, 0.005
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Still not true after {seconds} s."
        time.sleep(pause := min(0.05, 1.5 * pause))
    return value


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def stop(process, how=signal.SIGTERM):
    process.send_signal(how)
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def postgresql_program(name):
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return Path(require("initdb", "postgresql", debians)).resolve().parent / name


class PostgreSQL:
    """A server of its own in `folder`. Unless it `is_durable`, a commit does not wait for the disk."""

    def __init__(self, folder, *, is_durable=False):
        # PostgreSQL refuses to run as root.
        self.owner = {"user": "nobody", "cwd": "/"} if os.geteuid() == 0 else {}
        if self.owner:
            shutil.chown(folder, "nobody")
        options = ["-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]
        create = [postgresql_program("initdb"), "-D", folder, *options]
        subprocess.run(create, check=True, capture_output=True, **self.owner)
        self.port = free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        self.command = [postgresql_program("postgres"), "-D", folder, "-p", str(self.port)]
        self.command += ["-h", "127.0.0.1", "-k", "", *([] if is_durable else THROWAWAY)]

    def start(self):
        self.process = subprocess.Popen(self.command, stderr=subprocess.DEVNULL, **self.owner)
        eventually(lambda: _answers(self.port), 60)


@contextmanager
def postgresql():
    with tempfile.TemporaryDirectory(prefix="fifthstreet-postgresql-") as folder:
        server = PostgreSQL(folder)
        try:
            server.start()
            yield server.port
        finally:
            stop(server.process, signal.SIGQUIT)


def administer(port, *statements):
    with psycopg.connect(host="127.0.0.1", port=port, user="postgres", autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


def _answers(port):
    try:
        administer(port)
    except psycopg.OperationalError:
        return False
    return True


class Redis:
    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.command = [require("redis-server", "redis-server"), "--port", str(self.port)]
        self.command += ["--bind", "127.0.0.1", "--save", ""]

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL)
        eventually(lambda: is_listening(self.port))


@contextmanager
def redis():
    server = Redis()
    try:
        server.start()
        yield server.url
    finally:
        stop(server.process)
