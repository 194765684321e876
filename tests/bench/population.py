"""Players, tables and a tournament for a benchmark, made through the real services. Import it after `prepared`."""

import re
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from random import Random
from secrets import token_hex

from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.auth.hashers import make_password
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.db.models import F
from django.test.utils import CaptureQueriesContext, override_settings

from accounts import clock, site
from accounts.credits.ledger import Payment, house_wallet, pay
from accounts.models import Transfer, User, Wallet
from accounts.names import name_key
from accounts.visitors import BACKEND
from engine.bots.styles import Style
from engine.games import HOLDEM
from engine.legal import legal
from engine.tournament.levels import Break, Level
from tables import catalogue
from tables.house_rules import HouseRules, Straddler
from tables.mix import Mix, MixGame, Order
from tables.models import Heartbeat, Seat, StoredHand, Table
from tables.play import flow, lineup, moves, opening, seating
from tables.play.change import changing as changing_table
from tables.play.live import LiveTable
from tables.play.table_terms import TableTerms
from tests.bench.crowd import Place
from tests.bench.player import Confirmed
from tournaments.running import entries, terms
from tournaments.running.change import advance, changing

ACTIONS_A_TABLE = 60
HANDS_OF_EACH_GAME = 2
"""In a mix. With an orbit of each, a short run would see no change of game."""
_COMMANDS = {"bring-in": "bring_in", "twice": "run_twice"}
_AT_ONCE = ("twice", "once", "show", "rabbit")
_NOT_COUNTED = ("BEGIN", "COMMIT", "SAVEPOINT", "RELEASE")


def people(names):
    """New users with their starting credits. Made one by one, two thousand would take a quarter of a minute."""
    users = [User(name=name, name_key=name_key(name), password=make_password(None)) for name in names]
    with transaction.atomic():
        User.objects.bulk_create(users)
        wallets = Wallet.objects.bulk_create(Wallet(kind=Wallet.Kind.PLAYER, user=user) for user in users)
        grant = {
            "source": house_wallet(),
            "amount": site.starting_credits(),
            "reason": Transfer.Reason.WELCOME,
        }
        pay([Payment(key=f"welcome:{wallet.user_id}", target=wallet.pk, **grant) for wallet in wallets])
    return users


def places_of(users, code=""):
    """Each is logged in."""
    store, places, sessions = SessionStore(), [], []
    for user in users:
        values = {SESSION_KEY: str(user.pk), BACKEND_SESSION_KEY: BACKEND}
        data, key = store.encode(values | {HASH_SESSION_KEY: user.get_session_auth_hash()}), token_hex(16)
        sessions.append(Session(session_key=key, session_data=data, expire_date=store.get_expiry_date()))
        places.append(Place(user.name, f"sessionid={key}", code))
    Session.objects.bulk_create(sessions)
    return places


# Under `serve`, a wake-up queued by this process would reach no worker, and hold back the real one.
@override_settings(QUEUES_WAKE_UPS=False)
@transaction.atomic
def table_of(users, *, game="holdem", order=Order.ROTATION, club=None, is_paused=False, **wishes):
    """A cash table of six seats, whose host is the first. `game` may be the key of a ready mix."""
    ready = catalogue.READY_MIXES.get(game)
    games = tuple(MixGame(key, catalogue.STANDARD[key]) for key in (ready.keys if ready else [game]))
    mix = ready and Mix(order=order, games=games, name=ready.name, hands=HANDS_OF_EACH_GAME)
    usual = {"title": f"Table of {users[0].name}", "size": 6, "min_bet": 20, "buy_in": 2000}
    table_terms = TableTerms(first=games[0], mix=mix, **usual | wishes)
    if club:
        table = opening.open_for_club(club_id=club.pk, terms=table_terms, opened_by=users[0])
    else:
        table = opening.open_hosted(host=users[0], terms=table_terms)
    with changing_table(table.pk) as live:
        live.table.is_paused = is_paused
        for user in users if club else users[1:]:
            seating.seat_person(live, user, live.free_positions[0])
    return table


def cash_tables(players, *, prefix="P", size=6, **wishes):
    users, places = people(f"{prefix}{number}" for number in range(players)), []
    for first in range(0, players, size):
        group = users[first : first + size]
        places += places_of(group, table_of(group, **wishes).code)
    return places


def one_table_of_each_kind(*, turn_seconds):
    """Four players at each. The buy-in is small, so that nobody's credits run out in a long run."""
    rules = HouseRules(bomb_ante=4, bomb_every=5, runs_twice=True, hunts_rabbit=True)
    kinds = [
        {"game": "holdem", "rules": replace(rules, straddler=Straddler.UNDER_THE_GUN)},
        {"game": "pot-limit-omaha-hi-lo", "rules": replace(rules, bomb_boards=2)},
        *({"game": key} for key in ("five-card-draw", "stud-hi-lo", "naiko", "eight-game")),
        {"game": "kitchen-table", "order": Order.CHOICE},
    ]
    stakes = {"min_bet": 2, "buy_in": 100, "turn_seconds": turn_seconds}
    tables = [cash_tables(4, prefix=f"P{number}-", **kind, **stakes) for number, kind in enumerate(kinds)]
    return [place for places in tables for place in places]


def bot_tables(count, *, turn_seconds, style=None, bots=5):
    """One person each, and bots of that style. With none, they are of the styles other than expert."""
    styles = [style] * bots if style else [each for each in Style if each is not Style.EXPERT][:bots]
    return cash_tables(count, prefix="Sleeper", size=1, bots=tuple(styles), turn_seconds=turn_seconds)


@override_settings(QUEUES_WAKE_UPS=False)
def tournament(players, *, name, stack, turn_seconds):
    """With rebuys for a minute, an add-on and bounties. Its blinds bring it to one table in a few more."""
    users = people(f"{name}-{number}" for number in range(players))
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
    enter(event := terms.create(conditions), users)
    return event, places_of(users)


def enter(tournament, users):
    with changing(tournament.pk) as event:
        for user in users:
            entries.add(event, user=user)


def start(tournament):
    """One that is due, before the site's programs are: only a site that is up starts any."""
    now = clock.now()
    Heartbeat.objects.create(pk=1, web_at=now, sweep_at=now, up_at=now)
    advance(tournament.pk)
    Heartbeat.objects.all().delete()


def code_of_table(name):
    seats = Seat.objects.filter(user__name=name, left_at=None)
    return seats.values_list("table__code", flat=True).first()


@override_settings(QUEUES_WAKE_UPS=False)
def queries_by_action():
    """The most for each kind of action, of those that end no hand. BEGIN and COMMIT are not counted."""
    counts, random = {}, Random(0)
    plain = Table.objects.filter(status=Table.Status.OPEN, kind=Table.Kind.CASH, game_key="holdem")
    for table_id in [table.pk for table in plain.order_by("pk") if not (table.mix or table.rules.runs_twice)][
        :5
    ]:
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
            # One that was refused before it ran has no SQL.
            statements = sum(not it["sql"].startswith(_NOT_COUNTED) for it in queries if it["sql"])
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
    hands = {(code, number): actions or () for code, number, actions in (*under_way, *stored)}
    kept = Counter(action for hand, actions in hands.items() for action in _as_sent(*hand, actions))
    return (Counter(confirmed) - kept).total()


def _as_sent(code, number, actions):
    """Votes share the decision of the first."""
    decision = 0
    for count, (word, *values) in enumerate(map(str.split, actions), 1):
        detail = values[-1] if word == "raise" else ""
        if word == "discard":
            detail = "".join(sorted(re.findall("..", "".join(values[1:]))))
        yield Confirmed(code, f"{number}.{decision}", _COMMANDS.get(word, word), detail)
        decision = decision if word in _AT_ONCE else count


def forge_a_chip(table):
    Seat.objects.filter(table=table, position=0).update(added=F("added") + 1)


def proved_share():
    """Of the hands after each table's first two: those with a revealed seed for every player."""
    hands = StoredHand.objects.filter(number__gt=2).values_list("shuffle__seeds", "record__stacks")
    proved = [sum(bool(value) for _, value in seeds) >= len(stacks) for seeds, stacks in hands]
    return round(sum(proved) / len(proved), 3) if proved else None
