import re
from functools import lru_cache
from typing import ClassVar

from django.conf import settings
from django.utils.safestring import SafeString
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from accounts.templatetags.amounts import chips
from tables.templatetags.cards import drawn

# Several are rendered for every action, and Django's own templates take three times as long.
_PARTS = Environment(
    loader=FileSystemLoader(settings.ASSETS_DIR / "templates/table/parts"),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
)
_PARTS.filters.update(chips=chips, drawn=drawn)
_BESIDE_A_BLOCK = re.compile(r"> <(?=/?(?:div|p|form)\b)")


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
    html = _PARTS.get_template(f"{fragment.template}.jinja").render(it=fragment)
    return SafeString(_BESIDE_A_BLOCK.sub("><", " ".join(html.split())))


_render_once = lru_cache(maxsize=1024)(_render)
