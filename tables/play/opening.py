"""Opening cash and practice tables."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.models import User, Wallet
from accounts.refusal import Refused
from engine.bots.styles import Style
from engine.games import HOLDEM, Game
from engine.notation.stored import dump_game
from engine.stakes import Stakes, stakes_for
from tables import codes, signals
from tables.house_rules import HouseRules
from tables.mix import Mix, MixGame
from tables.models import FormerCode, Seat, Table
from tables.models.table import HOSTS_TITLE, PRACTICE_TITLE
from tables.play import seat_actions, seating
from tables.play.change import changing
from tables.play.table_terms import TableTerms
from tables.practice_levels import PracticeLevel

MAX_BOTS = 5
MAX_HOSTED = 30
USUAL_BOTS = 3
PRACTICE_CHIPS = 2_000
PRACTICE_MIN_BET = 50
PRACTICE_TURN_SECONDS = 60
"""Nobody else is waiting, and there is the coach to read."""


def why_no_bots(buy_in: int) -> str | None:
    most = settings.BOT_TABLE_MOST_BUY_IN
    return fill(_("With bots, the buy-in can be at most {most:,}."), most=most) if buy_in > most else None


def open_table(
    *,
    host: User,
    game_key: str,
    game: Game,
    size: int,
    min_bet: int,
    buy_in: int,
    turn_seconds: int = 30,
    bank_seconds: int = 0,
    is_private: bool = True,
    title: str = "",
    bots: Sequence[Style] = (),
    min_buy_in: int | None = None,
    is_for_chips: bool = False,
    mix: Mix | None = None,
    rules: HouseRules | None = None,
) -> Table:
    """Open a table, with the host in the first seat. If they cannot pay for it, there is no table.

    With a `mix`, `game` is its first.
    """
    terms = TableTerms(
        title=title,
        first=MixGame(game_key, game),
        mix=mix,
        size=size,
        min_bet=min_bet,
        buy_in=buy_in,
        min_buy_in=min_buy_in,
        turn_seconds=turn_seconds,
        bank_seconds=bank_seconds,
        is_private=is_private,
        is_for_chips=is_for_chips,
        rules=rules or HouseRules(),
        bots=tuple(bots),
    )
    return open_hosted(host=host, terms=terms)


@transaction.atomic
def open_hosted(*, host: User, terms: TableTerms) -> Table:
    """As `open_table`, from terms that a form has put together."""
    _require_room(host)
    table = _cash_table(replace(terms, title=terms.title or HOSTS_TITLE.format(name=host.name)), host=host)
    _fill(table, host, terms.bots)
    return table


@transaction.atomic
def open_for_club(*, club_id: int, terms: TableTerms, opened_by: User | None) -> Table:
    """Open a club's table with no person seated. It checks no permission."""
    table = _cash_table(replace(terms, is_private=True), host=opened_by, club_id=club_id)
    _fill(table, None, terms.bots)
    return table


def open_practice(
    *,
    user: User,
    bots: int,
    game_key: str = "holdem",
    game: Game = HOLDEM,
    level: PracticeLevel = PracticeLevel.GENTLE,
) -> Table:
    """Open a practice table, in place of any that the player still has. It has no more bots than the game seats."""
    bots = min(bots, game.seats - 1)
    for seat in Seat.objects.filter(user=user, left_at=None, table__kind=Table.Kind.PRACTICE):
        with suppress(Refused):
            seat_actions.leave(table_id=seat.table_id, user_id=user.pk)
    with transaction.atomic():
        table = new_table(
            game_key=game_key,
            game=game,
            stakes=stakes_for(game, PRACTICE_MIN_BET),
            title=PRACTICE_TITLE,
            kind=Table.Kind.PRACTICE,
            size=bots + 1,
            buy_in=PRACTICE_CHIPS,
            turn_seconds=PRACTICE_TURN_SECONDS,
            practice_level=level,
        )
        _fill(table, user, level.styles(bots))
    return table


def new_table(*, game: Game, stakes: Stakes, **fields: Any) -> Table:
    return Table.objects.create(
        code=free_code(), game_definition=dump_game(game), forced_bets=asdict(stakes), **fields
    )


def free_code() -> str:
    """A code that no table has or had, and no tournament has."""
    while True:
        code = codes.new_code()
        is_known = any(path for _receiver, path in signals.finding_code.send(Table, code=code))
        if not (
            is_known
            or Table.objects.filter(code=code).exists()
            or FormerCode.objects.filter(code=code).exists()
        ):
            return code


def _cash_table(terms: TableTerms, *, host: User | None, club_id: int | None = None) -> Table:
    table = terms.draft()
    table.code, table.host, table.club_id = free_code(), host, club_id
    table.wallet = None if terms.is_for_chips else Wallet.objects.create(kind=Wallet.Kind.TABLE)
    table.save()
    return table


def _require_room(host: User) -> None:
    # Without the lock, tables opened together would each count the others as not yet open.
    User.objects.select_for_update(no_key=True).get(pk=host.pk)
    if Table.objects.filter(host=host, club=None, status=Table.Status.OPEN).count() >= MAX_HOSTED:
        raise Refused(
            fill(
                _("You are the host of {most} open tables, which is the most. Close one first."),
                most=MAX_HOSTED,
            )
        )


def _fill(table: Table, person: User | None, bots: Sequence[Style]) -> None:
    with changing(table.pk) as live:
        if person:
            seating.seat_person(live, person)
        for style in bots:
            seating.seat_bot(live, style)
