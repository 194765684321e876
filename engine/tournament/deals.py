"""Sharing the unpaid prizes by a deal, in whole credits. Players are given in order of registration."""

from collections.abc import Sequence
from math import floor

from engine.errors import Malformed
from engine.tournament import icm


def icm_deal(stacks: Sequence[int], unpaid: Sequence[int], for_winner: int = 0) -> tuple[int, ...]:
    """Each player's share by ICM, rounded down, with the remainder going out from the largest stack down."""
    check_icm_deal(unpaid, for_winner)
    amounts = list(least_fair_shares(stacks, unpaid, for_winner))
    remainder = sum(unpaid[: len(stacks)]) - for_winner - sum(amounts)
    for player in sorted(range(len(stacks)), key=lambda player: -stacks[player])[:remainder]:
        amounts[player] += 1
    return tuple(amounts)


def least_fair_shares(stacks: Sequence[int], unpaid: Sequence[int], for_winner: int = 0) -> tuple[int, ...]:
    """Each player's ICM share, rounded down. A bot accepts that or more.

    The winner's part comes out of the first prize. So a share, with the chance of that part, is the stack's worth.
    """
    return tuple(map(floor, icm.precise_shares(stacks, [unpaid[0] - for_winner, *unpaid[1:]])))


def check_icm_deal(unpaid: Sequence[int], for_winner: int) -> None:
    _check_winners_part(unpaid, for_winner)
    if for_winner > unpaid[0]:
        raise Malformed(f"The winner’s part comes out of the first prize, so it is at most {unpaid[0]:,}.")


def check_typed_deal(amounts: Sequence[int], unpaid: Sequence[int], for_winner: int) -> None:
    """Raise `Malformed` unless the amounts and the winner's part add up to the unpaid prizes exactly."""
    _check_winners_part(unpaid, for_winner)
    if any(amount < 0 for amount in amounts):
        raise Malformed("A share cannot be below 0.")
    total = sum(amounts) + for_winner
    if over := total - sum(unpaid):
        what = "The shares and the winner’s part" if for_winner else "The shares"
        raise Malformed(
            f"{what} add up to {total:,}, which is {abs(over):,} {'more' if over > 0 else 'less'} "
            f"than the {sum(unpaid):,} of unpaid prizes."
        )


def _check_winners_part(unpaid: Sequence[int], for_winner: int) -> None:
    if for_winner < 0:
        raise Malformed("The winner’s part cannot be below 0.")
    if for_winner >= sum(unpaid):
        raise Malformed(f"Leave the winner less than all {sum(unpaid):,}, or there is nothing to share.")
