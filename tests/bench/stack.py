"""A whole site on loopback for a benchmark: the Procfile's processes on PostgreSQL and Redis, or plain `serve`."""

import logging
import os
import resource
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import django
import psutil
from django.core.management import call_command

from accounts import clock
from tests.support.programs import PostgreSQL, Redis, eventually, free_port, is_listening
from tests.support.site import ROOT, procfile
from tests.support.system_clock import SystemClock


class Program:
    """One of the site's own processes."""

    def __init__(self, arguments, log, port=None):
        self.arguments, self.log, self.port = arguments, log, port
        self.process = None

    def launch(self):
        with self.log.open("a") as log:
            command = [sys.executable, *self.arguments]
            self.process = subprocess.Popen(command, cwd=ROOT, stdout=log, stderr=log)

    def wait_until_ready(self):
        if self.port:
            eventually(lambda: self.process.poll() is not None or is_listening(self.port), 60)
        assert self.process.poll() is None, self.log.read_text()

    def start(self):
        self.launch()
        self.wait_until_ready()


def family(program):
    parent = psutil.Process(program.process.pid)
    return [parent, *parent.children(recursive=True)]


def send(program, number):
    for process in family(program):
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def kill(program):
    if getattr(program, "process", None) and program.process.poll() is None:
        # Stopped first, so that it starts no child while its children are being listed.
        program.process.send_signal(signal.SIGSTOP)
        members = family(program)
        send(program, signal.SIGKILL)
        program.process.wait()
        psutil.wait_procs(members, timeout=5)


def cpu_seconds(programs):
    """Of their children too, living or ended."""
    return sum(sum(process.cpu_times()[:4]) for program in programs for process in family(program))


def memory_bytes(programs):
    return sum(process.memory_info().rss for program in programs for process in family(program))


class Stack:
    def __init__(self, folder, database_folder, *, webs, workers):
        """With no `webs`, it is `serve` alone."""
        self.log = folder / "site.log"
        self.ports = [free_port() for _ in range(webs or 1)]
        self.servers, self.background = [], []
        if webs:
            self.postgresql, self.redis = PostgreSQL(database_folder, is_durable=True), Redis()
            self.servers = [self.postgresql, self.redis]
            self.webs = [Program(procfile("web", port), self.log, port) for port in self.ports]
            self.workers = [Program(procfile("worker"), self.log) for _ in range(workers)]
            self.beat = Program(procfile("beat"), self.log)
            self.background = [*self.workers, self.beat]
        else:
            (port,) = self.ports
            self.webs = [Program(["manage.py", "serve", "--port", str(port)], self.log, port)]
        self.programs = [*self.webs, *self.background]

    def by_name(self):
        if not self.servers:
            return {"serve": self.webs}
        ours = {"webs": self.webs, "workers": self.workers, "beat": [self.beat]}
        return ours | {"postgresql": [self.postgresql], "redis": [self.redis]}

    def pids(self):
        return {name: [each.process.pid for each in programs] for name, programs in self.by_name().items()}

    def last_of_log(self):
        return "".join(line[:300].rstrip() + "\n" for line in self.log.open() if line[:1].isdigit())[-4000:]

    def start_programs(self):
        for program in self.programs:
            program.launch()
        for program in self.programs:
            program.wait_until_ready()


@contextmanager
def prepared(*, webs=2, workers=1, has_false_clock=False, **settings):
    """A migrated, empty site whose own programs have not started. This process becomes a Django client of it."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
    with ExitStack() as cleaning:
        folder, database_folder = (
            Path(cleaning.enter_context(tempfile.TemporaryDirectory(prefix="fifthstreet-bench-")))
            for _ in range(2)
        )
        stack = Stack(folder, database_folder, webs=webs, workers=workers)
        for program in (*stack.servers, *stack.programs):
            cleaning.callback(kill, program)
        for name in [name for name in os.environ if name.startswith("FIFTHSTREET_")]:
            del os.environ[name]
        os.environ.update(
            DJANGO_SETTINGS_MODULE="config.settings",
            FIFTHSTREET_DATA=str(folder),
            DATABASE_URL=stack.postgresql.url if webs else "",
            REDIS_URL=stack.redis.url if webs else "",
            **{name: str(value) for name, value in settings.items()},
        )
        if has_false_clock:
            stack.clock = SystemClock(folder)
            os.environ.update(stack.clock.environment)
            cleaning.enter_context(clock.replaced_by(stack.clock.now))
        for server in stack.servers:
            server.start()
        django.setup()
        logging.getLogger("psycopg").setLevel(logging.ERROR)
        call_command("migrate", verbosity=0)
        yield stack
