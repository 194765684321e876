import sys


def show_progress(text: str) -> None:
    """On a terminal, in place of the last. Empty text clears it."""
    if sys.stderr.isatty():
        sys.stderr.write(f"\r\x1b[K{text}")
