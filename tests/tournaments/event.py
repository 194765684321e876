"""Words for tournament scenarios, through the real services."""

from dataclasses import replace
from datetime import timedelta

from django.contrib.auth.models import Group

from accounts import clock
from engine.cards import DECK, parse_cards
from engine.games import HOLDEM
from engine.tournament.levels import Level
from tables.models import Seat, Table
from tables.play.change import changing
from tests.support.vocabulary import Felt, credits
from tests.support.vocabulary import known as user
from tournaments.models import Tournament
from tournaments.running import change, directing, entries, player_requests, registration, scheduling, terms
from tournaments.wording import event_log

STEADY = (Level(10, 20, 0, 60), Level(20, 40, 0, 60))
PAIRS = ["As Ah", "Ks Kh", "Qs Qh", "Js Jh", "Ts Th", "9s 9h", "8s 8h", "6s 6h", "5s 5h"]
BLANKS = "Ac 2c 2d 7c Ad 3d Kc 4c"
"""Burns and a board that leave those pairs in their order."""


def director(name="Dee"):
    user(name).groups.add(Group.objects.get(name="Directors"))
    return user(name)


def conditions(**changes):
    usual = {
        "name": "Friday",
        "kind": "scheduled",
        "game_key": "holdem",
        "game": HOLDEM,
        "structure": STEADY,
        "table_size": 3,
        "entry": 100,
        "stack": 1000,
        "least_players": 2,
        "most_players": 50,
        "starts_at": clock.now() + timedelta(minutes=10),
    }
    return terms.Terms(**usual | changes)


def gain(name):
    return credits(user(name)) - 10_000


def stack_deck(felt, *best_first, **cards):
    """Of the Hold'em hand just dealt, so that these players would win in this order, or hold these `cards`."""
    order = [*best_first, *(name for name in felt.dealt_in if name not in best_first)]
    held = [parse_cards(cards.get(name) or PAIRS[order.index(name)]) for name in felt.dealt_in]
    top = [cards[lap] for lap in (0, 1) for cards in held] + list(parse_cards(BLANKS))
    with changing(felt.id) as live:
        record = replace(live.current.record, deck=(*top, *(card for card in DECK if card not in top)))
        live.current = replace(live.current, record=record, hand=record.replay())


def go_all_in(felt, name):
    options = felt.view(name).legal
    if options.raise_to:
        felt.act(name, "raise", options.raise_to[1])
    else:
        felt.act(name, "call" if options.call else "check")


class Event:
    """Its players are called P1, P2 and so on, in order of registration."""

    def __init__(self, tournament, time):
        self.id, self.time = tournament.pk, time

    @classmethod
    def scheduled(cls, *, time, players=0, by=None, **changes):
        time.move_to(time.now)
        event = cls(scheduling.schedule(by=by or director(), conditions=conditions(**changes)), time)
        for number in range(1, players + 1):
            event.register(f"P{number}")
        return event

    @property
    def row(self):
        return Tournament.objects.get(pk=self.id)

    @property
    def felts(self):
        tables = Table.objects.filter(in_tournament__tournament=self.id, status="open").order_by("pk")
        return [Felt(table, self.time) for table in tables]

    @property
    def results(self):
        return {
            entry.name: (entry.place, entry.prize) for entry in self.row.entries.exclude(state="withdrawn")
        }

    @property
    def stacks(self):
        return {name: stack for felt in self.felts for name, stack in felt.stacks.items()}

    @property
    def heads(self):
        """The bounty on each head that has one."""
        return {entry.name: entry.bounty for entry in self.row.entries.filter(bounty__gt=0)}

    @property
    def bounties_won(self):
        return {entry.name: entry.bounties_won for entry in self.row.entries.filter(bounties_won__gt=0)}

    @property
    def deal(self):
        """The latest."""
        return self.row.deals.latest("pk")

    @property
    def log(self):
        """In words, oldest first."""
        return [event_log.sentence(line) for line in self.row.log_lines.order_by("pk")]

    def entry(self, name):
        return self.row.entries.exclude(state="withdrawn").get(user__name=name)

    def felt_of(self, name):
        return Felt(self.entry(name).seat.table, self.time)

    def register(self, name):
        registration.register(tournament_id=self.id, user=user(name))

    def rebuy(self, name, **shown):
        player_requests.rebuy(tournament_id=self.id, user=user(name), **shown)

    def add_on(self, name):
        player_requests.add_on(tournament_id=self.id, user=user(name))

    def stay_out(self, name):
        registration.stay_out(tournament_id=self.id, user=user(name))

    def re_enter(self, name):
        registration.re_enter(tournament_id=self.id, user=user(name))

    def propose(self, name, for_winner=0, **amounts):
        """A deal by ICM, or in these amounts by name."""
        ids = {entry.name: entry.pk for entry in self.row.entries.all()}
        typed = {ids[each]: amount for each, amount in amounts.items()} or None
        player_requests.propose_deal(
            tournament_id=self.id, user=user(name), amounts=typed, for_winner=for_winner
        )

    def answer(self, *names, accepts=True):
        """The latest deal."""
        for name in names:
            player_requests.answer_deal(
                tournament_id=self.id, user=user(name), deal_id=self.deal.pk, accepts=accepts
            )

    def add_bots(self, bots):
        with change.changing(self.id) as live:
            entries.add_bots(live, bots)
        return self

    def direct(self, step, by=None, **arguments):
        step(tournament_id=self.id, by=by or director(), **arguments)

    def fire(self):
        """Go to the tournament's own deadline, and let it pass."""
        self.time.move_to(self.row.due_at)
        change.advance(self.id)

    def start(self):
        """And deal the first hands."""
        if self.row.status == "registering":
            self.fire()
        self.fire()
        return self

    def play_out(self, limit=20_000):
        """Nobody acts: deadlines alone take it to its end."""
        for _ in range(limit):
            if (row := self.row).is_over:
                return
            felt = min(
                (felt for felt in self.felts if felt.table.due_at), key=lambda f: f.table.due_at, default=None
            )
            if felt and not (row.due_at and row.due_at < felt.table.due_at):
                felt.fire()
            else:
                self.fire()
        raise AssertionError("The tournament does not end.")

    def showdown(self, *best_first, read=True, **cards):
        """In the hand just dealt, these players go all in with hands in this order, and the others fold."""
        felt = self.felt_of(best_first[0])
        stack_deck(felt, *best_first, **cards)
        while name := felt.to_act:
            if name in best_first:
                go_all_in(felt, name)
            else:
                felt.act(name, "fold")
        felt.call_down()
        if read:
            felt.fire()

    def fold_round(self, felt):
        felt.fold_round()
        felt.fire()

    def rest(self):
        """Pause, and fold the hands under way."""
        self.direct(directing.pause)
        for felt in self.felts:
            if felt.live.under_way:
                self.fold_round(felt)

    def rearrange(self, *, resume=True, **stacks):
        """Move chips between players at a pause, and deal again."""
        self.rest()
        assert sum(stacks.values()) == sum(self.stacks.values())
        for name, stack in stacks.items():
            seat = self.entry(name).seat
            Seat.objects.filter(pk=seat.pk).update(stack=stack, bought_in=seat.bought_in + stack - seat.stack)
        if resume:
            self.direct(directing.resume)
