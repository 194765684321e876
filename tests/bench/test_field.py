import pytest

from tests.bench.field import misses

QUICK = {"queries": 40, "seconds": 0.5, "locked_ms": 30}


@pytest.mark.parametrize(
    ("step", "cpu_ms", "missed"),
    [
        (QUICK, 35, []),
        (QUICK | {"seconds": 1.1}, 35, ["a pause took over a second"]),
        (QUICK | {"queries": 43}, 35, ["the queries of a pause grew with the field"]),
        (QUICK | {"locked_ms": 101}, 35, ["a pause kept players waiting"]),
        (QUICK, 36, ["hands cost the tournament too much"]),
    ],
)
def test_each_miss_is_a_failure(step, cpu_ms, missed):
    checks = misses({"a pause": QUICK}, {"a pause": step}, {"cpu_ms_a_second": cpu_ms})
    assert [name for name, has_happened in checks.items() if has_happened] == missed
