"""How the ledger names a tournament."""

from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext

from tournaments.models import Tournament


def name_wallets(wallet_ids: Collection[int], **kwargs: Any) -> dict[int, str]:
    tournaments = Tournament.objects.filter(wallet__in=wallet_ids).defer("levels", "game_definition")
    return {tournament.wallet_id: _name(tournament) for tournament in tournaments}


def _name(tournament: Tournament) -> str:
    """A tournament's name, or the code of a player's own, whose name may hold theirs."""
    if tournament.club_id:
        # The line stays in the ledger of somebody who has left the club.
        return gettext("Club tournament #{id}").format(id=tournament.pk)
    if tournament.creator_id and (tournament.is_private or not tournament.is_scheduled):
        return gettext("Tournament {code}").format(code=tournament.spaced_code)
    return tournament.shown_name
