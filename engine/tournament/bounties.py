"""Dividing the bounty on a player's head between those who knocked them out."""

from dataclasses import dataclass


@dataclass(frozen=True)
class BountyShare:
    paid: int
    to_head: int
    """What goes on the winner's own head."""


def share_bounty(bounty: int, winners: int, *, is_progressive: bool) -> tuple[BountyShare, ...]:
    """Each winner's share, from the button's left. As in a pot, odd credits go one each to the first.

    Of a progressive share, half is paid, rounded up.
    """
    each, odd = divmod(bounty, winners)
    parts = (each + (place < odd) for place in range(winners))
    return tuple(
        BountyShare(part - part // 2, part // 2) if is_progressive else BountyShare(part, 0) for part in parts
    )
