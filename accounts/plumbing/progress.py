"""A progress line for long commands."""

import sys


def show_progress(text: str) -> None:
    """Show `text` on a terminal, in place of the last. Empty text clears the line."""
    if sys.stderr.isatty():
        sys.stderr.write(f"\r\x1b[K{text}")
