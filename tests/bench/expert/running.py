"""Playing fixtures' blocks on several cores, with progress saved after each."""

import sys
from contextlib import nullcontext
from multiprocessing import Pool
from pathlib import Path
from time import monotonic

from tests.bench import release_1
from tests.bench.progress import Progress


def play(fixtures, *, jobs=1, state=None, seconds=float("inf")):
    """The result of each fixture that was finished. Neither `jobs` nor stopping and resuming changes one.

    A fixture has `blocks()`, `play(*block)` and `result(played)`.
    """
    progress = Progress(state, Path(__file__).parent, Path(release_1.__file__).parent)
    done, deadline = progress.done, monotonic() + seconds
    # A block is the same in a longer match, so more hands can be added to a saved one.
    tasks = {
        fixture: [(fixture._replace(hands=0), block) for block in fixture.blocks()] for fixture in fixtures
    }
    left = list(dict.fromkeys(task for each in tasks.values() for task in each if task not in done))
    with Pool(jobs) if jobs > 1 else nullcontext() as pool:
        played = pool.imap_unordered(_play, left) if pool else map(_play, left)
        for count, (task, block) in enumerate(played, 1):
            done[task] = block
            progress.save()
            if sys.stderr.isatty():
                print(f"Block {count} of {len(left)}", end="\r", file=sys.stderr)
            if monotonic() > deadline:
                break
    return {
        fixture: fixture.result([done[task] for task in each])
        for fixture, each in tasks.items()
        if all(task in done for task in each)
    }


def _play(task):
    fixture, block = task
    return task, fixture.play(*block)
