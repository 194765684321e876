"""The base class of everything that a table pushes, and its rendering from `templates/table/parts/`."""

import re
from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import Any, ClassVar, cast

from django.template import engines
from django.utils import translation
from django.utils.safestring import SafeString
from jinja2 import Environment
from markupsafe import Markup, escape

from accounts.languages.catalogue import readers_language, translated
from accounts.languages.numbers import chips, number, signed
from accounts.languages.words import in_words
from tables.display.faces import drawn
from tables.display.stencil import Blanks, Stencil, cut
from tables.wording.games import game_name

_BESIDE_A_BLOCK = re.compile(r"> <(?=/?(?:div|p|form)\b)")


Pieces = dict[str, Hashable]
"""By the name of a macro in `pieces.jinja`, the value that it draws. A false one is a piece that is not there."""


class Fragment:
    """A frozen dataclass with all that one element of the page shows. Equal ones are not pushed again."""

    template: ClassVar[str]

    @property
    def is_reusable(self) -> bool:
        """Whether the HTML can be cached. A clock cannot: it is drawn with the time that is left now."""
        return not getattr(self, "clock", None)

    @property
    def frame(self) -> Hashable:
        """All that it shows beside its `pieces`, or None if it has none. While that stays, only they are pushed."""
        return None

    @property
    def pieces(self) -> Pieces:
        return {}

    def stencil(self, language: str) -> Stencil | None:
        """Those that nearly every action changes have one."""
        return None

    def render(self) -> SafeString:
        return self.render_in(readers_language())

    def render_in(self, language: str) -> SafeString:
        """For a caller that has looked up the active language already."""
        if stencil := self.stencil(language):
            return SafeString(_cut_template(self.template, stencil.shape, language) % stencil.figures)
        return _render_once(self, language) if self.is_reusable else _render(self.template, self)


Fragments = dict[str, Fragment]


@lru_cache(maxsize=8192)
def render_piece(kind: str, value: Hashable, language: str) -> Markup:
    """`language` is the active one. A clock must be given `as_now`."""
    if make_stencil := getattr(value, "stencil", None):
        shape, figures = make_stencil(language)
        return Markup(_cut_macro(kind, shape, language) % figures)
    return _macro(kind)(value)


def jinja_environment(**options: Any) -> Environment:
    """Make the environment for the Jinja2 backend in `settings.TEMPLATES`."""
    environment: Any = Environment(**options, extensions=["jinja2.ext.i18n"])
    # Every rendering would copy Jinja's own functions, which no template uses.
    environment.globals.clear()
    environment.policies["ext.i18n.trimmed"] = True
    environment.install_gettext_translations(translation, newstyle=True)
    environment.globals.update(blank=Blanks(), _=_gettext, gettext=_gettext, pgettext=_pgettext)
    environment.filters.update(
        chips=chips, drawn=drawn, game_name=game_name, in_words=in_words, number=number, signed=signed
    )
    environment.filters["piece"] = lambda value, kind: (
        render_piece(kind, value, readers_language()) if value else ""
    )
    return cast(Environment, environment)


def _gettext(message: str, /, **values: object) -> Markup:
    return _pgettext("", message, **values)


def _pgettext(context: str, message: str, /, **values: object) -> Markup:
    """As Jinja's own, which goes through its context and Django's catalogues for every message."""
    words = translated(readers_language(), message, context)
    return Markup(words % {name: escape(value) for name, value in values.items()})


@cache
def _template(name: str) -> Any:
    template = engines["jinja2"].get_template(f"{name}.jinja").template  # type: ignore[attr-defined]
    # Each rendering copies them, which from a ChainMap is a tenth of its time.
    template.globals = dict(template.globals)
    return template


@cache
def _macro(kind: str) -> Callable[[Hashable], Markup]:
    return cast(Callable[[Hashable], Markup], getattr(_template("pieces").module, kind))


def _render(template: str, it: object) -> SafeString:
    html = _template(template).render(it=it)
    return SafeString(_BESIDE_A_BLOCK.sub("><", " ".join(html.split())))


@lru_cache(maxsize=4096)
def _render_once(fragment: Fragment, language: str) -> SafeString:
    return _render(fragment.template, fragment)


@lru_cache(maxsize=1024)
def _cut_template(template: str, shape: Hashable, language: str) -> str:
    return cut(_render(template, shape))


@lru_cache(maxsize=1024)
def _cut_macro(kind: str, shape: Hashable, language: str) -> str:
    return cut(_macro(kind)(shape))


def forget_drawings() -> None:
    for drawings in (render_piece, _render_once, _cut_template, _cut_macro):
        drawings.cache_clear()
