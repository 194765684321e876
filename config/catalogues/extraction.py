"""Finds the messages that the source marks for translation."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parents[2]
SOURCES = {
    "django": (
        *(f"{package}/**/*.py" for package in ("accounts", "config", "engine", "tables", "tournaments")),
        *(f"templates/**/*.{ending}" for ending in ("html", "txt", "jinja")),
    ),
    "djangojs": ("static/js/**/*.js",),
}
"""By the catalogue's domain."""

_KEYWORDS: dict[str, Any] = {
    **DEFAULT_KEYWORDS,
    **dict.fromkeys(["gettext_lazy", "gettext_noop", "phrase"]),
    **dict.fromkeys(["ngettext_lazy", "counted"], (1, 2)),
    **dict.fromkeys(["pgettext_lazy", "phrase_in"], ((1, "c"), 2)),
}
_METHODS = {".py": "python", ".js": "javascript", ".jinja": "jinja2.ext:babel_extract"}
_OPTIONS = {"trimmed": "true", "silent": "false", "newstyle_gettext": "true", "parse_template_string": True}


def marked(domain: str) -> Catalog:
    """Every message of a domain, with the files that use it. No line is named, so moving code changes nothing."""
    catalogue = Catalog()
    for file in sorted(file for pattern in SOURCES[domain] for file in ROOT.glob(pattern)):
        for _line, message, comments, context in _messages_in(file):
            place: Any = (file.relative_to(ROOT).as_posix(), None)
            catalogue.add(message, locations=[place], auto_comments=comments, context=context)
    return catalogue


def _messages_in(file: Path) -> Iterator[Any]:
    source = file.read_text()
    if file.suffix not in _METHODS:
        # Django turns a template into calls of gettext amid filler, whose indentation Python would refuse.
        source = "\n".join(line.strip() for line in templatize(source).splitlines())
    method = _METHODS.get(file.suffix, "python")
    return extract(method, BytesIO(source.encode()), _KEYWORDS, ["Translators:"], _OPTIONS, True)
