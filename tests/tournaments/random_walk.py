"""An event of people and bots, in which whatever anybody can do is tried at random, in season and out of it."""

from contextlib import suppress
from datetime import timedelta
from itertools import pairwise

from accounts.credits.ledger import Payment, house_wallet, pay, wallet_of
from accounts.plumbing.wake_ups import CLOCK_SLACK
from accounts.refusal import Refused
from engine.tournament.levels import Break, Level
from engine.tournament.rotation import Rotation
from tables.catalogue import STANDARD
from tables.models import Table
from tables.play import heartbeat
from tests.support.vocabulary import credits, known
from tests.tournaments.event import Event, director, go_all_in
from tournaments.running import change, directing, player_requests, prizes, terms

GAMES = [["holdem"], ["holdem"], ["omaha-hi-lo", "holdem"], ["holdem", "stud-hi-lo", "2-7-single-draw"]]
WEIGHTS = {
    **{"play_a_hand": 22, "act": 8, "next_deadline": 22, "let_time_slip": 4},
    **{"rebuy": 12, "stay_out": 3, "add_on": 5, "take_back": 1, "re_enter": 4, "register": 2},
    **{"propose": 5, "answer": 10, "spend": 1},
    **{"remove": 2, "break_a_table": 1, "pause": 1, "resume": 5, "change_level": 2, "outage": 1},
    "call_a_break": 0.5,
}
_REQUESTS = ("rebuy", "stay_out", "add_on", "re_enter", "register", "propose", "answer")


def odd_terms(random):
    entry = random.choice([0, 1, 7, 101, 333, 333])
    bounty = random.choice([0, entry, random.randint(0, entry), random.randint(0, entry)])
    rebuys, add_on_chips = random.choice([0, 1, 2, 3]), random.choice([0, 777, 1501])
    is_for_chips = random.random() < 0.1
    structure = [Level(25 * n, 50 * n, random.choice([0, 7]), 1) for n in (1, 2, 3, 5)]
    if random.random() < 0.4:
        structure.insert(random.randint(1, 3), Break(1))
    return {
        **terms.playing(Rotation.of(random.choice(GAMES), STANDARD)),
        "structure": tuple(structure),
        "table_size": random.choice([3, 3, 4, 6]),
        "stack": 1001,
        "entry": entry,
        "guarantee": 0 if is_for_chips else random.choice([0, 0, 0, 1999]),
        "shares": random.choice([(), (6500, 3500), (5000, 3000, 2000)]),
        "late_levels": (late_levels := random.randint(0, 3)),
        "re_entries": random.randint(0, 2) if late_levels else 0,
        "rebuy_levels": random.randint(1, 3) if rebuys or add_on_chips else 0,
        "rebuys": rebuys,
        "rebuy_price": random.choice([0, 3, 97]) if rebuys else 0,
        "add_on_chips": add_on_chips,
        "add_on_price": random.choice([0, 59]) if add_on_chips else 0,
        "bounty": bounty,
        "is_progressive": bool(bounty) and random.random() < 0.6,
        "is_private": is_for_chips,
        "is_for_chips": is_for_chips,
    }


class Walk:
    def __init__(self, random, time):
        self.random, self.time = random, time
        players = random.randint(2, 8)
        self.names = [f"P{number}" for number in range(1, players + 3)]
        self.purses = {name: credits(known(name)) for name in self.names}
        """What each would have, but for the event."""
        self.event = Event.scheduled(time=time, players=players, **odd_terms(random))
        self.event.add_bots(random.choice([0, 0, 1, 3])).start()

    def step(self, among=WEIGHTS):
        (name,) = self.random.choices(list(among), [WEIGHTS[name] for name in among])
        with suppress(Refused):
            getattr(self, name)()

    def play_to_the_end(self):
        """With no more requests, and no sweep to catch a deadline that was never set."""
        with suppress(Refused):
            self.event.direct(directing.resume_tables)
        if self.event.row.is_paused:
            self.event.direct(directing.resume)
        for _ in range(2000):
            if self.event.row.is_over:
                return
            if felt := next((felt for felt in self.event.felts if self._can_act(felt)), None):
                self._move(felt, "all in")
            else:
                assert self.next_deadline(), "The event waits for nothing."
        raise AssertionError("The event does not end.")

    def somebody(self, **likely):
        """Mostly one of whom that is true."""
        fitting = self.event.row.entries.filter(**likely).exclude(user=None).order_by("pk")
        names = [entry.name for entry in fitting]
        return self.random.choice((self.random.random() < 0.85 and names) or self.names)

    def play_a_hand(self):
        if felts := [felt for felt in self.event.felts if felt.live.under_way]:
            felt, ways = self.random.choice(felts), self.random.choice([["fold"], ["all in", "fold"]])
            while felt.live.under_way:
                if self._can_act(felt):
                    self._move(felt, self.random.choice(ways))
                else:
                    felt.fire()
        else:
            self.next_deadline()

    def act(self):
        if felts := [felt for felt in self.event.felts if self._can_act(felt)]:
            self._move(self.random.choice(felts), self.random.choice(["all in", "fold", "call", "call"]))

    def next_deadline(self):
        """Whether there was one. That of a long pause is left alone."""
        row = self.event.row
        due = [(felt.table.due_at, felt.fire) for felt in self.event.felts if felt.table.due_at]
        if row.due_at and not row.is_paused:
            due.append((row.due_at, self._wake_it))
        if due:
            min(due, key=lambda each: each[0])[1]()
        return bool(due)

    def let_time_slip(self):
        """The worker is behind, so a request may be the first to find that a deadline has passed."""
        self.time.move_to(self.time.now + timedelta(seconds=self.random.choice([5, 29, 31, 61, 121])))

    def rebuy(self):
        likely = self.random.choice([{"is_deciding": True}, {"is_deciding": True}, {"state": "in"}])
        self.event.rebuy(self.somebody(**likely), rebuys_shown=self.random.choice([None, None, 0, 1]))

    def stay_out(self):
        self.event.stay_out(self.somebody(decides_by__isnull=False))

    def add_on(self):
        for _ in range(3 if self.event.row.is_add_on_open else 1):
            self.event.add_on(self.somebody(state="in"))

    def take_back(self):
        user = known(self.somebody(wants_rebuy=True))
        player_requests.take_back_purchases(tournament_id=self.event.id, user=user)

    def re_enter(self):
        self.event.re_enter(self.somebody(state="out"))

    def register(self):
        self.event.register(self.random.choice(self.names[-3:]))

    def propose(self):
        row = self.event.row
        field = prizes.field_of(row)
        unpaid = sum(
            (prizes.prizes_of(row, field) if row.prizes is None else prizes.payable(row))[: field.left]
        )
        for_winner, amounts = self.random.choice([0, 1, unpaid // 7, unpaid // 2]), {}
        if self.random.random() < 0.5 and for_winner <= unpaid:
            left = [entry.name for entry in row.entries.filter(state="in").order_by("pk")]
            cuts = sorted(self.random.randint(0, unpaid - for_winner) for _ in left[1:])
            parts = [high - low for low, high in pairwise([0, *cuts, unpaid - for_winner])]
            amounts = dict(zip(left, parts, strict=False))
        self.event.propose(self.somebody(state="in"), for_winner, **amounts)

    def answer(self):
        if deal := self.event.row.deals.order_by("pk").last():
            names = [share.entry.name for share in deal.shares.exclude(entry__user=None).order_by("pk")]
            for name in self.random.sample(names, self.random.randint(max(0, len(names) - 1), len(names))):
                self.event.answer(name, accepts=self.random.random() < 0.95)

    def spend(self):
        """Somebody loses nearly all their credits elsewhere, perhaps with a purchase still to be charged."""
        name = self.somebody(wants_rebuy=True)
        user, key = known(name), f"spent:{self.random.random()}"
        amount = max(0, credits(user) - self.random.choice([0, 60, 100]))
        pay(
            [
                Payment(
                    key=key, source=wallet_of(user.pk), target=house_wallet(), amount=amount, reason="taken"
                )
            ]
        )
        self.purses[name] -= amount

    def remove(self):
        entry = self.random.choice(self.event.row.entries.order_by("pk"))
        self.event.direct(directing.remove_player, entry_id=entry.pk, void_hand=self.random.random() < 0.5)

    def break_a_table(self):
        if felts := self.event.felts:
            Table.objects.filter(pk=self.random.choice(felts).id).update(status=Table.Status.FAULTY)
            change.advance(self.event.id)

    def pause(self):
        self.event.direct(directing.pause)

    def resume(self):
        with suppress(Refused):
            self.event.direct(directing.resume_tables, void_hand=self.random.random() < 0.7)
        self.event.direct(directing.resume)

    def call_a_break(self):
        self.event.direct(directing.call_break, minutes=1)

    def change_level(self):
        level = self.event.row.level_number + self.random.choice([-1, 1, 1, 2])
        self.event.direct(directing.change_level, level=level)

    def outage(self):
        self.time.jump(self.random.choice([20, 600]))
        self.step(_REQUESTS)
        heartbeat.beat("web_at")
        heartbeat.beat("sweep_at")

    def cancel(self):
        self.event.direct(directing.cancel, by=director())

    def _wake_it(self):
        """On time, or as early as a wake-up may be."""
        self.time.move_to(self.event.row.due_at - self.random.choice([0, 1]) * CLOCK_SLACK)
        change.advance(self.event.id)

    def _can_act(self, felt):
        seat = felt.live.seat_to_act
        return seat is not None and seat.state == "playing" and not seat.is_bot

    def _move(self, felt, way):
        name, passive = felt.to_act, felt.passive_word()
        if way == "all in" and passive in ("check", "call"):
            go_all_in(felt, name)
        else:
            felt.act(name, "fold" if way == "fold" and passive == "call" else passive)
