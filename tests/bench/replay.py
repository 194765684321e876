"""`manage.py replay` beside a PokerKit process that loads and replays the same file, each from start to exit.

`replay` is timed both as it tells each hand in words and with `--json`. PokerKit prints only the final stacks, and
they are compared with those of `--json`. The three take turns, so that a busy moment slows them all, and each figure
is the median of the rounds. FILE is as in `tests.bench.engine`. The last line is JSON.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.bench.engine import DEFAULT_FILE, own_hands
from tests.bench.verdict import conclude

MIN_RATIO = 4
OWN_HANDS = 5000
MANAGE = Path(__file__).parents[2] / "manage.py"
POKERKIT = """
import sys
from pokerkit import HandHistory

with open(sys.argv[1], "rb") as file:
    for history in HandHistory.load_all(file):
        for state in history:
            pass
        print(state.stacks)
"""
COMMANDS = {
    "words": [MANAGE, "replay"],
    "pokerkit": ["-W", "ignore", "-c", POKERKIT],
    "json": [MANAGE, "replay", "--json"],
}


def main(arguments=None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.bench.replay", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=DEFAULT_FILE, metavar="FILE")
    parser.add_argument("--rounds", type=int, default=5, metavar="N", help="5 by default")
    options = parser.parse_args(arguments)
    if options.rounds < 1:
        parser.error("--rounds is at least 1.")
    with TemporaryDirectory() as scratch:
        folder, file = Path(scratch), options.file
        if not file.exists():
            print(f"{file} is missing, so these are {OWN_HANDS:,} hands dealt here.")
            (file := folder / "dealt-here.phhs").write_text(own_hands(OWN_HANDS), encoding="utf-8")
        try:
            # pip compiled PokerKit as it installed it. A checkout is compiled by its first run.
            timed([*COMMANDS["words"], "--help"], folder / "help")
            rounds = [
                {name: timed([*command, file], folder / name) for name, command in COMMANDS.items()}
                for _ in range(options.rounds)
            ]
        except subprocess.CalledProcessError as error:
            parser.error(f"{file} cannot be replayed by both engines. {error.stderr.splitlines()[-1]}")
        ours, theirs = ((folder / name).read_text().splitlines() for name in ("json", "pokerkit"))
    differ = sum(map(_differ, ours, theirs)) + abs(len(ours) - len(theirs))
    return judge({"source": file.name, "hands": len(theirs), "differ": differ}, rounds)


def timed(arguments, output: Path) -> dict:
    """Run Python to its end, and return the seconds that it took on the clock and of CPU."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with output.open("wb") as stream:
        began, before = perf_counter(), os.times()
        subprocess.run(
            [sys.executable, *arguments],
            stdout=stream,
            stderr=subprocess.PIPE,
            env=environment,
            text=True,
            check=True,
        )
        wall, after = perf_counter() - began, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return {"wall": wall, "cpu": cpu}


def judge(report: dict, rounds: list[dict]) -> int:
    clocks = ("wall", "cpu")
    seconds = {
        name: {clock: round(median(each[name][clock] for each in rounds), 3) for clock in clocks}
        for name in COMMANDS
    }
    ratios = {
        name: {clock: seconds["pokerkit"][clock] / seconds[name][clock] for clock in clocks}
        for name in ("words", "json")
    }
    print(f"Replaying {report['hands']:,} hands ({report['source']}), the median of {len(rounds)} rounds")
    print(f"  {'':16}{'wall s':>8}{'CPU s':>8}   times as fast (target: {MIN_RATIO})")
    for name, title in {"pokerkit": "PokerKit", "words": "replay", "json": "replay --json"}.items():
        times = "   {wall:.1f} wall, {cpu:.1f} CPU".format(**ratios[name]) if name in ratios else ""
        print(f"  {title:16}{seconds[name]['wall']:8.2f}{seconds[name]['cpu']:8.2f}{times}")
    rounded = {name: {clock: round(each[clock], 2) for clock in clocks} for name, each in ratios.items()}
    checks = {
        f"{name} is under {MIN_RATIO} times as fast": min(each.values()) < MIN_RATIO
        for name, each in ratios.items()
    }
    return conclude(
        report | {"rounds": len(rounds), "seconds": seconds, "ratios": rounded},
        checks | {"results differ": report["differ"]},
    )


def _differ(our_line: str, their_line: str) -> bool:
    """PokerKit gives all of a pot's odd chips to one winner. `tests.bench.engine` checks who those may be."""
    ours, theirs = json.loads(our_line).get("stacks", []), json.loads(their_line)
    if len(ours) != len(theirs) or sum(ours) != sum(theirs):
        return True
    return any(abs(our - their) >= len(ours) for our, their in zip(ours, theirs, strict=True))


if __name__ == "__main__":
    sys.exit(main())
