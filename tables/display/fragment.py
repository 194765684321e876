"""The base class of everything that a table pushes, and its rendering from `templates/table/parts/`."""

import re
from functools import cache, lru_cache
from typing import Any, ClassVar, cast

from django.template import engines
from django.utils import translation
from django.utils.safestring import SafeString
from jinja2 import Environment

from accounts.languages.numbers import chips, number, signed
from accounts.languages.words import in_words
from tables.display.faces import drawn
from tables.wording.games import game_name

_BESIDE_A_BLOCK = re.compile(r"> <(?=/?(?:div|p|form)\b)")


class Fragment:
    """A frozen dataclass with all that one element of the page shows. Equal ones are not pushed again."""

    template: ClassVar[str]

    @property
    def is_reusable(self) -> bool:
        """Whether the HTML can be cached. A clock cannot: it is drawn with the time that is left now."""
        return not getattr(self, "clock", None)

    def render(self) -> SafeString:
        return _render_once(self, translation.get_language()) if self.is_reusable else _render(self)


def jinja_environment(**options: Any) -> Environment:
    """Make the environment for the Jinja2 backend in `settings.TEMPLATES`."""
    environment: Any = Environment(**options, extensions=["jinja2.ext.i18n"])
    # Every rendering would copy Jinja's own functions, which no template uses.
    environment.globals.clear()
    environment.policies["ext.i18n.trimmed"] = True
    environment.install_gettext_translations(translation, newstyle=True)
    environment.globals["_"] = environment.globals["gettext"]
    environment.filters.update(
        chips=chips, drawn=drawn, game_name=game_name, in_words=in_words, number=number, signed=signed
    )
    return cast(Environment, environment)


@cache
def _template(name: str) -> Any:
    return engines["jinja2"].get_template(f"{name}.jinja")


def _render(fragment: Fragment) -> SafeString:
    html = _template(fragment.template).render({"it": fragment})
    return SafeString(_BESIDE_A_BLOCK.sub("><", " ".join(html.split())))


@lru_cache(maxsize=1024)
def _render_once(fragment: Fragment, language: str) -> SafeString:
    return _render(fragment)
