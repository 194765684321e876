"""Dividing a prize pool into whole credits that add up to it exactly."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from engine.errors import Malformed
from engine.phrases import phrase

WHOLE_POOL = 10_000
"""100%, in the hundredths of a percent in which shares are counted."""
PERCENT_PAID = 15
MAX_TYPED_PLACES = 2_000

_ORDINAL = r"(?:(?:st|nd|rd|th|er|ro|do|to|η|ος|ο)\b|\.?[ºª°])(?: (?:place|puesto|lugar|θέση))?"
_PLACE_LABEL = re.compile(rf"\b\d{{1,4}}(?:{_ORDINAL}:?|[:)]|\.(?=[ \t]+\d))", re.I)
_SHARE = re.compile(r"([0-9]{0,3})(?:\.([0-9]{1,2})0*)?")


def sit_and_go_shares(players: int) -> tuple[int, ...]:
    """The default percentages for a Sit & Go of this size."""
    if players <= 3:
        return (100,)
    return (65, 35) if players <= 6 else (50, 30, 20)


def prizes_from(pool: int, shares: Sequence[int]) -> tuple[int, ...]:
    """One prize for each of `shares`, which are weights. A small pool may leave the last ones at 0."""
    check_shares(shares)
    return _divide(pool, shares)


def check_shares(shares: Sequence[int]) -> None:
    if not any(shares) or min(shares) < 0:
        raise Malformed(phrase("A prize table needs at least one paid place, and no share below 0."))
    for place, (better, worse) in enumerate(pairwise(shares), start=2):
        if worse > better:
            raise Malformed(
                phrase("Place {place} would get more than place {better}.", place=place, better=place - 1)
            )


def default_prizes(pool: int, entrants: int, entry: int) -> tuple[int, ...]:
    """The default prizes: each paid place gets the entry back, and place n a part of the rest as 1/n.

    The winner takes about half with 20 entrants, a quarter with 100 and a tenth with 10,000.
    """
    least = max(entry, 1)
    places = min((entrants * PERCENT_PAID + 50) // 100, pool // least)
    if places <= 1:
        return (pool,)
    weights = [10**9 // place for place in range(1, places + 1)]
    return tuple([least + part for part in _divide(pool - least * places, weights)])


def parse_shares(text: str) -> tuple[int, ...]:
    """Parse a typed prize table, such as `50/30/20`, into hundredths of a percent."""
    if len(text) > 20 * MAX_TYPED_PLACES:
        raise Malformed(phrase("The prize table is too long."))
    words = _words(_PLACE_LABEL.sub(" ", text))
    if not 1 <= len(words) <= MAX_TYPED_PLACES:
        raise Malformed(
            phrase("Give 1 to {most:,} places a percentage each, such as 50/30/20.", most=MAX_TYPED_PLACES)
        )
    shares = tuple(_share(word, place) for place, word in enumerate(words, start=1))
    if sum(shares) != WHOLE_POOL:
        total = Decimal(sum(shares)) / 100
        raise Malformed(phrase("The shares add up to {total:,}%, not 100%.", total=total))
    check_shares(shares)
    return shares


def shared_prizes(prizes: Sequence[int], place: int, count: int) -> tuple[int, ...]:
    """What `count` players who tie for `place` get, in order of registration. Unlisted places pay 0."""
    return _divide(sum(prizes[place - 1 : place - 1 + count]), [1] * count)


def prizes_on_cancelling(unpaid: Sequence[int], chips: Sequence[int]) -> tuple[int, ...]:
    """Each player's payout: the lowest unpaid prize, and the rest by `chips`, in order of registration."""
    if not chips:
        return ()
    lowest = min(unpaid) if len(unpaid) >= len(chips) else 0
    standing = sorted(range(len(chips)), key=lambda player: -chips[player])
    weights = [chips[player] for player in standing] if any(chips) else [1] * len(chips)
    parts = dict(zip(standing, _divide(sum(unpaid) - lowest * len(chips), weights), strict=True))
    return tuple(lowest + parts[player] for player in range(len(chips)))


def _divide(amount: int, weights: Sequence[int]) -> tuple[int, ...]:
    total = sum(weights)
    parts = [amount * weight // total for weight in weights]
    for index in range(amount - sum(parts)):
        parts[index] += 1
    return tuple(parts)


def _words(text: str) -> list[str]:
    """The typed shares. Commas are decimal if something else parts them, unless they add up only as separators."""
    text = re.sub(r"(?<=[\d%])(?:[-–]| [-–] )(?=\d)", "/", text.strip())
    words = [word.strip(",") for word in re.split(r"[\s/;|+%]+", text) if word.strip(",")]
    parted = [part for word in words for part in word.split(",") if part]
    if all(part.isascii() and part.isdigit() and len(part) <= 3 for part in parted) and (
        sum(map(int, parted)) == 100
    ):
        return parted
    if len(words) > 1 and all(word.count(",") + word.count(".") <= 1 for word in words):
        return [word.replace(",", ".") for word in words]
    return parted


def _share(word: str, place: int) -> int:
    if not (match := _SHARE.fullmatch(word)):
        raise Malformed(
            phrase(
                "Place {place}: “{typed}” is not a percentage with at most two decimals.",
                place=place,
                typed=word[:20],
            )
        )
    if not (share := int(match[1] or 0) * 100 + int((match[2] or "").ljust(2, "0"))):
        raise Malformed(
            phrase("Place {place} gets nothing. List only the places that are paid.", place=place)
        )
    return share
