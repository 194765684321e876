"""Python processes forked from one that has imported the libraries. Each still reads its own settings."""

import gc
import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
from contextlib import suppress

_SERVER = multiprocessing.get_context("forkserver")
_SERVER.set_forkserver_preload(["tests.support.preloaded", __name__])


def start_python(arguments, *, cwd, environment, stdout, stderr, is_cold=False):
    """As `python *arguments` would, adding to the files at `stdout` and `stderr`.

    A new interpreter starts if it `is_cold`, or if a variable is given that Python reads only as it starts.
    """
    arguments = list(map(str, arguments))
    if not is_cold and all(os.environ.get(k) == v for k, v in environment.items() if k.startswith("PYTHON")):
        return Fork(arguments, cwd, environment, stdout, stderr)
    with stdout.open("a") as out, stderr.open("a") as errors:
        return subprocess.Popen(
            [sys.executable, *arguments], cwd=cwd, env=environment, stdout=out, stderr=errors
        )


class Fork:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, cwd, environment, stdout, stderr):
        stdout.touch()
        stderr.touch()
        self.args = arguments
        self._process = _SERVER.Process(target=_run, args=(arguments, cwd, environment, stdout, stderr))
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(arguments, cwd, environment, stdout, stderr):
    for descriptor, path in ((1, stdout), (2, stderr)):
        with path.open("a") as file:
            os.dup2(file.fileno(), descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    # As the site does once it has started: what is being loaded is no garbage.
    gc.set_threshold(10_000, 10, 10)
    match arguments:
        case ["-m", module, *rest]:
            sys.argv = [module, *rest]
            runpy.run_module(module, run_name="__main__", alter_sys=True)
        case ["-c", code, *rest]:
            sys.argv = ["-c", *rest]
            exec(code, {"__name__": "__main__"})
        case [script, *_]:
            sys.argv = arguments
            runpy.run_path(script, run_name="__main__")
