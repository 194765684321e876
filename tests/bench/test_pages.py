"""The pages' benchmark can fail."""

import pytest

from tests.bench.pages import KINDS, misses


def report(**changes):
    row = {"cpu_ms": 40, "fewest_pushes": 5, "most_pushes": 5, "fetches": 0}
    rows = {kind: {1: row, 100: row | changes.pop(kind, {})} for kind in KINDS}
    return {"changes": 5, **rows, "burst": row | changes.pop("burst", {}), "console_bytes": 80_000} | changes


@pytest.mark.parametrize(
    ("fault", "failures"),
    [
        ({}, []),
        ({"registration": {"cpu_ms": 81}}, ["registration: dearer with more pages"]),
        ({"seat": {"fetches": 100}}, ["seat: pages fetched themselves"]),
        ({"answer": {"fewest_pushes": 4}}, ["answer: a page missed a change"]),
        ({"burst": {"most_pushes": 40}}, ["a burst was not merged"]),
        ({"console_bytes": 350_000}, ["the console is too large"]),
    ],
)
def test_each_miss_is_named(fault, failures):
    assert [name for name, has_happened in misses(report(**fault)).items() if has_happened] == failures
