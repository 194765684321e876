"""New tables."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from random import sample
from typing import Any

from django.db import transaction

from accounts.models import User, Wallet
from accounts.refusal import Refused
from engine.bots.styles import Style
from engine.games import HOLDEM, Game
from engine.notation.stored import dump_game
from engine.stakes import Stakes, stakes_for
from tables import codes
from tables.models import Seat, Table
from tables.play import seats
from tables.play.change import changing

MOST_BOTS = 5
PRACTICE_CHIPS = 2_000
PRACTICE_MIN_BET = 50


def open_table(
    *,
    host: User,
    game_key: str,
    game: Game,
    size: int,
    min_bet: int,
    buy_in: int,
    turn_seconds: int = 30,
    is_private: bool = True,
    title: str = "",
    bots: Sequence[Style] = (),
) -> Table:
    """The host takes the first seat. If they cannot pay for it, there is no table."""
    with transaction.atomic():
        table = new_table(
            game_key=game_key,
            game=game,
            stakes=stakes_for(game, min_bet),
            title=title or f"{host.name}’s table",
            host=host,
            wallet=Wallet.objects.create(kind=Wallet.Kind.TABLE),
            size=size,
            buy_in=buy_in,
            turn_seconds=turn_seconds,
            is_private=is_private,
        )
        _fill(table, host, bots)
    return table


def open_practice(*, user: User, bots: int) -> Table:
    """It takes the place of any practice table that the player still has."""
    for seat in Seat.objects.filter(user=user, left_at=None, table__kind=Table.Kind.PRACTICE):
        with suppress(Refused):
            seats.leave(table_id=seat.table_id, user_id=user.pk)
    with transaction.atomic():
        table = new_table(
            game_key="holdem",
            game=HOLDEM,
            stakes=stakes_for(HOLDEM, PRACTICE_MIN_BET),
            title="Practice",
            kind=Table.Kind.PRACTICE,
            size=bots + 1,
            buy_in=PRACTICE_CHIPS,
        )
        _fill(table, user, sample(list(Style), bots))
    return table


def new_table(*, game: Game, stakes: Stakes, **fields: Any) -> Table:
    while Table.objects.filter(code=(code := codes.new_code())).exists():
        pass
    return Table.objects.create(
        code=code, game_definition=dump_game(game), forced_bets=asdict(stakes), **fields
    )


def _fill(table: Table, person: User, bots: Sequence[Style]) -> None:
    with changing(table.pk) as live:
        seats.seat_person(live, person)
        for style in bots:
            seats.seat_bot(live, style)
