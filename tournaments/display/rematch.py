"""What a finished tournament offers of a rematch."""

from dataclasses import dataclass

from accounts.models import User
from tournaments.models import Tournament
from tournaments.running import entries, rematches


@dataclass(frozen=True)
class RematchOffer:
    opened: Tournament | None = None
    can_join: bool = False
    """With one tap, which needs the terms that were just played. Otherwise its page shows them first."""
    is_registered: bool = False


def rematch_offer(tournament: Tournament, user: User | None) -> RematchOffer | None:
    if user is None or not rematches.is_invited(user, tournament):
        return None
    if (rematch := rematches.rematch_of(tournament)) is None:
        return None if rematches.why_not_open(user, tournament) else RematchOffer()
    opened = rematch.tournament
    # A pass is for one game.
    if opened.club_id and not Tournament.objects.open_to(user).filter(pk=opened.pk).exists():
        return None
    players = list(opened.entries.entered().values_list("user", flat=True))
    is_open = not entries.why_closed(opened, len(players)) and rematches.is_as_opened(rematch)
    return RematchOffer(opened, can_join=is_open and user.pk not in players, is_registered=user.pk in players)
