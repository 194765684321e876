"""When a bot in a tournament buys more chips."""

MIN_BIG_BLINDS_FOR_A_REBUY = 3
MAX_STACK_IN_ADD_ONS = 5


def rebuys(*, chips: int, big_blind: int) -> bool:
    """Whether a bot that has run out buys these chips: unless the blinds would take them at once."""
    return chips >= MIN_BIG_BLINDS_FOR_A_REBUY * big_blind


def takes_add_on(*, stack: int, chips: int) -> bool:
    """Unless its stack is so large that the chips would hardly count."""
    return stack <= MAX_STACK_IN_ADD_ONS * chips
