"""Parsing places, numbers and names from single cells."""

import re
from collections import Counter
from collections.abc import Collection
from fractions import Fraction

_WORDS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()
_SPANISH = "primer segund tercer cuart quint sext séptim octav noven décim".split()
_GREEK = "πρώτ δεύτερ τρίτ τέταρτ πέμπτ έκτ έβδομ όγδο ένατ δέκατ".split()
_NAMED = {
    **{word: at for at, word in enumerate(_WORDS, 1)},
    # Only the masculine forms: Τρίτη and Πέμπτη are also weekdays.
    **{f"{stem}o": at for at, stem in enumerate(_SPANISH, 1)},
    **{f"{stem}ος": at for at, stem in enumerate(_GREEK, 1)},
    **dict.fromkeys(["ganador", "ganadora", "campeón", "campeona", "νικητής", "νικήτρια"], 1),
    "winner": 1,
    "runner-up": 2,
    "runner up": 2,
    "🥇": 1,
    "🥈": 2,
    "🥉": 3,
}
_TIE = r"(?:tied?(?: for)?|joint|equal|empate|ισοπαλία|t|=)"
_ENDING = r"(?:st|nd|rd|th|\.?°|(?:er|e|o|(?-i:\.?[ºª]|\.?[oa]|\.er|[rdtmvn][oa])|ος|ο|η)(?![^\W\d]))"
PLACE = (
    rf"(?:{_TIE}[ -]?|#|no\. ?|place )?(?:[0-9]{{1,4}}(?:[.,]0+(?![0-9]))?{_ENDING}?"
    rf"(?: ?[-–/] ?[0-9]{{1,4}}{_ENDING}?)?|{'|'.join(_NAMED)})(?: place| puesto| lugar| θέση| of [0-9]+)?"
    rf"(?: ?=|t\b| ?\((?:{_TIE}|chop|split)\)| tied?\b)?"
)
"""Such as 3, 3rd, third, 3.º, 3ος, T3, =3, 3= and 3-4."""
_PLACE = re.compile(rf"\(?{PLACE}[.):]*", re.I)
_NUMBER = re.compile(
    r"[(\[]?([-+−]?[0-9]{1,9}(?:[.,][0-9]{1,20})?) ?(?:pts?\.?|points?|puntos?|π[όο]ντοι)?[)\]]?", re.I
)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:[,.' ][0-9]{3})+(?:[.,][0-9]{1,2})?")
_ABSENT = re.compile(
    r"[-‐‑‒–—―−.]*|x|#?n/?a|dn[ps]|abs(?:ent)?|away|did ?n[o'’]t play|no[ -]show|none|nil|null|(?-i:NaN|nan)"
    r"|ausente|no (?:jug[óo]|vino)|απ[ώω]ν|απο[ύυ]σα|δεν [έε]παιξε",
    re.I,
)
_KNOCK_OUTS = (
    r"(?:k\.?o\.?['’]?s?|knock[ -]?outs?|bount(?:y|ies)|eliminations?|elims?|kills?"
    r"|eliminaci[óo]n(?:es)?|αποκλεισμ(?:ός|οί))"
)
SEVERAL_NAMES = re.compile(r" (?:&|and|(?-i:y)|και|\+) |\w ?/ ?[^\W\d]")
KNOCK_OUTS = re.compile(
    rf"(?<![\w$€£.])x?([0-9]{{1,3}}) ?x? ?{_KNOCK_OUTS}(?!\w)|\b{_KNOCK_OUTS} ?[:=x]? ?([0-9]{{1,3}})\b", re.I
)


def place_in(cell: str) -> int | None:
    if not _PLACE.fullmatch(cell):
        return None
    if digits := re.search("[0-9]+", cell):
        return int(digits[0]) or None
    return next((place for word, place in _NAMED.items() if word.casefold() in cell.casefold()), None)


def is_marked_place(cell: str) -> bool:
    """Whether it can only be a place, as 1st and T3 can, and a bare number cannot."""
    return place_in(cell) is not None and number_in(cell) is None


def number_in(cell: str) -> Fraction | None:
    """A point or a comma before exactly three digits is read as decimal: see `is_grouped`."""
    found = _NUMBER.fullmatch(cell)
    return Fraction(found[1].replace(",", ".").replace("−", "-")) if found else None


def amount_in(text: str) -> int:
    """The whole part of a sum of money, chips or points, with its sign. Nothing is 0."""
    digits = re.sub(r"[.,][0-9]{1,2}\b|[^0-9]", "", text)
    return int(digits or 0) * (-1 if re.search("[-−]", text) else 1)


def is_grouped(cell: str) -> bool:
    """Whether it may have a separator of thousands."""
    return bool(_GROUPED.fullmatch(cell))


def is_absent(cell: str) -> bool:
    return bool(_ABSENT.fullmatch(cell))


def is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not is_absent(cell) and not _PLACE.fullmatch(cell)


def is_number_name(cell: str) -> bool:
    """Whether it could be a name such as 007. A shorter number is more often a count."""
    return bool(re.fullmatch("[0-9]{3,20}", cell))


def missing_place(places: Collection[int]) -> int | None:
    """The first place that nobody has. After a tie, both 1, 2, 2, 4 and 1, 2, 2, 3 are whole."""
    sharing = Counter(places)
    if max(sharing, default=0) == len(sharing):
        return None
    due = 1
    for place in sorted(sharing):
        if place != due:
            return due
        due += sharing[place]
    return None


def are_places(cells: Collection[str]) -> bool:
    """Whether the cells could be one night's places, and not a count that is the same for most."""
    places = [place for cell in cells if (place := place_in(cell))]
    return len(cells) == len(places) < 2 * len(set(places)) and missing_place(places) is None
