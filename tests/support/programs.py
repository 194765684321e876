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


def require(program, package, folders=()):
    """The program's path. Without it the test is skipped, or in CI fails."""
    for place in (*folders, None):
        if found := shutil.which(program, path=place):
            return found
    message = f"{program} is not installed. On Debian: sudo apt-get install {package}"
    return pytest.fail(message) if os.environ.get("CI") else pytest.skip(message)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(condition, seconds=30):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Still not true after {seconds} s."
        time.sleep(0.05)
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


@contextmanager
def postgresql():
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    programs = Path(require("initdb", "postgresql", debians)).resolve().parent
    # PostgreSQL refuses to run as root.
    owner = {"user": "nobody", "cwd": "/"} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory(prefix="fifthstreet-postgresql-") as folder:
        if owner:
            shutil.chown(folder, "nobody")
        create = [
            programs / "initdb",
            "-D",
            folder,
            "-U",
            "postgres",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "-N",
        ]
        subprocess.run(create, check=True, capture_output=True, **owner)
        port = free_port()
        run = [programs / "postgres", "-D", folder, "-p", str(port), "-h", "127.0.0.1", "-k", "", "-F"]
        server = subprocess.Popen(run, stderr=subprocess.DEVNULL, **owner)
        try:
            eventually(lambda: _answers(port))
            yield port
        finally:
            stop(server, signal.SIGQUIT)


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


@contextmanager
def redis():
    program, port = require("redis-server", "redis-server"), free_port()
    server = subprocess.Popen(
        [program, "--port", str(port), "--bind", "127.0.0.1", "--save", ""], stdout=subprocess.DEVNULL
    )
    try:
        eventually(lambda: is_listening(port))
        yield f"redis://127.0.0.1:{port}/0"
    finally:
        stop(server)
