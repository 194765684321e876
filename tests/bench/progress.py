"""Saving a long benchmark's progress, so that it can stop and resume."""

import pickle
import sys
from hashlib import sha256
from pathlib import Path

import engine


def add_resuming(parser):
    parser.add_argument("--state", type=Path, metavar="FILE", help="save progress here, and resume from it")
    parser.add_argument(
        "--seconds", type=float, default=float("inf"), help="with --state, stop after this long"
    )


class Progress:
    """What is `done` and `under_way`, kept in the file `state` if there is one.

    It refuses a file that was written before a change to the engine, or to the other `sources` of the results.
    """

    def __init__(self, state, *sources):
        self._state, self._mark = state, _mark([Path(engine.__file__).parent, *sources])
        saved = pickle.loads(state.read_bytes()) if state and state.exists() else ({}, {}, self._mark)
        self.done, self.under_way, *marks = saved
        if marks != [self._mark]:
            sys.exit(
                f"{state} holds the results of another version of the engine. Delete it, or name another file."
            )

    def save(self):
        if self._state:
            part = self._state.with_suffix(".part")
            part.write_bytes(pickle.dumps((self.done, self.under_way, self._mark)))
            part.replace(self._state)


def _mark(sources):
    """A digest of these files and folders. It takes in data too, such as a trained strategy."""
    files = [file for source in sources for file in (source, *sorted(source.rglob("*")))]
    kept = [file for file in files if file.is_file() and "__pycache__" not in file.parts]
    return sha256(b"".join(file.read_bytes() for file in kept)).hexdigest()
