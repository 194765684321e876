"""Players, tables and a tournament for a benchmark, made through the real services. Import it after `prepared`."""

from datetime import timedelta

from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.test.utils import CaptureQueriesContext, override_settings

from accounts import clock
from accounts.visitors import BACKEND
from engine.bots.styles import Style
from engine.games import HOLDEM
from engine.tournament.levels import Level
from tables.models import Seat, StoredHand, Table
from tables.play import flow, moves
from tables.play.change import changing as changing_table
from tables.play.live import LiveTable
from tests.bench.crowd import Place
from tests.support.vocabulary import Felt, person
from tournaments.running import entries, terms
from tournaments.running.change import changing


def place_of(user, code):
    session = SessionStore()
    session.update({SESSION_KEY: str(user.pk), BACKEND_SESSION_KEY: BACKEND})
    session[HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    return Place(user.name, f"sessionid={session.session_key}", code)


# Under `serve`, a wake-up queued by this process would reach no worker, and hold back the real one.
@override_settings(QUEUES_WAKE_UPS=False)
def cash_tables(players, *, prefix="P", size=6, **terms):
    places = []
    for first in range(0, players, size):
        names = [f"{prefix}{number}" for number in range(first, min(players, first + size))]
        live = Felt.opened(*names, size=6, **terms).live
        places += [place_of(seat.user, live.table.code) for seat in live.people]
    return places


def bot_tables(count, *, turn_seconds):
    """Five bots and one person each."""
    return cash_tables(count, prefix="Sleeper", size=1, bots=list(Style), turn_seconds=turn_seconds)


@override_settings(QUEUES_WAKE_UPS=False)
def tournament(players, *, name, stack, turn_seconds):
    users = [person(f"{name}-{number}") for number in range(players)]
    conditions = terms.Terms(
        name=name,
        kind="scheduled",
        game_key="holdem",
        game=HOLDEM,
        structure=[Level(10, 20, 0, 1)],
        table_size=4,
        entry=100,
        stack=stack,
        turn_seconds=turn_seconds,
        least_players=2,
        most_players=players,
        starts_at=clock.now() + timedelta(seconds=1),
    )
    with changing(terms.create(conditions).pk) as event:
        for user in users:
            entries.add(event, user=user)
    return event.tournament, [place_of(user, "") for user in users]


def code_of_table(name):
    seats = Seat.objects.filter(user__name=name, left_at=None)
    return seats.values_list("table__code", flat=True).first()


def most_queries():
    """Of three calls or checks at each table, those that end no hand. BEGIN and COMMIT are not counted."""
    counts = []
    for table_id in [*Table.objects.values_list("pk", flat=True)] * 3:
        with changing_table(table_id) as live:
            if not live.under_way:
                flow.next_hand(live)
        if not live.seat_to_act or live.seat_to_act.is_bot:
            continue
        hand, seat = live.current.hand, live.seat_to_act
        choice = moves.Choice("call" if hand.bet > hand.players[hand.turn].bet else "check")
        with CaptureQueriesContext(connection) as queries:
            moves.act(table_id=table_id, user_id=seat.user_id, decision=live.current.decision, choice=choice)
        if LiveTable.read(table_id).under_way:
            counts.append(sum(not query["sql"].startswith(("BEGIN", "COMMIT")) for query in queries))
    return max(counts)


def proved_share():
    """Of the hands after each table's first two: those with a revealed seed for every player."""
    hands = StoredHand.objects.filter(number__gt=2).values_list("shuffle__seeds", "record__stacks")
    proved = [sum(bool(value) for _, value in seeds) >= len(stacks) for seeds, stacks in hands]
    return round(sum(proved) / len(proved), 3) if proved else None
