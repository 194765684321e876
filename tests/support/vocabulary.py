"""Words for table scenarios, through the real services."""

import json
from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import patch
from uuid import uuid4

from django.conf import settings
from django.test import Client

from accounts import clock
from accounts.credits.ledger import Payment, house_wallet, pay, wallet_of
from accounts.models import User, Wallet
from accounts.visitors import BACKEND
from engine import decisions
from engine.cards import DECK, parse_cards
from engine.view import view
from tables import catalogue, tasks
from tables.display.banner import words_of
from tables.models import Heartbeat, Seat, Table
from tables.play import dealer, flow, moves, opening, presence, seat_actions, shuffling, timers
from tables.play.change import changing
from tables.play.live import LiveTable
from tables.sockets import commands

_PASSIVE = {
    decisions.ShieldDecision: "pass",
    decisions.BringInDecision: "bring_in",
    decisions.DrawDecision: "discard",
    decisions.RunTwiceDecision: "run_once",
}


def person(name, **fields):
    return User.objects.create_user(name, **fields)


def known(name):
    """The person of that name, new or not."""
    return User.objects.filter(name=name).first() or person(name)


def credits(user):
    return Wallet.objects.get(user=user).balance


def client_of(user):
    client = Client()
    client.force_login(user, backend=BACKEND)
    return client


def session_of(user):
    return client_of(user).cookies[settings.SESSION_COOKIE_NAME].value


class Time:
    """A clock that moves only when told, on a site that is up unless told otherwise."""

    def __init__(self):
        self.now = datetime(2027, 3, 5, 19, tzinfo=UTC)
        self.offline = set()
        """Users whose leases are not renewed."""

    def jump(self, seconds):
        """With nothing running: an outage."""
        self.now += timedelta(seconds=seconds)

    def move_to(self, moment):
        """With the site up and its players connected, but no deadline fired."""
        self.now = max(self.now, moment)
        Heartbeat.objects.update_or_create(
            pk=1, defaults=dict.fromkeys(("web_at", "sweep_at", "up_at"), self.now)
        )
        Seat.objects.filter(left_at=None).exclude(user__in=self.offline).update(seen_at=self.now)

    def passes(self, seconds):
        """Fires every table's deadline on the way, as the worker and the sweep would."""
        end = self.now + timedelta(seconds=seconds)
        while due := Table.objects.filter(status="open", due_at__lte=end).order_by("due_at").first():
            self.move_to(due.due_at)
            tasks.wake(due.pk)
        self.move_to(end)
        for table_id in presence.tables_to_review():
            presence.review(table_id)


class Felt:
    """One table. Players are named, and keep the order in which they were given round it."""

    def __init__(self, table, time=None):
        self.id, self.time = table.pk, time

    @classmethod
    def opened(cls, *names, time=None, game="holdem", size=None, min_bet=20, buy_in=2000, **terms):
        host, *guests = map(known, names)
        key, definition = (game, catalogue.on_offer()[game]) if isinstance(game, str) else ("other", game)
        table = opening.open_table(
            host=host,
            game_key=key,
            game=definition,
            size=size or min(definition.seats, max(6, len(names))),
            min_bet=min_bet,
            buy_in=buy_in,
            **terms,
        )
        for guest in guests:
            seat_actions.sit(
                table_id=table.pk, user=guest, position=LiveTable.read(table.pk).free_positions[0]
            )
        return cls(table, time)

    @property
    def live(self):
        return LiveTable.read(self.id)

    @property
    def table(self):
        return Table.objects.get(pk=self.id)

    @property
    def hand(self):
        return self.live.current.hand

    @property
    def dealt_in(self):
        """From the button's left."""
        return [player.name for player in self.live.current.players]

    @property
    def to_act(self):
        return seat.name if (seat := self.live.seat_to_act) else None

    @property
    def stacks(self):
        return {seat.name: seat.stack for seat in self.live.seats}

    @property
    def banner(self):
        """In words."""
        return words_of(self.table)

    @property
    def seconds_left(self):
        return (self.table.due_at - clock.now()).total_seconds()

    def seat(self, name):
        return next((seat for seat in self.live.seats if seat.name == name), None)

    def view(self, name):
        return view(self.hand, self.dealt_in.index(name))

    def by(self, name):
        """The keywords that a seat's services take."""
        return {"table_id": self.id, "user_id": User.objects.get(name=name).pk}

    def join(self, name, position=None, **wishes):
        seat_actions.sit(table_id=self.id, user=known(name), position=position, **wishes)

    def send(self, name, do, **fields):
        """A message as their page would send it."""
        commands.run(json.dumps({"do": do, **fields}), **self.by(name))

    def host(self, step, **fields):
        self.send(self.table.host.name, "host", step=step, **fields)

    def set_games(self, *keys, order="one", **fields):
        self.host("games", order=order, **{f"game_{n}": key for n, key in enumerate(keys, 1)}, **fields)

    def give(self, **stacks):
        """Between hands, bring stacks down to these, as if they had bought in for no more."""
        for name, stack in stacks.items():
            seat, wallet = self.seat(name), self.table.wallet_id
            excess = seat.stack - stack
            Seat.objects.filter(pk=seat.pk).update(stack=stack, bought_in=seat.bought_in - excess)
            if wallet:
                owner = wallet_of(seat.user_id) if seat.user_id else house_wallet()
                pay(
                    [
                        Payment(
                            key=f"test:{uuid4()}",
                            source=wallet,
                            target=owner,
                            amount=excess,
                            reason="cash out",
                        )
                    ]
                )

    def fire(self):
        """Go to the table's deadline, and let it pass. On the real clock, bring it forward instead."""
        if self.time:
            self.time.move_to(self.table.due_at)
        else:
            Table.objects.filter(pk=self.id).update(due_at=clock.now())
        timers.wake(self.id)

    def deal(self, cards="", button=None):
        """The next hand, with no proof. `cards` top the deck; `button` stands in for the first hand's draw."""
        top = parse_cards(cards)
        rest = [card for card in DECK if card not in top]
        Random(self.table.hand_number).shuffle(rest)
        generator = Random(self.table.hand_number)
        if button:
            position = self.seat(button).position
            generator.choice = lambda options: position if position in options else options[0]

        def stacked(live):
            live.table.shuffle = live.table.next_shuffle = None
            return (*top, *rest)

        with (
            patch.object(shuffling, "take_deck", stacked),
            patch.object(dealer, "GENERATOR", generator),
        ):
            number = self.table.hand_number
            if self.time:
                self.fire()
                # A new game, or a bomb pot, is announced first.
                if self.table.hand_number == number and self.table.due_for == Table.Due.NEXT_HAND:
                    self.fire()
            else:
                with changing(self.id) as live:
                    flow.deal(live)
        assert self.table.hand_number == number + 1

    def act(self, name, word, number=0, decision=None, cards=""):
        decision = decision or self.live.current.decision
        moves.act(**self.by(name), decision=decision, choice=moves.Choice(word, number, parse_cards(cards)))

    def passive_word(self):
        """A check or call, or else the default: let an anchor pass, post the bring-in, stand pat, run it once."""
        due = self.view(self.to_act).decision
        return _PASSIVE.get(type(due)) or ("call" if due.options.call else "check")

    def check_or_call(self):
        self.act(self.to_act, self.passive_word())

    def call_down(self):
        """People check or call, and deadlines pass for the rest, until the hand is paid out."""
        while (live := self.live).under_way:
            if (seat := live.seat_to_act) and not seat.is_bot:
                self.check_or_call()
            else:
                self.fire()

    def fold_round(self):
        while self.live.under_way:
            is_bring_in = self.hand.is_bring_in_due
            self.act(self.to_act, "bring_in" if is_bring_in else "fold")
