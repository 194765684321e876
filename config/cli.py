"""`manage.py`, installed as `fifthstreet`."""

import gc
import sys

INTERRUPTED = 130
STANDALONE = frozenset(
    "arena holdem_matchups holdem_starts levels odds replay review train_expert verify".split()
)
"""The commands that use only the engine. They run without the site's settings, apps or data folder."""


def main() -> None:
    is_standalone = not STANDALONE.isdisjoint(sys.argv[1:2])
    if is_standalone:
        # The engine's values hold no cycles, and looking for them among a file's hands would take a tenth of the time.
        gc.set_threshold(1_000_000)
    try:
        _run(sys.argv)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    if is_standalone:
        # Python would otherwise go through all that was loaded, several times, as it exits.
        gc.freeze()


def _run(argv: list[str]) -> None:
    """Each way loads only what it needs."""
    if argv[1:2] == ["replay"]:
        from config.management.replaying import run_if_plain  # noqa: PLC0415

        if run_if_plain(argv[2:]):
            return
    from config.management.running import run  # noqa: PLC0415

    run(argv, STANDALONE)
