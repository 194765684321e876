"""The top of each leaderboard, read straight off its index."""

from dataclasses import dataclass

from accounts.models import User
from tables.models import Score

PLACES = 50


@dataclass(frozen=True)
class Leader:
    place: int | None
    """Equals share one. None for a viewer who is further down: counting those above them would not scale."""
    name: str
    played: int
    net: int
    is_viewer: bool


def leaders(board: str, period: str, viewer: User | None) -> list[Leader]:
    scores = Score.objects.filter(board=board, period=period)
    top = scores.filter(user__is_active=True).order_by("-net", "user")
    found: list[Leader] = []
    for user_id, name, played, net in top.values_list("user", "user__name", "played", "net")[:PLACES]:
        place = found[-1].place if found and found[-1].net == net else len(found) + 1
        found.append(Leader(place, name, played, net, bool(viewer and viewer.pk == user_id)))
    if viewer and not any(leader.is_viewer for leader in found):
        found += [Leader(None, viewer.name, own.played, own.net, True) for own in scores.filter(user=viewer)]
    return found
