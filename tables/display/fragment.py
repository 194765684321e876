from functools import lru_cache
from typing import ClassVar

from django.template.loader import render_to_string
from django.utils.safestring import SafeString


class Fragment:
    """A frozen dataclass with all that one element of the page shows. Equal ones are not pushed again."""

    template: ClassVar[str]

    def render(self) -> SafeString:
        # A clock is drawn with the time that is left now.
        return _render(self) if getattr(self, "clock", None) else _render_once(self)


def _render(fragment: Fragment) -> SafeString:
    html = render_to_string(f"table/parts/{fragment.template}.html", {"it": fragment})
    return SafeString(" ".join(html.split()))


_render_once = lru_cache(maxsize=4096)(_render)
