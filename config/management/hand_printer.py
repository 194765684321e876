"""Going through PHH files: reading them, naming damaged hands, and printing. It loads nothing of Django."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, cast

from accounts.plumbing.progress import show_progress
from engine.errors import Malformed
from engine.notation.encoding import decode
from engine.notation.fields import Fields
from engine.notation.phh_reader.files import hands_in
from engine.notation.phh_reader.hand import WrittenHand, read_hand
from engine.notation.phh_reader.play import Outcome, play

MAX_MEGABYTES = 64

Write = Callable[[str], object]
_Result = tuple[str | None, tuple[Fields, WrittenHand, Outcome] | Malformed]


class HandPrinter:
    """Prints something for each hand of some PHH files, and names those that are damaged."""

    batch_size = 100
    progress_every = 500
    """Hands. A multiple of `batch_size`."""

    def summary(self, written: WrittenHand, outcome: Outcome) -> dict[str, object]:
        """The keys of a hand's line of JSON."""
        raise NotImplementedError

    def story(self, fields: Fields, written: WrittenHand, outcome: Outcome) -> Iterable[str]:
        """A hand's lines in words."""
        raise NotImplementedError

    def print_files(self, files: list[Path], as_json: bool, out: Write, complain: Write) -> str | None:
        """Returns what to fail with, if any hand was damaged."""
        try:
            damaged = self._print(files, as_json, out, complain)
        except BrokenPipeError:
            # The reader, such as `head`, has had enough. Python would flush the dead pipe again on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return None
        return f"{damaged} record{'s' * (damaged > 1)} could not be read." if damaged else None

    def _print(self, files: list[Path], as_json: bool, out: Write, complain: Write) -> int:
        damaged = 0
        for file in files:
            for batch in _counted(_replayed(file, self.batch_size), self.progress_every):
                texts: list[str] = []
                for name, result in batch:
                    if isinstance(result, Malformed):
                        damaged += 1
                        _flush(texts, out)
                        show_progress("")
                        complain(_printable([f"{file}: {f'hand {name}: ' if name else ''}{result}"], "utf-8"))
                        if as_json:
                            texts.append(json.dumps({"hand": name, "file": str(file), "error": str(result)}))
                    elif as_json:
                        texts.append(json.dumps({"hand": name, **self.summary(*result[1:])}))
                    else:
                        texts.append(
                            _printable([f"Hand {name}", *self.story(*result), ""], sys.stdout.encoding)
                        )
                _flush(texts, out)
        return damaged


def _flush(texts: list[str], out: Write) -> None:
    """Print the hands in one write, as standard output may be unbuffered, and empty the list."""
    if texts:
        out("\n".join(texts) + "\n")
        texts.clear()


def _counted(batches: Iterator[list[_Result]], every: int) -> Iterator[list[_Result]]:
    """Yield the hands with a progress line, unless the hands themselves are printed on the terminal."""
    show = (lambda text: None) if sys.stdout.isatty() else show_progress
    show("Reading")
    count = 0
    for batch in batches:
        count += len(batch)
        if count % every == 0:
            show(f"{count:,} hands")
        yield batch
    show("")


def _read(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise Malformed(f"{error.strerror}.") from None
    if len(data) > MAX_MEGABYTES * 2**20:
        raise Malformed(f"The file is over {MAX_MEGABYTES} MB. Split it into smaller ones.")
    return decode(data)


def _replayed(file: Path, batch_size: int) -> Iterator[list[_Result]]:
    """The file's hands in batches. One job for many hands is a tenth faster than every job for each."""
    try:
        hands = hands_in(_read(file), name=file.stem)
    except Malformed as error:
        yield [(None, error)]
        return
    while batch := list(islice(hands, batch_size)):
        written = [_attempt(read_hand, fields) for _, fields in batch]
        outcomes = [_attempt(play, each) for each in written]
        yield [
            (name, outcome if isinstance(outcome, Malformed) else (cast(Fields, fields), hand, outcome))
            for (name, fields), hand, outcome in zip(batch, written, outcomes, strict=True)
        ]


def _attempt(job: Callable[[Any], object], value: object) -> Any:
    """The job's result, or why the hand is damaged, which an earlier job may have found."""
    try:
        return value if isinstance(value, Malformed) else job(value)
    except Malformed as error:
        return error


def _printable(lines: list[str], encoding: str) -> str:
    """Make a file's text safe to print. It must not steer the terminal, and a narrow code page has no suits."""
    if not (is_printable := "".join(lines).isprintable()):
        lines = [re.sub("[\x00-\x1f\x7f-\x9f]", " ", line) for line in lines]
    text = "\n".join(lines)
    if encoding == "utf-8" and is_printable:
        return text
    if not "♠".encode(encoding, "ignore").decode(encoding):
        text = text.translate(str.maketrans("♣♦♥♠", "cdhs"))
    return text.encode(encoding, "replace").decode(encoding)
