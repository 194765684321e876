"""A process's memory of the rows that it changed last."""

from threading import Lock
from typing import TypeVar

V = TypeVar("V")


class Latest(dict[int, V]):
    """By id. Past `most`, it forgets the one that was kept longest ago. Any thread may use it."""

    def __init__(self, most: int) -> None:
        self.most, self._changing = most, Lock()

    def keep(self, key: int, value: V) -> None:
        with self._changing:
            self.pop(key, None)
            self[key] = value
            if len(self) > self.most:
                del self[next(iter(self))]

    def forget(self, key: int) -> None:
        with self._changing:
            self.pop(key, None)
