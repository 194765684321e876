"""Moving a crowded web process's heap into Linux's huge pages, which spares the processor much of its searching for it.

Python has no setting for this, and most systems give such pages only to a process that asks.
"""

import ctypes
import re
from collections.abc import Iterator
from pathlib import Path

SETTING = Path("/sys/kernel/mm/transparent_hugepage/enabled")
PAGE = 2 * 2**20
_MADV_COLLAPSE = 25
"""Since Linux 6.1. Older kernels refuse it, and nothing changes."""
_UNNAMED_OR_HEAP = re.compile(
    r"^(\w+)-(\w+) rw-p \w+ 00:00 0 *(?:\[heap\])?\n(?:.*\n)*?Rss: *(\d+) kB", re.MULTILINE
)


def gather() -> int:
    """Give how many pages are huge now. Memory keeps its address and contents, and other threads run on."""
    if not SETTING.exists() or "[never]" in SETTING.read_text():
        return 0
    madvise = ctypes.CDLL(None).madvise
    madvise.argtypes = [ctypes.c_size_t, ctypes.c_size_t, ctypes.c_int]
    starts = pages_in(Path("/proc/self/smaps").read_text(errors="replace"))
    return sum(madvise(start, PAGE, _MADV_COLLAPSE) == 0 for start in starts)


def pages_in(smaps: str) -> Iterator[int]:
    """Where each could start. A mapping that is mostly unused, such as a thread's stack, would only grow."""
    for first, last, kilobytes in _UNNAMED_OR_HEAP.findall(smaps):
        start, end = int(first, 16), int(last, 16)
        if 2 * 1024 * int(kilobytes) > end - start:
            yield from range(start + -start % PAGE, end - PAGE + 1, PAGE)
