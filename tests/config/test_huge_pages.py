import platform
import re
import subprocess
import sys

import pytest

from config.startup import huge_pages
from config.startup.huge_pages import PAGE
from tests.support.site import ROOT

KERNEL = tuple(map(int, re.findall(r"\d+", platform.release())[:2]))
ARE_OFFERED = (
    KERNEL >= (6, 1) and huge_pages.SETTING.exists() and "[never]" not in huge_pages.SETTING.read_text()
)
GATHERING = """
from config.startup import huge_pages
words = [str(number) for number in range(300_000)]
print(huge_pages.gather(), sum(map(int, words)), open("/proc/self/smaps_rollup").read())
"""


def mapping(start, end, used, rest="rw-p 00000000 00:00 0 "):
    return (
        f"{start:x}-{end:x} {rest}\nSize: {(end - start) // 1024} kB\nRss:   {used // 1024} kB\nPss: 4 kB\n"
    )


def test_only_whole_pages_of_well_used_private_memory_are_asked_for():
    smaps = [
        mapping(PAGE + 4096, 4 * PAGE + 4096, 3 * PAGE, "rw-p 00000000 00:00 0      [heap]"),
        mapping(10 * PAGE, 14 * PAGE, 64 * 1024),
        mapping(20 * PAGE, 22 * PAGE, 2 * PAGE, "rw-p 00000000 fe:00 71     /data/db.sqlite3"),
        mapping(30 * PAGE, 32 * PAGE, 2 * PAGE, "rw-s 00000000 00:00 0 "),
        mapping(40 * PAGE, 41 * PAGE, PAGE),
        mapping(50 * PAGE, 51 * PAGE - 4096, PAGE - 4096),
    ]
    assert list(huge_pages.pages_in("".join(smaps))) == [2 * PAGE, 3 * PAGE, 40 * PAGE]


@pytest.mark.parametrize("setting", [None, "always madvise [never]"])
def test_nothing_is_asked_of_a_system_that_has_none_or_forbids_them(monkeypatch, tmp_path, setting):
    monkeypatch.setattr(huge_pages, "SETTING", tmp_path / "enabled")
    if setting:
        huge_pages.SETTING.write_text(setting)
    assert huge_pages.gather() == 0


@pytest.mark.skipif(not ARE_OFFERED, reason="This system has no huge pages to give.")
def test_a_heap_moves_into_huge_pages_unchanged():
    said = subprocess.check_output([sys.executable, "-c", GATHERING], cwd=ROOT, text=True)
    count, total = map(int, said.split()[:2])
    assert 0 < count * PAGE <= 1024 * int(re.search(r"AnonHugePages: *(\d+)", said)[1])
    assert total == sum(range(300_000))
