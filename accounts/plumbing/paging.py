"""Pages of a long list, and searching it by name. `templates/parts/pager.html` draws the links."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeVar
from urllib.parse import urlencode

from accounts.plumbing.form_fields import TitleField

T = TypeVar("T")

MAX_SOUGHT = 60


def sought_in(query: Mapping[str, Any]) -> str:
    return str(TitleField().to_python(query.get("name", "")[:MAX_SOUGHT])) if query.get("name") else ""


@dataclass(frozen=True, kw_only=True)
class Pager:
    number: int
    count: int
    length: int
    parameter: str
    kept: tuple[tuple[str, str], ...]
    """The rest of the address's query, which its links keep."""

    @classmethod
    def at(cls, asked: str, *, count: int, length: int, parameter: str = "page", **kept: str) -> Self:
        """The page that was asked for, or the nearest: a list may have shrunk since its link was drawn."""
        last = max(1, -(-count // length))
        number = min(max(1, int(asked[:9])), last) if asked.isdecimal() else 1
        query = tuple((name, value) for name, value in kept.items() if value)
        return cls(number=number, count=count, length=length, parameter=parameter, kept=query)

    def cut(self, rows: Sequence[T]) -> Sequence[T]:
        return rows[self.first_index - 1 : self.last_index]

    @property
    def first_index(self) -> int:
        return (self.number - 1) * self.length + 1

    @property
    def last_index(self) -> int:
        return min(self.count, self.number * self.length)

    @property
    def has_other_pages(self) -> bool:
        return self.count > self.length

    @property
    def links(self) -> dict[str, str]:
        pages = {"first": 1, "previous": self.number - 1} if self.number > 1 else {}
        if self.last_index < self.count:
            pages |= {"next": self.number + 1, "last": -(-self.count // self.length)}
        return {name: self.link(str(number)) for name, number in pages.items()}

    def link(self, page: str) -> str:
        return "?" + urlencode([*self.kept, (self.parameter, page)])
