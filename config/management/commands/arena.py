"""The `arena` command: play bots against each other, and report their results."""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, TextIO

from django.core.management.base import BaseCommand, CommandError

from accounts.plumbing.progress import show_progress
from engine.arena.agreement import STAGES, Agreement
from engine.arena.figures import Summary
from engine.arena.lineup import GAME_NAMES, game_named, lineup_of
from engine.arena.match import DEPTH, Match
from engine.arena.sides import SIDES
from engine.errors import Malformed
from engine.notation.encoding import decode
from engine.notation.phh_reader.files import hands_in
from engine.notation.phh_reader.hand import read_hand
from engine.notation.phh_write import write_hand

HANDS = 1200
MAX_HANDS = 1_000_000
MAX_DEPTH = 1000
MAX_MEGABYTES = 64


class Command(BaseCommand):
    help = "Play bots against bots in duplicate, or compare the solid bot with real hands. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--game", default="NT", metavar="CODE", help=f"one of {', '.join(GAME_NAMES)}")
        add(
            "--flavour", metavar="FIELDS", help="what XFL plays, as in PHH's _flavour; by default deuces wild"
        )
        add("--hands", type=int, metavar="N", help=f"{HANDS} by default, or none with --agree")
        add("--seed", type=int, default=0, metavar="S")
        add("--sides", metavar="NAMES", help=f"of {', '.join(SIDES)}; the last fills the table")
        add(
            "--seats", type=int, metavar="N", help="by default one for each side named, or six for the styles"
        )
        add("--depth", type=int, default=DEPTH, metavar="N", help="each stack, in minimum bets")
        add("--export", type=Path, metavar="FILE", help="write the hands as PHH")
        add("--agree", type=Path, metavar="FILE", help="real hands in PHH, to compare the solid bot with")
        add("--half", choices=["first", "second"], help="use only that half of the hands in --agree's file")
        add("--json", action="store_true", dest="as_json")

    def handle(
        self, *args: Any, agree: Path | None, export: Path | None, as_json: bool, **options: Any
    ) -> None:
        hands, seed = options["hands"], options["seed"]
        if hands is not None and not 1 <= hands <= MAX_HANDS:
            raise CommandError(f"--hands is from 1 to {MAX_HANDS:,}.")
        if not 1 <= options["depth"] <= MAX_DEPTH:
            raise CommandError(f"--depth is from 1 to {MAX_DEPTH:,}.")
        if agree and export and agree.resolve() == export.resolve():
            raise CommandError("--export would overwrite the file given to --agree.")
        if options["half"] and not agree:
            raise CommandError("--half needs --agree.")
        try:
            game = game_named(options["game"], options["flavour"])
            lineup = lineup_of(game, options["sides"], options["seats"])
            match = Match(game, lineup, seed=seed, depth=options["depth"])
        except Malformed as error:
            raise CommandError(str(error)) from None
        report: dict[str, Any] = {"seed": seed}
        lines: list[str] = []
        if agree:
            report |= self._agree(agree, options["half"], seed)
            lines += _agreement_lines(report)
        if hands or export or not agree:
            hands = hands or HANDS
            _play(match, hands, export)
            sides = {name: figures.summary() for name, figures in match.figures.items()}
            report |= {
                "game": game.code,
                "name": game.name,
                "hands": hands,
                "seats": len(lineup),
                "depth": options["depth"],
            }
            report["sides"] = {name: asdict(summary) for name, summary in sides.items()}
            lines += [f"{game.name}: {hands:,} hands at {len(lineup)} seats, seed {seed}", *_table(sides)]
        show_progress("")
        self.stdout.write(json.dumps(report) if as_json else "\n".join(lines))

    def _agree(self, file: Path, half: str | None, seed: int) -> dict[str, Any]:
        hands = list(hands_in(_read(file), name=file.stem))
        middle = len(hands) // 2
        hands = {"first": hands[:middle], "second": hands[middle:], None: hands}[half]
        agreement, skipped = Agreement(seed), 0
        for count, (name, fields) in enumerate(hands):
            if not count % 50:
                show_progress(f"Comparing hand {count:,} of {len(hands):,}")
            try:
                if isinstance(fields, Malformed):
                    raise fields
                agreement.add(read_hand(fields))
            except Malformed as error:
                skipped += 1
                show_progress("")
                self.stderr.write(f"{file}: hand {name}: {error}")
        decisions = {stage: agreement.decisions(stage) for stage in STAGES}
        if not any(decisions.values()):
            raise CommandError(f"{file} holds no decision by a player whose cards are known.")
        return {stage: agreement.share(stage) for stage in STAGES} | {
            "decisions": decisions,
            "skipped": skipped,
        }


def _read(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise CommandError(f"{file}: {error.strerror}.") from None
    if len(data) > MAX_MEGABYTES * 2**20:
        raise CommandError(f"{file} is over {MAX_MEGABYTES} MB. Split it into smaller files.")
    try:
        return decode(data)
    except Malformed as error:
        raise CommandError(f"{file}: {error}") from None


def _play(match: Match, hands: int, export: Path | None) -> None:
    with _written(export) as stream:
        for count, (record, names) in enumerate(match.play(hands), 1):
            if stream:
                stream.write(f"[{count}]\n{write_hand(record)}players = {json.dumps(names)}\n\n")
            if not count % 50:
                show_progress(f"Hand {count:,} of {hands:,}")


@contextmanager
def _written(file: Path | None) -> Iterator[TextIO | None]:
    if file is None:
        yield None
        return
    try:
        with file.open("w", encoding="utf-8", newline="\n") as stream:
            yield stream
    except OSError as error:
        raise CommandError(f"{file}: {error.strerror}.") from None


def _agreement_lines(report: dict[str, Any]) -> list[str]:
    return [
        f"{stage.capitalize()}: the same kind of action in {report[stage]:.1%} of {count:,} decisions"
        for stage, count in report["decisions"].items()
        if count
    ]


def _table(sides: dict[str, Summary]) -> list[str]:
    rows = [
        ["Side", "Per 100", "95% interval", "Enters", "Raises", "Aggression", "Folds", "Bet", "ms", "99% ms"]
    ]
    for name, side in sides.items():
        interval = "{:+,.0f} to {:+,.0f}".format(*side.interval) if side.interval else "-"
        shares = [
            f"{share:.0%}" for share in (side.entered, side.raised, side.aggression, side.folded_to_bet)
        ]
        amounts = [f"{amount:.2f}" for amount in (side.bet_size, side.mean_ms, side.p99_ms)]
        rows.append([name, f"{side.per_100:+,.0f}", interval, *shares, *amounts])
    first, *widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows]
    return [*lines, "Winnings are in minimum bets per 100 hands, and the usual bet is in pots."]
