"""The `serve` command: the whole site in one process, with Daphne, and Celery's worker and beat in threads."""

import errno
import os
import signal
import socket
import sqlite3
import sys
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any, NoReturn

from celery.beat import Service
from channels.routing import get_default_application
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, connection

from accounts.models import User
from config.backups import wal
from config.celery import app
from config.environment.folder_lock import folder_lock
from config.management.command_line import command_line
from config.startup import event_loop, process
from config.startup.upkeep import OneProcessScheduler
from tables.play import heartbeat

MAX_FRAME_BYTES = 16 * 1024
MAX_MESSAGE_BYTES = 256 * 1024
"""Daphne holds what it sends to this limit too, and a whole table has to fit."""
MAX_LAG_SECONDS = 15
"""A reader who is this far behind answers a ping too late, and is dropped."""


class Command(BaseCommand):
    help = "Run the whole site. It needs no other server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default=settings.BIND_ADDRESS, help="0.0.0.0 lets your network in")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        # The database holds the decks of the hands under way, and the folder may be one that others can read.
        os.umask(0o077)
        with folder_lock(advice="Stop that one, or set FIFTHSTREET_DATA to another folder."):
            process.require_secret_key()
            self._run(host, _free_port(host, port))
            self._exit()

    def _run(self, host: str, port: int) -> None:
        call_command("migrate", verbosity=0, interactive=False)
        needs_administrator = not User.objects.filter(is_superuser=True).exists()
        connection.close()

        settings.LISTEN_HOST = host
        # Only now: loading it starts the heartbeat, which needs the tables.
        application = get_default_application()

        # Those three are for talking to other workers.
        alone = {"without_heartbeat": True, "without_gossip": True, "without_mingle": True}
        worker = app.WorkController(app=app, hostname=f"serve@{os.getpid()}", use_eventloop=False, **alone)
        (working := Thread(target=worker.start, name="worker", daemon=True)).start()
        beat = Service(app, scheduler_cls=partial(OneProcessScheduler, worker=working))
        Thread(target=beat.start, name="beat", daemon=True).start()
        event_loop.current().call_soon(
            lambda: self._announce(host, port, needs_administrator=needs_administrator)
        )
        _stop_when_the_terminal_closes()
        Server(
            application,
            endpoints=build_endpoint_description_strings(host=host, port=port),
            ping_timeout=MAX_LAG_SECONDS,
            websocket_max_message_size=MAX_MESSAGE_BYTES,
            websocket_max_frame_size=MAX_FRAME_BYTES,
        ).run()

    def _exit(self) -> NoReturn:
        """Exit at once. The database is the truth, and Celery's threads would only hold up the exit."""
        with ExitStack() as until_the_end:
            # Whatever fails, such as writing to a terminal that has gone, the process ends.
            try:
                # The next start then knows to the second how long the site was down.
                if heartbeat.rests_until():
                    with suppress(DatabaseError):
                        heartbeat.end_rest()
                if connection.vendor == "sqlite":
                    file = Path(connection.settings_dict["NAME"])
                    until_the_end.enter_context(wal.checkpointed(file))
            except (sqlite3.Error, OSError) as error:
                self.stderr.write(f"Part of the site is still in {wal.log_of(file)}, so keep that: {error}.")
            finally:
                with suppress(OSError):
                    sys.stdout.flush()
                os._exit(0)

    def _announce(self, host: str, port: int, *, needs_administrator: bool) -> None:
        shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
        behind = f", behind {settings.SITE_URL}" if settings.SITE_URL else ""
        self.stdout.write(f"Fifth Street is running at http://{shown}:{port}/{behind}")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}. Press Ctrl+C to stop.")
        if needs_administrator:
            self.stdout.write(f"To create the first administrator: {command_line('createsuperuser')}")
        self.stdout.flush()


def _stop_when_the_terminal_closes() -> None:
    """Stop on SIGHUP as cleanly as on Ctrl+C. Under `nohup` the signal stays ignored."""
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _free_port(host: str, port: int) -> int:
    """Check that the port is free. Daphne would only log one that is taken, and exit as if all were well."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        # Bound but not listening, or whoever waits for the site to start would take this for it.
        with socket.socket(family) as probe:
            if os.name == "posix":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
            return int(probe.getsockname()[1])
    except (OSError, OverflowError) as error:
        is_host = isinstance(error, socket.gaierror) or getattr(error, "errno", 0) == errno.EADDRNOTAVAIL
        advice = "Use an address of this computer, or 0.0.0.0 for all" if is_host else "Try another port"
        cause = getattr(error, "strerror", None) or "a port is from 0 to 65535"
        raise CommandError(f"Cannot listen on {host} port {port}: {cause}. {advice}.") from error
