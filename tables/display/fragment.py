from functools import lru_cache
from typing import ClassVar

from django.template.loader import render_to_string
from django.utils.safestring import SafeString


class Fragment:
    """A frozen dataclass with all that one element of the page shows. Equal ones are not pushed again."""

    template: ClassVar[str]

    @property
    def is_reusable(self) -> bool:
        """A clock is drawn with the time that is left now."""
        return not getattr(self, "clock", None)

    def render(self) -> SafeString:
        return _render_once(self) if self.is_reusable else _render(self)


def _render(fragment: Fragment) -> SafeString:
    html = render_to_string(f"table/parts/{fragment.template}.html", {"it": fragment})
    return SafeString(" ".join(html.split()))


_render_once = lru_cache(maxsize=1024)(_render)
