"""How the ledger names a cash table."""

from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext

from tables.models import Table


def name_wallets(wallet_ids: Collection[int], **kwargs: Any) -> dict[int | None, str]:
    """Name each table by its id and never its code, which may have been renewed to keep this player out."""
    tables = Table.objects.filter(wallet__in=wallet_ids).only("wallet", "game_definition")
    words = gettext("{game} at table #{id}")
    return {table.wallet_id: words.format(game=table.game.name, id=table.pk) for table in tables}
