"""A list of ids for SQL by hand. As parameters, a thousand would cost more than their query."""

from collections.abc import Iterable


def id_list(ids: Iterable[int]) -> str:
    """Such as `(1,2,3)`. There must be at least one."""
    return f"({','.join([str(int(each)) for each in ids])})"
