"""Small numbers as words. A number agrees with what it counts in some languages."""

from django.utils.translation import pgettext


def cards(count: int) -> str:
    return (
        pgettext("number of cards", "one"),
        pgettext("number of cards", "two"),
        pgettext("number of cards", "three"),
        pgettext("number of cards", "four"),
        pgettext("number of cards", "five"),
        pgettext("number of cards", "six"),
        pgettext("number of cards", "seven"),
        pgettext("number of cards", "eight"),
        pgettext("number of cards", "nine"),
    )[count - 1]


def rounds(count: int) -> str:
    """For the rounds of small bets, which are at most half of nine."""
    return (
        pgettext("number of betting rounds", "one"),
        pgettext("number of betting rounds", "two"),
        pgettext("number of betting rounds", "three"),
        pgettext("number of betting rounds", "four"),
    )[count - 1]
