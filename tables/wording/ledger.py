"""How the ledger names a cash table."""

from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext

from tables.models import Table
from tables.wording import terms


def name_wallets(wallet_ids: Collection[int], **kwargs: Any) -> dict[int | None, str]:
    """Name each table by its id and never its code, which may have been renewed to keep this player out."""
    tables = Table.objects.filter(wallet__in=wallet_ids).only(
        "wallet", "club", "kind", "game_definition", "mix"
    )
    return {table.wallet_id: _name(table) for table in tables}


def _name(table: Table) -> str:
    if table.club_id:
        # The line stays in the ledger of somebody who has left the club.
        return gettext("Club table #{id}").format(id=table.pk)
    return gettext("{game} at table #{id}").format(game=terms.title(table), id=table.pk)
