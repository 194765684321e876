"""A site with a long past, written by SQL: playing a million hands through the tables would take a day.

Table `t` holds 20 hands. Every tenth is six-handed and seats the regular; the rest are heads-up. The records
are real hands, dealt at random and repeated.
"""

import json
from dataclasses import asdict
from datetime import UTC, datetime
from random import Random

from django.db import connection, transaction

from accounts.models import User, Wallet
from engine.games import HOLDEM
from engine.hand import Opening
from engine.notation import stored
from engine.stakes import stakes_for
from tables import catalogue
from tables.models import (
    DayTotal,
    GameTotal,
    HandPlayer,
    LuckTotal,
    PlayedHand,
    Score,
    Seat,
    StoredHand,
    Table,
    TableTotal,
)
from tests.engine.random_play import moments
from tournaments.models import Entry, Tournament

BEGAN = datetime(2026, 1, 1, tzinfo=UTC)
HANDS_A_TABLE = 20
REGULAR = 10**7
"""The regular's user id, and where the ids of the other made-up rows start."""

_ON_POSTGRESQL = connection.vendor == "postgresql"
# The regular's first table is their only one of seven-card stud: the worst case for a filter.
_GAME = (
    "CASE WHEN {t} = 10 THEN 'seven-card-stud' WHEN {t} %% 30 = 0 THEN 'omaha' "
    "WHEN {t} %% 70 = 0 THEN 'naiko' ELSE 'holdem' END"
)
_PLAYERS = "CASE WHEN {t} %% 10 = 0 THEN 6 ELSE 2 END"


def sql(statement, values=()):
    with connection.cursor() as cursor:
        cursor.execute(statement, values)


def prepare():
    if _ON_POSTGRESQL:
        # Checking millions of foreign keys would take longer than all the rest.
        sql("SET session_replication_role = replica")
    else:
        sql("PRAGMA foreign_keys = OFF")
    User.objects.create_user("Regular", pk=REGULAR)
    sql(f"CREATE TABLE deal (game text, players int, at int, record {'jsonb' if _ON_POSTGRESQL else 'text'})")
    sql("CREATE TABLE net (game text, players int, at int, place int, net bigint)")
    generator = Random(1)
    for key in ("holdem", "omaha", "naiko", "seven-card-stud"):
        game = catalogue.STANDARD[key]
        for players, at in ((players, at) for players in (2, 6) for at in range(HANDS_A_TABLE)):
            opening = Opening(game, stakes_for(game, 20), (2000,) * players)
            *_, (record, hand) = moments(opening, generator)
            sql(
                "INSERT INTO deal VALUES (%s, %s, %s, %s)",
                [key, players, at, json.dumps(stored.dump(record))],
            )
            for place, stack in enumerate(hand.stacks):
                sql("INSERT INTO net VALUES (%s, %s, %s, %s, %s)", [key, players, at, place, stack - 2000])


def grow(had, hands, *, uncounted):
    """From `had` hands to `hands`, with an account for every ten. The last few are left for the counter."""
    if not _ON_POSTGRESQL:
        sql("PRAGMA cache_size = -1000000")
    with transaction.atomic():
        _people(had // 10, hands // 10)
        _tournaments(had // 250, hands // 250)
        _tables(had // HANDS_A_TABLE, hands // HANDS_A_TABLE, hands // 10)
        _hands(had, hands - uncounted)
        _totals()
    sql("VACUUM ANALYZE" if _ON_POSTGRESQL else "PRAGMA cache_size = -2000")


def _series(after, last):
    counting = f"SELECT {after + 1} UNION ALL SELECT i + 1 FROM r WHERE i < {last}"
    return f"(WITH RECURSIVE r(i) AS ({counting}) SELECT i FROM r) n"


def _copy(row, source, **expressions):
    """Insert `row` once for each row of `source`, with some columns as SQL."""
    fields = [field for field in row._meta.concrete_fields if field.column != "id" or "id" in expressions]
    plain = [field for field in fields if field.column not in expressions]
    sql(
        f"INSERT INTO {row._meta.db_table} ({', '.join(connection.ops.quote_name(f.column) for f in fields)}) "
        f"SELECT {', '.join(expressions.get(field.column, '%s') for field in fields)} FROM {source}",
        [field.get_db_prep_save(getattr(row, field.attname), connection) for field in plain],
    )


def _after(seconds):
    if _ON_POSTGRESQL:
        return f"timestamptz '{BEGAN}' + ({seconds}) * interval '1 second'"
    return f"datetime({int(BEGAN.timestamp())} + {seconds}, 'unixepoch')"


def _people(had, people):
    _copy(User(), _series(had, people), id=f"{REGULAR} + i", name="'Player ' || i", name_key="'player' || i")


def _tournaments(had, count):
    """One for every 25 of the regular's hands."""
    each, pk = _series(had, count), f"{REGULAR} + i"
    terms = dict.fromkeys(("table_size", "entry", "stack", "least_players", "most_players"), 3)
    event = Tournament(
        name="Spin", status="finished", game_definition=stored.dump_game(HOLDEM), levels=[], **terms
    )
    _copy(Wallet(kind="tournament"), each, id=f"2 * {pk}")
    _copy(event, each, id=pk, code="'E' || i", wallet_id=f"2 * {pk}", started_at=_after("i * 7500"))
    _copy(
        Entry(user_id=REGULAR, state="out"),
        each,
        tournament_id=pk,
        place="1 + i %% 3",
        prize="9 * (i %% 3 / 2)",
    )


def _tables(had, tables, people):
    each = _series(had, tables)
    table = Table(title="Evening game", is_private=False, status="closed", size=6, buy_in=2000)
    table.game_definition, table.forced_bets = stored.dump_game(HOLDEM), asdict(stakes_for(HOLDEM, 20))
    _copy(Wallet(kind="table"), each, id=f"{REGULAR} + i")
    _copy(table, each, id="i", code="'T' || i", wallet_id=f"{REGULAR} + i", game_key=_GAME.format(t="i"))
    other = f"1 + (2 * i + place + place / 2 * 1000) %% {people}"
    _copy(
        Seat(stack=0, bought_in=0, left_at=BEGAN),
        f"{each}, (SELECT DISTINCT place FROM net) p WHERE place < {_PLAYERS.format(t='i')}",
        id="6 * i + place",
        table_id="i",
        position="place",
        user_id=f"{REGULAR} + CASE WHEN i %% 10 = 0 AND place = 0 THEN 0 ELSE {other} END",
    )


def _hands(had, counted):
    new = f"t.id > {had // HANDS_A_TABLE} AND d.game = t.game_key AND d.players = {_PLAYERS.format(t='t.id')}"
    pk = f"(t.id - 1) * {HANDS_A_TABLE} + d.at + 1"
    _copy(
        StoredHand(),
        f"tables_table t, deal d WHERE {new} ORDER BY t.id, d.at",
        id=pk,
        table_id="t.id",
        number="d.at + 1",
        record="d.record",
        ended_at=_after(f"30 * ({pk})"),
    )
    seated = f"tables_table t, net d, tables_seat s WHERE {new} AND s.id = 6 * t.id + d.place"
    columns = {"hand_id": pk, "index": "d.place", "user_id": "s.user_id", "net": "d.net"}
    _copy(HandPlayer(), f"{seated} ORDER BY t.id, d.at", seat_id="s.id", **columns)
    _copy(
        PlayedHand(is_cash=True),
        f"{seated} AND {pk} <= {counted} ORDER BY s.user_id, t.id, d.at",
        ended_at=_after(f"30 * ({pk})"),
        table_id="t.id",
        tournament=f"CASE WHEN t.id %% 50 = 20 THEN {REGULAR} + t.id / 50 + 1 END",
        game_key="t.game_key",
        result="CASE WHEN d.net > 0 THEN 1 WHEN d.net < 0 THEN -1 ELSE 0 END",
        **columns,
    )
    sql(f"INSERT INTO tables_uncountedhand SELECT id FROM tables_storedhand WHERE id > {counted}")


def _totals():
    for model in (GameTotal, DayTotal, LuckTotal, TableTotal, Score):
        sql(f"DELETE FROM {model._meta.db_table}")
    by = "tables_playedhand GROUP BY user_id"
    sums = {"user_id": "user_id", "hands": "COUNT(*)", "played": "COUNT(*)", "net": "SUM(net)"}
    rest = dict.fromkeys(("won", "big_blinds", "entered", "raised", "showdowns", "showdowns_won"), 0)
    day, month = "date(ended_at)", "substr(CAST(ended_at AS text), 1, 7)"
    _copy(
        GameTotal(kind="cash", **rest), f"{by}, game_key", game_key="game_key", game_name="game_key", **sums
    )
    _copy(DayTotal(), f"{by}, {day}", day=day, **sums)
    _copy(LuckTotal(kind="cash", all_ins=1, luck=10), f"{by}, {day}", day=day, user_id="user_id")
    _copy(TableTotal(), f"{by}, table_id", table_id="table_id", last_at="MAX(ended_at)", **sums)
    _copy(Score(board="cash", period=Score.ALL_TIME), by, **sums)
    _copy(Score(board="cash"), f"{by}, {month}", period=month, **sums)
