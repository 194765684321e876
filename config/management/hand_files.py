"""What the commands that go through PHH files share: reading them, naming damaged hands, and printing."""

import json
import os
import re
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from accounts.plumbing.progress import show_progress
from engine.errors import Malformed
from engine.notation.encoding import decode
from engine.notation.fields import Fields
from engine.notation.phh_reader.files import hands_in
from engine.notation.phh_reader.hand import WrittenHand, read_hand
from engine.notation.phh_reader.play import Outcome, play

MAX_MEGABYTES = 64

_Result = tuple[str | None, tuple[Fields, WrittenHand, Outcome] | Malformed]


class HandFilesCommand(BaseCommand):
    """Prints something for each hand of some PHH files. A damaged one is named, and makes the exit status 1."""

    requires_system_checks = []
    progress_every = 500
    """Hands."""

    def summary(self, written: WrittenHand, outcome: Outcome) -> dict[str, object]:
        """The keys of a hand's line of JSON."""
        raise NotImplementedError

    def story(self, fields: Fields, written: WrittenHand, outcome: Outcome) -> Iterable[str]:
        """A hand's lines in words."""
        raise NotImplementedError

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument(
            "--json", action="store_true", dest="as_json", help="one line of JSON for each hand"
        )

    def handle(self, *args: Any, files: list[Path], as_json: bool, **options: Any) -> None:
        try:
            self._print(files, as_json)
        except BrokenPipeError:
            # The reader, such as `head`, has had enough. Python would flush the dead pipe again on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def _print(self, files: list[Path], as_json: bool) -> None:
        damaged = 0
        for file in files:
            for name, result in _counted(_replayed(file), self.progress_every):
                if isinstance(result, Malformed):
                    damaged += 1
                    show_progress("")
                    self.stderr.write(
                        _printable([f"{file}: {f'hand {name}: ' if name else ''}{result}"], "utf-8")
                    )
                    if as_json:
                        self.stdout.write(json.dumps({"hand": name, "file": str(file), "error": str(result)}))
                elif as_json:
                    self.stdout.write(json.dumps({"hand": name, **self.summary(*result[1:])}))
                else:
                    self.stdout.write(
                        _printable([f"Hand {name}", *self.story(*result), "", ""], sys.stdout.encoding)
                    )
        if damaged:
            raise CommandError(f"{damaged} record{'s' * (damaged > 1)} could not be read.")


def _counted(results: Iterator[_Result], every: int) -> Iterator[_Result]:
    """Yield the hands with a progress line, unless the hands themselves are printed on the terminal."""
    show = (lambda text: None) if sys.stdout.isatty() else show_progress
    show("Reading")
    for count, result in enumerate(results, 1):
        if count % every == 0:
            show(f"{count:,} hands")
        yield result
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


def _replayed(file: Path) -> Iterator[_Result]:
    try:
        text = _read(file)
    except Malformed as error:
        yield None, error
        return
    for name, fields in hands_in(text, name=file.stem):
        try:
            if isinstance(fields, Malformed):
                raise fields
            written = read_hand(fields)
            yield name, (fields, written, play(written))
        except Malformed as error:
            yield name, error


def _printable(lines: list[str], encoding: str) -> str:
    """Make a file's text safe to print. It must not steer the terminal, and a narrow code page has no suits."""
    text = "\n".join(re.sub("[\x00-\x1f\x7f-\x9f]", " ", line) for line in lines)
    if not "♠".encode(encoding, "ignore").decode(encoding):
        text = text.translate(str.maketrans("♣♦♥♠", "cdhs"))
    return text.encode(encoding, "replace").decode(encoding)
