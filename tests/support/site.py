"""The site in processes of its own, on the database that the test sees too."""

import os
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection

from tests.support.databases import postgresql_url
from tests.support.forking import start_python
from tests.support.programs import eventually, free_port, is_listening, run, stop

ROOT = Path(__file__).parents[2]
QUICK = 0.15
"""Times the usual pauses between hands and before a bot's move."""


def manage(*arguments, **environment):
    environment = {**os.environ, "DJANGO_SETTINGS_MODULE": "config.settings", **environment}
    environment.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)
    return run_python("manage.py", *arguments, environment=environment)


def run_python(*arguments, environment):
    """To its end, with what it wrote."""
    with tempfile.TemporaryDirectory(prefix="fifthstreet-output-") as folder:
        out, errors = Path(folder, "out"), Path(folder, "errors")
        process = start_python(arguments, cwd=ROOT, environment=environment, stdout=out, stderr=errors)
        try:
            process.wait(220)
        finally:
            stop(process, signal.SIGKILL)
        return subprocess.CompletedProcess(arguments, process.returncode, out.read_text(), errors.read_text())


def procfile(name, port=0, **settings):
    """The arguments that make Python run that line, as a shell expands it."""
    environment = {"PATH": os.defpath, "PORT": str(port), **settings}
    lines = dict(line.split(": ", 1) for line in (ROOT / "Procfile").read_text().splitlines())
    program, *arguments = run("sh", "-c", f"printf '%s\\n' {lines[name]}", env=environment).splitlines()
    return [*(["manage.py"] if program == "fifthstreet" else ["-m", program]), *arguments]


class Site:
    def __init__(self, folder):
        self.log = folder / "site.log"
        self.processes = []
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "config.settings",
            "FIFTHSTREET_DATA": str(folder),
            "FIFTHSTREET_PACE": str(QUICK),
            "SECRET_KEY": settings.SECRET_KEY,
        }
        del self.environment["DJANGO_ALLOW_ASYNC_UNSAFE"]
        if connection.vendor == "postgresql":
            self.environment["DATABASE_URL"] = postgresql_url()

    def serve(self, **environment):
        """Keywords are settings, such as FIFTHSTREET_PACE=1."""
        self.environment |= {name: str(value) for name, value in environment.items()}
        self.start("manage.py", "serve", "--port", self.port, port=self.port)
        return self

    def start(self, *arguments, port=None, is_cold=False):
        """It is forked with the libraries already imported, unless it `is_cold`."""
        process = start_python(
            arguments,
            cwd=ROOT,
            environment=self.environment,
            stdout=self.log,
            stderr=self.log,
            is_cold=is_cold,
        )
        self.processes.append(process)
        if port:
            eventually(lambda: process.poll() is not None or is_listening(port), 60)
            assert process.poll() is None, self.log.read_text()
        return process

    @contextmanager
    def frozen(self):
        self.processes[0].send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.processes[0].send_signal(signal.SIGCONT)

    def stop(self, how=signal.SIGKILL):
        while self.processes:
            stop(self.processes.pop(), how)
