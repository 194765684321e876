"""All that one page is sent, shows, announces and animates, and whether any of it is in another language."""

import re
from functools import cache
from html import unescape

from babel.dates import get_day_names, get_month_names, get_period_names
from django.conf import settings

from config.catalogues import files
from config.catalogues.extraction import SOURCES
from tests.languages import pseudo

_WATCH = """{
  const seen = new Set();
  const note = (node) => {
    const element = node.nodeType === Node.ELEMENT_NODE ? node : node.parentElement;
    const html = element && (element.closest("code, [translate=no], #proof") ?? element).outerHTML;
    if (html && !seen.has(html)) noteShown(html), seen.add(html);
  };
  addEventListener("DOMContentLoaded", () => {
    note(document.documentElement);
    new MutationObserver((changes) => changes.forEach(({ type, target, addedNodes }) =>
      (type === "childList" ? addedNodes : [target]).forEach(note),
    )).observe(document, { subtree: true, childList: true, characterData: true,
      attributeFilter: ["aria-label", "aria-valuetext", "title", "placeholder"] });
  });
  const moves = (element) => noteMoved(element.getAttribute("class") ?? element.parentElement.className);
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) { return moves(this), animate.apply(this, how); };
  for (const type of ["animationstart", "transitionrun"]) addEventListener(type, ({ target }) => moves(target), true);
}"""
_WORDS_OF_STYLES = """[...document.querySelectorAll("body *")].flatMap((element) =>
  ["::before", "::after"].flatMap((part) => getComputedStyle(element, part).content.match(/^"(.+?)"/)?.[1] ?? []))"""

_MARKUP = re.compile(r"<[^<>]*>")
_PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]\b|\{[^{}]*\}")
_CODES = re.compile(r"Fifth Street|https?://\S+|\b[0-9a-f]{8,}\b|\b[A-Z0-9]{3,}\b")
_ENGLISH_NUMBER = re.compile(r"\d,\d{3}\b(?!%)|\d\.\d{1,2}\b")
_CONTINENTAL_NUMBER = re.compile(r"\d\.\d{3}\b(?!%)|\d,\d{1,2}\b")


class Witness:
    """It follows the page from its next address on."""

    def __init__(self, page):
        self.page, self.frames, self.shown, self.moved = page, [], [], set()
        page.expose_function("noteShown", lambda html: self.shown.append(html))
        page.expose_function("noteMoved", lambda classes: self.moved.update(classes.split()))
        page.add_init_script(_WATCH)
        page.on("websocket", lambda socket: socket.on("framereceived", lambda it: self.frames.append(it)))

    def note_styles(self):
        """Words that a style sheet draws are in no element."""
        self.shown += self.page.evaluate(_WORDS_OF_STYLES)

    def has_shown(self, markup):
        """However briefly."""
        self.page.evaluate("0")
        return any(markup in html for html in self.shown)


def texts_in(documents):
    return {" ".join(text.split()) for html in set(documents) for text in pseudo._Texts(f"{html}<br>").found}


def foreign(texts, language):
    """Those with a word or a whole message that only other languages have, or with a number in another's form."""
    names = sorted(pseudo.typed_by_people(), key=len, reverse=True)
    typed = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)")
    own = _messages(language)
    others = set().union(*(_messages(code) for code, _name in settings.LANGUAGES)) - own
    other_words = set().union(*others) - set().union(*own) - _calendar_words(language)
    other_number = _CONTINENTAL_NUMBER if language == "en" else _ENGLISH_NUMBER
    faults = []
    for text in texts:
        words = _words(rest := typed.sub(" ", text))
        is_other_message = words in others and not _calendar_words(language).issuperset(words)
        if found := other_words.intersection(words) or other_number.findall(rest) or is_other_message:
            faults.append(f"{text[:120]} ({found})")
    return sorted(faults)


def _words(text):
    return tuple(re.findall(r"[^\W\d_]{2,}", _CODES.sub(" ", text).lower()))


@cache
def _messages(language):
    """The words of each, and of each stretch of it between two tags."""
    is_source, found = language == settings.LANGUAGE_CODE, set()
    for domain in SOURCES:
        for message in files.read(files.translated_languages()[0] if is_source else language, domain):
            forms = message.id and (message.id if is_source else message.string)
            for form in [forms] if isinstance(forms, str) else forms:
                found.update(_words(unescape(part)) for part in _MARKUP.split(_PLACEHOLDER.sub(" ", form)))
    return found


@cache
def _calendar_words(language):
    """Django and the browser supply these. Spanish cuts August to "ago"."""
    tables = [
        names(width, locale=language)
        for names in (get_day_names, get_month_names, get_period_names)
        for width in ("wide", "abbreviated")
    ]
    return {word for table in tables for name in table.values() for word in _words(name)}
