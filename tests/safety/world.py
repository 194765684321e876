"""A site with one of everything, and somebody in each role."""

from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from django.contrib.auth.models import Group
from django.contrib.auth.tokens import default_token_generator
from django.db import connection, transaction
from django.test import Client
from django.utils.http import urlsafe_base64_encode

from accounts.friends import friendships, muting
from accounts.plumbing.rate_limits import local_counts
from engine.carousel import CAROUSELS
from tables.chat import sending
from tables.history import tasks
from tables.invites import inviting
from tables.models import Seat, SeatNotice
from tables.own_games import keeping
from tables.play import dealer
from tables.play.host_controls import Host
from tests.support.friends import befriend
from tests.support.own_games import own_game
from tests.support.vocabulary import Felt, client_of, known, person
from tests.tables.coach.puzzling import folds_a_royal_flush, last_decision
from tests.tables.coach.reviewed import reviewed
from tests.tables.history.playing import close, fold_a_hand, share
from tests.tournaments.event import Event
from tournaments.models import EntryNotice, StandingEvent
from tournaments.running import directing, recurrence, scheduling, terms

ROLES = ("visitor", "guest", "player", "seated", "host", "director", "other director", "staff")
PASSWORD = "a quiet river"
SECRET = "Hush"
"""In the name of all that is private."""
REBUYS = {"rebuys": 1, "rebuy_levels": 1, "rebuy_price": 100}


def someone(role, password=None):
    if role == "visitor":
        return None
    is_guest = role == "guest"
    group = {"other director": "Directors", "staff": "Support"}.get(role)
    user = person(
        role.title(), password=None if is_guest else password, is_guest=is_guest, is_staff=bool(group)
    )
    user.groups.set(Group.objects.filter(name=group))
    return user


class World:
    """`director` made the private events. `other director` is of the site's group, and made the public one."""

    def __init__(self, time):
        time.move_to(time.now)
        self.users = {role: someone(role, PASSWORD) for role in ROLES}
        self.places = {name.lower(): known(name).pk for name in ("Pal", "Asker", "Asked", "Muted", "Blocked")}
        self._tables(time)
        self._events(time)
        self._purchases_and_deals(time)
        self._friends()
        self._games()
        self._puzzle(time)
        tasks.count()
        # One that waits to be counted, which no page may do for it.
        fold_a_hand(Felt.opened("Pal", "Asker", time=time))
        pal = known("Pal")
        self.places |= {
            "reset": f"{urlsafe_base64_encode(b'%d' % pal.pk)}/{default_token_generator.make_token(pal)}",
            "password": PASSWORD,
        }
        self._cookies = {role: client_of(user).cookies for role, user in self.users.items() if user}

    def _tables(self, time):
        self.felt = Felt.opened("Host", "Seated", game="naiko", title=f"{SECRET} table", time=time)
        shut = Felt.opened("Host", "Seated", title=f"{SECRET} door", time=time)
        Host(**shut.by("Host")).allow_spectators(False)
        for name, felt in (("table", self.felt), ("shut", shut)):
            line = sending.say(table=felt.table, user=known("Host"), text=f"{SECRET} now")
            self.places |= {name: felt.table.code, f"{name}_line": line.pk, f"{name}_id": felt.id}
            self.places[f"{name}_seat"] = felt.seat("Host").pk
            felt.fire()
            if felt.to_act == "Host":
                felt.act("Host", "raise", 40)
            felt.fold_round()
        elsewhere = Felt.opened("Asker", is_private=False).table
        declined = SeatNotice.objects.create(
            table=elsewhere, user=known("Player"), kind=SeatNotice.Kind.DECLINED
        )
        self.places["seat_notice"] = declined.pk
        hand = shut.table.hands.get()
        self.places |= {"hand": hand.pk, "shared": share(client_of(known("Seated")), hand)}

    def _events(self, time):
        private = {"time": time, "by": known("Director"), "is_private": True, "name": f"{SECRET} event"}
        waiting = Event.scheduled(**private, starts_at=time.now.replace(year=2028))
        late = {"late_levels": 2, "re_entries": 1}
        running, paused = (Event.scheduled(**private, **late, **more) for more in ({}, REBUYS))
        for event in (waiting, running, paused):
            for name in ("Seated", "Pal", "Asker"):
                event.register(name)
        deeper = replace(terms.Terms.of(waiting.row), stack=2000)
        scheduling.edit(tournament_id=waiting.id, by=known("Director"), conditions=deeper)
        running.start().showdown("Pal", "Seated")
        paused.start().direct(directing.pause, by=known("Director"))
        public = Event.scheduled(time=time, by=known("Other Director"), starts_at=time.now.replace(year=2028))
        recurrence.open_missing_copies()
        events = {"event": waiting, "running": running, "paused": paused, "public": public}
        self.places |= {name: event.row.code for name, event in events.items()}
        self.places |= {
            "entry": waiting.entry("Pal").pk,
            "entry_notice": EntryNotice.objects.get(user=known("Seated")).pk,
            "event_id": running.id,
            "event_table": running.felts[0].table.code,
            "standing": StandingEvent.objects.first().pk,
        }

    def _purchases_and_deals(self, time):
        private = {"time": time, "by": known("Director"), "is_private": True, "name": f"{SECRET} event"}
        events = {}
        for name, more in (("adding_on", REBUYS | {"add_on_chips": 500}), ("heads_up", {}), ("dealing", {})):
            event = events[name] = Event.scheduled(**private, **more)
            event.register("Seated")
            event.register("Pal")
            self.places[name] = event.start().row.code
        events["adding_on"].rebuy("Seated")
        events["adding_on"].direct(directing.change_level, by=known("Director"), level=2)
        events["dealing"].propose("Pal")
        self.places["deal"] = events["dealing"].deal.pk

    def _friends(self):
        player = known("Player")
        befriend(player, known("Pal"))
        befriend(known("Seated"), player)
        self.places["request"] = friendships.ask(user=known("Asker"), other=player).pk
        friendships.ask(user=player, other=known("Asked"))
        muting.mute(user=player, other=known("Muted"))
        muting.block(user=player, other=known("Blocked"))
        self.places["invited"] = Felt.opened("Pal", is_private=False).table.code
        inviting.invite(user=known("Pal"), friend=player, code=self.places["invited"])

    def _games(self):
        keeping.share(shared := own_game("Host", name="Cellar"))
        shared.refresh_from_db()
        private = own_game("Host", name=f"{SECRET} game")
        self.places |= {"own_game": private.pk, "shared_game": shared.pk, "game_token": shared.token}

    def _puzzle(self, time):
        felt = Felt.opened("Seated", "Pal", title=f"{SECRET} lesson", is_for_chips=True, time=time)
        hand = folds_a_royal_flush(felt, "Seated", "Pal")
        self.places |= {"puzzle_hand": hand.pk, "puzzle_action": last_decision(reviewed("Seated", hand))}
        close(felt)

    def browser(self, role, **options):
        client = Client(**options)
        for name, cookie in self._cookies.get(role, {}).items():
            client.cookies[name] = cookie.value
        return client

    def deal(self, carousel=CAROUSELS[0]):
        """At `felt`, with the seated player to act, and Glimmers to spend."""
        while self.felt.to_act != "Seated":
            self.felt.fold_round()
            Seat.objects.update(glimmers=2)
            with patch.object(dealer, "next_carousel", return_value=carousel):
                self.felt.deal()


def everything(tables=None):
    """Every row of the database."""
    with connection.cursor() as cursor:
        return {
            name: sorted(map(repr, cursor.execute(f'SELECT * FROM "{name}"').fetchall()))
            for name in (connection.introspection.table_names(cursor) if tables is None else tables)
        }


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class Watch:
    """Which tables a block leaves other than they were in `before`."""

    def __init__(self, before):
        self.before, self.written = before, set()

    def __call__(self, execute, sql, *rest):
        if not sql.startswith(("SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK")):
            self.written |= {name for name in self.before if name in sql} or set(self.before)
        return execute(sql, *rest)

    @property
    def changed(self):
        return {name for name, rows in everything(self.written).items() if rows != self.before[name]}


@contextmanager
def watched(before):
    local_counts.clear()
    with undone(), connection.execute_wrapper(watch := Watch(before)):
        yield watch
