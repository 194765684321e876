"""When a bot in a tournament rebuys. It always takes the add-on."""

MIN_BIG_BLINDS_FOR_A_REBUY = 3


def rebuys(*, chips: int, big_blind: int) -> bool:
    """Whether a bot that has run out buys these chips: unless the blinds would take them at once."""
    return chips >= MIN_BIG_BLINDS_FOR_A_REBUY * big_blind
