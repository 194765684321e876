import pytest

from tests.bench.field import misses

QUICK = {"queries": 40, "seconds": 0.5}


@pytest.mark.parametrize(
    ("step", "cpu_ms", "missed"),
    [
        (QUICK, 35, []),
        (QUICK | {"seconds": 1.1}, 35, ["starting took over a second"]),
        (QUICK | {"queries": 43}, 35, ["the queries of starting grew with the field"]),
        (QUICK, 36, ["hands cost the tournament too much"]),
    ],
)
def test_each_miss_is_a_failure(step, cpu_ms, missed):
    checks = misses({"starting": QUICK}, {"starting": step}, {"cpu_ms_a_second": cpu_ms})
    assert [name for name, has_happened in checks.items() if has_happened] == missed
