"""Formatting numbers: chips, signed amounts and ordinals."""


def chips(amount: int) -> str:
    return f"{amount:,}"


def signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−") if amount else "0"


def ordinal(number: int) -> str:
    """Such as "1,234th". Django's own would leave out the comma."""
    ending = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{ending}"
