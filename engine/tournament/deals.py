"""Sharing the unpaid prizes by a deal, in whole credits. Players are given in order of registration."""

from collections.abc import Sequence
from math import floor

from engine.errors import Malformed
from engine.phrases import phrase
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
        raise Malformed(
            phrase(
                "The winner’s part comes out of the first prize, so it is at most {most:,}.", most=unpaid[0]
            )
        )


def check_typed_deal(amounts: Sequence[int], unpaid: Sequence[int], for_winner: int) -> None:
    """Raise `Malformed` unless the amounts and the winner's part add up to the unpaid prizes exactly."""
    _check_winners_part(unpaid, for_winner)
    if any(amount < 0 for amount in amounts):
        raise Malformed(phrase("A share cannot be below 0."))
    total = sum(amounts) + for_winner
    if over := total - sum(unpaid):
        # Translators: the subject of "{shares} add up to…".
        shares = phrase("The shares and the winner’s part") if for_winner else phrase("The shares")
        by, prizes = abs(over), sum(unpaid)
        if over > 0:
            raise Malformed(
                phrase(
                    "{shares} add up to {total:,}, which is {by:,} more than the {prizes:,} of unpaid prizes.",
                    shares=shares,
                    total=total,
                    by=by,
                    prizes=prizes,
                )
            )
        raise Malformed(
            phrase(
                "{shares} add up to {total:,}, which is {by:,} less than the {prizes:,} of unpaid prizes.",
                shares=shares,
                total=total,
                by=by,
                prizes=prizes,
            )
        )


def _check_winners_part(unpaid: Sequence[int], for_winner: int) -> None:
    if for_winner < 0:
        raise Malformed(phrase("The winner’s part cannot be below 0."))
    if for_winner >= sum(unpaid):
        raise Malformed(
            phrase(
                "Leave the winner less than all {prizes:,}, or there is nothing to share.", prizes=sum(unpaid)
            )
        )
