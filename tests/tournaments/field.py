"""A tournament of any size, and each step that reaches all of its field. Tests and a benchmark count their queries."""

from contextlib import contextmanager

from django.db import connection
from django.db.models import F

from accounts.credits.ledger import Payment, house_wallet, pay
from accounts.models import Transfer, User, Wallet
from accounts.names import name_key
from accounts.plumbing import bulk
from engine.tournament.levels import Level
from tables.models import Seat, Table
from tables.play import heartbeat, many, repair
from tables.pushing import readers
from tests.support.vocabulary import known
from tests.tournaments.event import Event, director
from tournaments.models import Entry, Tournament
from tournaments.running import change, directing, entries, registration

LEVELS = tuple(Level(10 * n, 20 * n, 0, 10) for n in range(1, 21))


@contextmanager
def counting_queries():
    """Yields the list of statements so far."""
    statements = []

    def note(execute, statement, *rest):
        statements.append(statement)
        return execute(statement, *rest)

    with connection.execute_wrapper(note):
        yield statements


def people(count):
    """F1, F2 and so on, with credits. Those who are new are made in bulk."""
    had = User.objects.filter(name__regex=r"^F[0-9]+$")
    names = [f"F{number}" for number in range(had.count() + 1, count + 1)]
    users = bulk.insert([User(name=name, name_key=name_key(name)) for name in names])
    house, wallets = house_wallet(), bulk.insert([Wallet(kind="player", user=user) for user in users])
    welcome = {"source": house, "amount": 10_000, "reason": Transfer.Reason.WELCOME}
    pay([Payment(key=f"welcome:{wallet.user_id}", target=wallet.pk, **welcome) for wallet in wallets])
    return list(had.order_by("pk")[:count])


class Field(Event):
    @classmethod
    def of(cls, players, *, time, **changes):
        """With that many people registered, and room for as many again."""
        terms = {"table_size": 9, "stack": 10_000, "structure": LEVELS, "most_players": 2 * players + 2}
        event = cls.scheduled(time=time, **terms | changes)
        event.director = director()
        with change.changing(event.id) as live:
            for entry in bulk.insert([Entry(tournament_id=event.id, user=user) for user in people(players)]):
                live.collect_entry(entry)
        return event

    @property
    def tables(self):
        return Table.objects.filter(in_tournament__tournament=self.id, status="open").order_by("pk")

    def open_pages(self, *languages):
        """Every chair is being read, each in the next of these languages, and the rail in the first."""
        until, tables = int(self.time.now.timestamp()) + 1000 * readers.LEASE_SECONDS, list(self.tables)
        for table in tables:
            places = [readers.RAIL, *map(readers.place_of, range(table.size))]
            table.readers = {
                language: dict.fromkeys(places[first :: len(languages)], until)
                for first, language in enumerate(languages)
            }
            table.version += 1
        bulk.update(tables, ["readers", "version"])

    def step(self, step, **arguments):
        return lambda: step(tournament_id=self.id, by=self.director, **arguments)

    def at_deadline(self):
        self.time.move_to(self.row.due_at)
        return lambda: change.advance(self.id)

    def bots_enter(self, bots):
        def enter():
            with change.changing(self.id) as live:
                entries.add_bots(live, bots)

        return enter

    def newcomer_registers(self, name):
        newcomer = known(name)
        return lambda: registration.register(tournament_id=self.id, user=newcomer)

    def void_every_hand(self):
        """Quicker than playing them. No table tells the tournament that it waits."""

        def void(live):
            repair.void(live)
            live.table.due_for = Table.Due.TOURNAMENT

        many.change_all([table.pk for table in self.tables], void)

    def pay_places(self, places):
        """Share the fixed pool among that many."""
        pool = sum(self.row.prizes)
        prizes = [pool // places + (place < pool % places) for place in range(places)]
        Tournament.objects.filter(pk=self.id).update(prizes=prizes)

    def leave_one_player(self):
        """As if all the others had gone out one by one, and none had been paid yet."""
        winner, *others = self.row.entries.order_by("pk")
        for place, entry in enumerate(others, start=2):
            entry.state, entry.place = Entry.State.OUT, place
        bulk.update(others, ["state", "place"])
        seats, won = Seat.objects.filter(table__in=self.tables), self.row.stack * len(others)
        seats.exclude(pk=winner.seat_id).update(stack=0, bought_in=0)
        seats.filter(pk=winner.seat_id).update(stack=F("stack") + won, bought_in=F("bought_in") + won)
        seats.exclude(table=winner.seat.table_id).update(left_at=self.time.now)
        self.tables.update(version=F("version") + 1)
        self.tables.exclude(pk=winner.seat.table_id).update(status="closed", due_for="")


def steps(players, *, time, languages=("en",)):
    """Yields the name of each step, and the function that takes it. Call that before asking for the next."""
    for scenario in (
        _before_the_start,
        _entering_late,
        _under_way,
        _at_the_bubble,
        _with_an_add_on,
        _at_the_end,
    ):
        yield from scenario(players, time, languages)


def _before_the_start(players, time, languages):
    event = Field.of(players, time=time)
    yield "a registration", event.newcomer_registers(f"Early {players}")
    yield "adding bots", event.bots_enter(players // 2)
    yield "cancelling before the start", event.step(directing.cancel)
    assert event.row.status == "cancelled"


def _entering_late(players, time, languages):
    event = Field.of(players - players % 9, time=time, late_levels=1).start()
    event.open_pages(*languages)
    yield "a late registration", event.newcomer_registers(f"Late {players}")
    # They fill every table, so that nobody has to move.
    yield "adding bots late", event.bots_enter(players // 18 * 9 + 8)
    event.step(directing.cancel)()


def _under_way(players, time, languages):
    event = Field.of(players, time=time, late_levels=2, bounty=20)
    yield "starting", event.at_deadline()
    event.open_pages(*languages)
    yield "the first hands", event.at_deadline()
    assert not event.tables.filter(hand=None).exists()
    yield "an announcement", event.step(directing.announce, text="Pizza is here.")
    yield "a new level", event.at_deadline()
    yield "a pause", event.step(directing.pause)
    event.void_every_hand()
    yield "resuming", event.step(directing.resume)
    yield "the end of late registration", event.at_deadline()
    assert event.row.prizes and event.row.level_number == 3
    heartbeat.beat("web_at")
    time.jump(60)
    heartbeat.beat("web_at")
    yield "time back after an outage", lambda: heartbeat.beat("sweep_at")
    assert heartbeat.is_up()
    yield "a break", event.step(directing.call_break, minutes=5)
    event.void_every_hand()
    yield "the start of the break", lambda: change.advance(event.id)
    yield "the end of the break", event.at_deadline()
    assert not event.row.hold
    event.step(directing.cancel)()


def _at_the_bubble(players, time, languages):
    event = Field.of(players, time=time, bounty=20).start()
    event.open_pages(*languages)
    yield "cancelling after the start", event.step(directing.cancel)
    event = Field.of(players, time=time).start()
    event.open_pages(*languages)
    event.pay_places(players - 1)
    yield "hand-for-hand", lambda: change.advance(event.id)
    assert event.row.is_hand_for_hand
    event.pay_places(players)
    yield "cancelling in the money", event.step(directing.cancel)
    assert not event.row.entries.filter(prize=None).exists()


def _with_an_add_on(players, time, languages):
    event = Field.of(0, time=time, most_players=players, rebuy_levels=1, add_on_chips=5000, add_on_price=50)
    event.add_bots(players).start().open_pages(*languages)
    event.void_every_hand()
    yield "the add-on", event.at_deadline()
    assert not event.row.entries.filter(has_added_on=False).exists()
    event.step(directing.cancel)()


def _at_the_end(players, time, languages):
    event = Field.of(players, time=time, late_levels=1)
    event.fire()
    event.open_pages(*languages)
    event.leave_one_player()
    yield "finishing and paying out", lambda: change.advance(event.id)
    assert event.row.status == "finished"
