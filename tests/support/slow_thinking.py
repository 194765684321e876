"""Runs one of the site's programs with experts and reviews that think until a test lets them go on.

python -m tests.support.slow_thinking manage.py serve
"""

import os
import runpy
import sys
import time
from functools import wraps
from pathlib import Path
from uuid import uuid4

from engine.bots import player
from engine.bots.styles import Style
from engine.coach import review


class Gate:
    """Holds whoever comes to it, in any process, for as long as it is shut."""

    def __init__(self, folder, name):
        self.folder = Path(folder, name)
        self.folder.mkdir(exist_ok=True)
        self._bar = self.folder / "bar"

    def shut(self):
        self._bar.touch()

    def open(self):
        self._bar.unlink()

    @property
    def held(self):
        return len(list(self.folder.glob("held-*")))

    def pass_through(self):
        (sign := self.folder / f"held-{uuid4()}").touch()
        while self._bar.exists():
            time.sleep(0.02)
        sign.unlink()


def _behind(gate, function, when=lambda *args: True):
    @wraps(function)
    def slowly(*args, **kwargs):
        if when(*args):
            gate.pass_through()
        return function(*args, **kwargs)

    return slowly


if __name__ == "__main__":
    folder = os.environ["FIFTHSTREET_DATA"]
    player.decide = _behind(Gate(folder, "experts"), player.decide, lambda *args: Style.EXPERT in args)
    review.review = _behind(Gate(folder, "reviews"), review.review)
    if sys.argv[1] == "-m":
        del sys.argv[:2]
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        del sys.argv[0]
        runpy.run_path(sys.argv[0], run_name="__main__")
