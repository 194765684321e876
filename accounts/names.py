"""What a player may be called, and when two names are the same."""

import re
import secrets
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.languages.words import fill
from accounts.reserved_names import passes_for_a_bot, passes_for_the_site

MAX_LETTERS = 20

_PUNCTUATION = " .-_'’"
# Letters that Unicode classes as letters or marks, but that draw nothing.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# Letters whose stroke or ligature Unicode does not take apart.
_UNMARKED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


def tidy(name: str) -> str:
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).split())


def name_key(name: str) -> str:
    """A key that is equal for names which differ only in case or spacing."""
    return tidy(name).casefold().replace(" ", "")


def search_key(name: str) -> str:
    """A key that is equal for names which differ only in case, spacing, punctuation or accents."""
    letters = unicodedata.normalize("NFKD", name_key(name).translate(_UNMARKED))
    return "".join(
        letter for letter in letters if unicodedata.category(letter)[0] in "LN" or _is_vowel_sign(letter)
    )


def finder(sought: str) -> Callable[[str], bool]:
    """A test for the names that hold `sought`. Plain words are found whatever their accents and spacing."""
    if "".join(sought.split()).isalnum() and (key := search_key(sought)):
        return lambda name: key in search_key(name)
    return lambda name: sought.casefold() in name.casefold()


def _is_vowel_sign(letter: str) -> bool:
    """In Indic scripts and Thai a mark can be a vowel, and so part of the name."""
    return unicodedata.category(letter)[0] == "M" and not unicodedata.combining(letter)


def validate_name(name: str) -> None:
    if not 2 <= len(name) <= MAX_LETTERS:
        raise ValidationError(fill(_("A name has from 2 to {most} characters."), most=MAX_LETTERS))
    for letter in name:
        if unicodedata.category(letter)[0] not in "LMN" and letter not in _PUNCTUATION:
            raise ValidationError(_("A name can hold letters, digits, spaces and . - _ ' only."))
    if not any(letter.isalnum() for letter in name):
        raise ValidationError(_("A name needs a letter or a digit."))
    if passes_for_a_bot(name):
        raise ValidationError(
            fill(
                _("A bot plays under that name. Add an initial, as in “{name} B”, or choose another."),
                name=name,
            )
        )


def validate_not_reserved(name: str, *, site_name: str = "") -> None:
    """Refuse a reserved name that a player chooses. Staff may still give an account one."""
    if passes_for_the_site(name, site_name):
        raise ValidationError(
            _("That name could pass for a bot, the dealer or staff. Please choose another.")
        )


def drawn_name() -> str:
    """A name for a guest who gave none, in their own language."""
    number = f" {10_000 + secrets.randbelow(990_000)}"
    return pgettext("start of a drawn name", "Guest")[: MAX_LETTERS - len(number)] + number


def attempted_name(request: HttpRequest, credentials: Mapping[str, Any] | None) -> str:
    """The name that django-axes counts a log-in under, so that changing case or spacing buys no more guesses."""
    return name_key(str((credentials or request.POST).get("username", ""))[:200]).replace("\0", "")[:100]
