"""Points and places as they are shown."""

from fractions import Fraction

from accounts.languages.numbers import ordinal


def shown(points: Fraction) -> str:
    """To two decimals at most, a half going up, with no zeros at the end."""
    whole, hundredths = divmod((200 * points.numerator // points.denominator + 1) // 2, 100)
    return f"{whole}.{hundredths:02}".rstrip("0").rstrip(".")


def place_words(place: int, is_shared: bool = False) -> str:
    return f"joint {ordinal(place)}" if is_shared else ordinal(place)
