"""Players, tables and a tournament for a benchmark, made through the real services. Import it after `prepared`."""

from datetime import timedelta
from random import Random

from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext, override_settings

from accounts import clock
from accounts.visitors import BACKEND
from engine.bots.styles import Style
from engine.games import HOLDEM
from engine.legal import legal
from engine.tournament.levels import Break, Level
from tables.models import Seat, StoredHand, Table
from tables.play import flow, lineup, moves
from tables.play.change import changing as changing_table
from tables.play.live import LiveTable
from tests.bench.crowd import Confirmed, Place
from tests.support.vocabulary import Felt, person
from tournaments.running import entries, terms
from tournaments.running.change import changing

ACTIONS_A_TABLE = 60
_NOT_COUNTED = ("BEGIN", "COMMIT", "SAVEPOINT", "RELEASE")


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


def bot_tables(count, *, turn_seconds, style=None, bots=5):
    """One person each, and bots of that style. With none, they are of the styles other than expert."""
    styles = [style] * bots if style else [each for each in Style if each is not Style.EXPERT][:bots]
    return cash_tables(count, prefix="Sleeper", size=1, bots=styles, turn_seconds=turn_seconds)


@override_settings(QUEUES_WAKE_UPS=False)
def tournament(players, *, name, stack, turn_seconds):
    """With rebuys for a minute, an add-on and bounties. Its blinds bring it to one table in a few more."""
    users = [person(f"{name}-{number}") for number in range(players)]
    conditions = terms.Terms(
        name=name,
        kind="scheduled",
        game_key="holdem",
        game=HOLDEM,
        structure=[Level(40, 80, 0, 1), Break(1), Level(300, 600, 0, 1)],
        table_size=4,
        entry=101,
        bounty=37,
        is_progressive=True,
        rebuy_levels=1,
        rebuys=2,
        rebuy_price=71,
        add_on_chips=stack // 2,
        add_on_price=53,
        shares=(5000, 3000, 2000),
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


@override_settings(QUEUES_WAKE_UPS=False)
def queries_by_action():
    """The most for each kind of action, of those that end no hand. BEGIN and COMMIT are not counted."""
    counts, random = {}, Random(0)
    for table_id in (
        Table.objects.filter(status=Table.Status.OPEN).order_by("pk").values_list("pk", flat=True)[:5]
    ):
        for count in range(ACTIONS_A_TABLE):
            with changing_table(table_id) as live:
                if not live.under_way and lineup.can_deal(live):
                    flow.deal(live)
            if not live.seat_to_act or live.seat_to_act.is_bot:
                break
            choices = _choices(live.current.hand)
            # An all-in leaves the rest of its hand to the timers, so it comes last.
            is_last = count >= ACTIONS_A_TABLE - 5 and "all in" in choices
            kinds = [kind for kind in choices if (kind == "all in") == is_last]
            (kind,) = random.choices(kinds, [3 if kind in ("check", "call") else 1 for kind in kinds])
            mover = {"table_id": table_id, "user_id": live.seat_to_act.user_id}
            with CaptureQueriesContext(connection) as queries:
                moves.act(**mover, decision=live.current.decision, choice=choices[kind])
            statements = sum(not query["sql"].startswith(_NOT_COUNTED) for query in queries)
            if LiveTable.read(table_id).under_way:
                counts[kind] = max(statements, counts.get(kind, 0))
            if is_last:
                break
    return {kind: counts.get(kind) for kind in ("fold", "check", "call", "bet", "raise", "all in")}


def _choices(hand):
    options, word = legal(hand), "call" if legal(hand).call else "check"
    choices = {"fold": moves.Choice("fold"), word: moves.Choice(word)}
    if options.raise_to:
        least, most = options.raise_to
        choices["raise" if hand.bet else "bet"] = moves.Choice("raise", least)
        choices["all in"] = moves.Choice("raise", most)
    return choices


def lost_actions(confirmed):
    """Those that a player saw applied, and that the database does not have as they were sent."""
    stored = StoredHand.objects.values_list("table__code", "number", "record__actions")
    under_way = Table.objects.exclude(hand=None).values_list("code", "hand_number", "hand__record__actions")
    kept = {
        Confirmed(code, f"{number}.{count}", word, values[-1] if word == "raise" else "")
        for code, number, actions in (*under_way, *stored)
        for count, (word, *values) in enumerate(map(str.split, actions or ()))
    }
    return sum(action not in kept for action in confirmed)


def forge_a_chip(table):
    Seat.objects.filter(table=table, position=0).update(added=F("added") + 1)


def proved_share():
    """Of the hands after each table's first two: those with a revealed seed for every player."""
    hands = StoredHand.objects.filter(number__gt=2).values_list("shuffle__seeds", "record__stacks")
    proved = [sum(bool(value) for _, value in seeds) >= len(stacks) for seeds, stacks in hands]
    return round(sum(proved) / len(proved), 3) if proved else None
