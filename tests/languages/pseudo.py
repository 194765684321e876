"""A pseudo-language: every marked message, in Cyrillic letters. Any Latin word that is left was missed.

It goes by the code of Russian, so that Django's and the browser's own dates and messages are in Cyrillic too, and a
number that was not localised still has its English comma.
"""

import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from string import ascii_letters

from babel.messages import Catalog
from django.apps import apps
from django.db.models import CharField, TextField

from accounts.models import Club, User
from config.catalogues import files
from config.catalogues.extraction import SOURCES
from tables.display import faces, fragment
from tests.languages import PSEUDO_LANGUAGE as LANGUAGE

_CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_NOT_WORDS = re.compile(r"(%%|%[sd]\b|%\(\w+\)[sd]|\{[^{}]*\}|<[^<>]*>|&\w+;)")
_DATE_FORMAT = re.compile(r"(\W*\b[a-zA-Z]\b\W*)+")

_ATTRIBUTES = {
    "aria-label",
    "aria-valuetext",
    "title",
    "alt",
    "placeholder",
    "label",
    "data-confirm",
    "hx-confirm",
}
_PREVIEWS = {"og:title", "og:description", "og:image:alt"}
_AS_IT_IS = {"script", "style", "code", "kbd", "pre", "textarea"}
_EMPTY = {"br", "hr", "img", "input", "link", "meta", "source", "wbr"}
_TYPED_FIELDS = re.compile(
    r"(\w+_)?(name|title|label|text|notice|blurb|announcement|note|email|reason)|barred_for"
)
_IN_ANY_LANGUAGE = re.compile(
    r"https?://\S+|\S+@\S+|\b[A-Z0-9]{3,5}([- ]?[A-Z0-9]{3,5}){1,3}\b|\b[0-9a-f]{8,}\b|\b[0-9]*[TJQKA][0-9TJQKA]*\b"
    r"|Fifth Street|H\.O\.(R\.)?S\.E\.|\b(UTC|CSV|PHH|PokerStars|JSON|Discord|Slack)\b"
    r"|testserver|localhost"
)
_ZONE_OR_CODE = re.compile(r"\b[A-Z]\w+(/[A-Z][\w -]+)+|\b[A-Z0-9]{5}-[A-Z0-9]{5}\b")
"""These go first, since something that was typed may by chance be a part of one."""
_SUPPLIED_TITLE = re.compile(r"Table \d+.*|.*’s table|Practice|(Season|Night) \d+")
_MISSED = re.compile(r"[A-Za-z]{2,}|\d,\d{3}\b(?!%)")


def write_catalogues(folder):
    for domain in SOURCES:
        catalogue = files.brought_up_to_date(Catalog(LANGUAGE[0]), _marked(domain))
        for message in filter(lambda message: message.id, catalogue):
            if message.pluralizable:
                one, many = map(_disguised, message.id)
                message.string = (one, *[many] * (catalogue.num_plurals - 1))
            else:
                is_format = "format" in (message.context or "") and _DATE_FORMAT.fullmatch(message.id)
                message.string = message.id if is_format else _disguised(message.id)
        files.write(catalogue, Path(folder, LANGUAGE[0], "LC_MESSAGES", f"{domain}.po"))


def offer(settings, catalogues):
    """In this process, for one test."""
    settings.LANGUAGES = [*settings.LANGUAGES, LANGUAGE]
    settings.LOCALE_PATHS = [*settings.LOCALE_PATHS, catalogues]
    # A browser test may have had this process push to a reader of it, with no catalogue.
    fragment.forget_drawings()
    faces._draw.cache_clear()


@cache
def _marked(domain):
    """A catalogue is far quicker to read than the source, and test_catalogues.py holds it up to date."""
    return files.read(files.translated_languages()[0], domain)


def _disguised(english):
    parts = _NOT_WORDS.split(re.sub(r"(?<=\d),(?=\d{3})", " ", english))
    parts[::2] = (words.translate(_LETTERS) for words in parts[::2])
    return "".join(parts)


class _Texts(HTMLParser):
    """All that a page shows or says, whether or not it is open just now."""

    def __init__(self, html):
        super().__init__()
        self.found, self.open = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        is_left = tag in _AS_IT_IS or attributes.get("translate") == "no" or attributes.get("id") == "proof"
        if attributes.get("translate") != "no" and not any(left for _, left in self.open):
            self.found += (words for name, words in attributes.items() if name in _ATTRIBUTES and words)
            self.found += [attributes["content"]] if attributes.get("property") in _PREVIEWS else []
        if tag not in _EMPTY:
            self.open.append((tag, is_left))

    def handle_endtag(self, tag):
        while any(tag == name for name, _ in self.open) and self.open.pop()[0] != tag:
            pass

    def handle_data(self, words):
        if not any(left for _, left in self.open):
            self.found.append(words)


def typed_by_people():
    """Each name, title and line in the database, but for those that the site supplies; and the help's players."""
    typed = {"Ada", "Ben", "Cleo", "Dev"}
    for label in ("accounts", "tables", "tournaments"):
        for model in apps.get_app_config(label).get_models():
            fields = [it.name for it in model._meta.concrete_fields if _is_typed(it)]
            values = (
                {value for row in model._base_manager.values_list(*fields) for value in row} if fields else ()
            )
            typed.update(value for value in values if model is User or not _is_supplied(value))
    # A zone goes by its city's name in the time zone database.
    for zone in Club.objects.values_list("time_zone", flat=True):
        typed |= {zone.replace("_", " "), zone.rpartition("/")[2].replace("_", " ")}
    # A notice is shown a line at a time.
    return {" ".join(line.split()) for value in filter(None, typed) for line in value.splitlines()} - {""}


def _is_typed(field):
    return (
        isinstance(field, CharField | TextField) and _TYPED_FIELDS.fullmatch(field.name) and not field.choices
    )


def _is_supplied(value):
    """A model words it for each reader. Somebody may also type what is by chance a label."""
    if not value or _SUPPLIED_TITLE.fullmatch(value):
        return True
    message = _marked("django").get(value)
    return message and any("/models/" in path for path, _ in message.locations)


def untranslated(html, typed):
    """The texts of a page that have a Latin word or an English number, other than in what people `typed`."""
    found, typed = {}, sorted(typed, key=len, reverse=True)
    for text in {" ".join(words.split()) for words in _Texts(html).found}:
        if _MISSED.search(rest := _ZONE_OR_CODE.sub(" ", text)):
            for value in typed:
                if value in rest:
                    rest = re.sub(rf"(?<![A-Za-z]){re.escape(value)}(?![A-Za-z])", " ", rest)
            if missed := _MISSED.findall(_IN_ANY_LANGUAGE.sub(" ", rest)):
                found[text] = missed
    return sorted(f"“{' '.join(missed[:6])}” in “{text[:70]}”" for text, missed in found.items())
