"""What the database says during and after a run of faults. Import it after `prepared`."""

import asyncio
from collections import Counter
from datetime import timedelta
from functools import partial
from time import monotonic

from django.conf import settings
from django.db import DatabaseError
from django.db.models import F, Q, Sum

from accounts import clock
from accounts.models import User, Wallet
from accounts.plumbing.db_threads import in_thread
from config.checks.audit import audit
from engine.events import Won
from engine.notation import stored
from tables.models import HandPlayer, Heartbeat, Seat, StoredHand, Table
from tables.play import repair
from tests.bench import population
from tests.bench.crowd import wait_until
from tests.bench.entrant import Entrant, Receipts
from tournaments.models import Deal, Entry, KnockOut, Purchase, Tournament
from tournaments.rehearsal.money import count_purchases, money_faults

ENTRANTS = 10
STACK = 600


async def ask(question, *arguments, **keywords):
    """As soon as the database is there to answer."""
    while True:
        try:
            return await in_thread(question, *arguments, **keywords)
        except DatabaseError:
            await asyncio.sleep(0.2)


class Witness:
    def __init__(self):
        self.events, self.receipts = [], Receipts()

    async def next_tournament(self, **terms):
        """The places and the kind of player for a new one, if none is running."""
        if self.events and not await ask(lambda: Tournament.objects.get(pk=self.events[-1]).is_over):
            return [], None
        name = f"T{len(self.events)}"
        event, places = await ask(population.tournament, ENTRANTS, name=name, stack=STACK, **terms)
        self.events.append(event.pk)
        return places, partial(Entrant, event_code=event.code, receipts=self.receipts)

    async def has_one_ended_with_a_deal(self):
        return await ask(Tournament.objects.filter(status="finished", deals__state=Deal.State.AGREED).exists)

    async def table_of(self, player):
        """Empty once they are out of their tournament."""
        if player.name.startswith("P"):
            return player.code
        entry = Entry.objects.filter(user__name=player.name, state=Entry.State.IN, tournament__ended_at=None)
        while not (code := await ask(population.code_of_table, player.name)) and await ask(entry.exists):
            await asyncio.sleep(0.2)
        return code

    async def wait_for_start(self, seconds):
        """Until the newest tournament has dealt a hand, so that each round finds one to damage."""
        dealing = Table.objects.filter(in_tournament__tournament=self.events[-1], hand_number__gt=0)
        return await wait_until(lambda: ask(dealing.exists), seconds)

    async def wait_for_deals(self, seconds):
        """Gives the cash tables that deal no new hand. Players can act without the timers, but no hand begins."""
        numbers = Table.objects.filter(kind=Table.Kind.CASH).values_list("code", "hand_number")
        still = set(await ask(list, numbers.all()))

        async def have_all_dealt():
            still.intersection_update(await ask(list, numbers.all()))
            return not still

        await wait_until(have_all_dealt, seconds)
        return [code for code, _ in still]

    async def wait_for_movement(self, crowd, seconds):
        """Gives the tables whose players have seen nothing happen since the timers were next found running."""
        deadline, now = monotonic() + seconds, clock.now()
        # After a step back, the old heartbeat is later than this too.
        heartbeat = Heartbeat.objects.filter(up_at__range=(now, now + timedelta(seconds=seconds)))
        await wait_until(lambda: ask(heartbeat.exists), seconds)
        since = monotonic()
        while True:
            tables = await ask(_tables_that_should_move)
            still = [code for code in tables if crowd.moved_at.get(code, 0) < since]
            if not still or monotonic() > deadline:
                return still
            await asyncio.sleep(0.1)

    async def plant_faults(self, confirmed):
        """What a broken site might do, to show that each is reported."""
        voided, forged, jammed = await ask(
            lambda: list(Table.objects.filter(kind=Table.Kind.CASH).order_by("pk")[:3])
        )
        await wait_until(lambda: ask(_void_if_confirmed, voided, confirmed), 60)
        await ask(population.forge_a_chip, forged)
        await ask(Table.objects.filter(pk=jammed.pk).update, status=Table.Status.FAULTY)

    def lost_chips(self):
        """Counted apart from `audit`. A chip too many counts as one too few does."""
        present = Seat.objects.filter(left_at=None)
        purses = Wallet.objects.filter(kind__in=[Wallet.Kind.PLAYER, Wallet.Kind.TOURNAMENT])
        credits = _total(purses, "balance") + _total(
            present.filter(table__kind="cash"), F("stack") + F("added")
        )
        lost = abs(credits - User.objects.count() * settings.STARTING_CREDITS)
        for event in Tournament.objects.filter(pk__in=self.events).exclude(started_at=None):
            lost += abs(
                _total(HandPlayer.objects.filter(seat__table__in_tournament__tournament=event), "net")
            )
            if not event.is_over:
                in_play = _total(present.filter(table__in_tournament__tournament=event), "stack")
                rebuys, add_ons = count_purchases(event)
                lost += abs(in_play - (ENTRANTS + rebuys) * STACK - add_ons * event.add_on_chips)
        return lost

    def wrong_purchases(self):
        """Those that a player was told of and that are not on record, and those that nobody asked for."""
        counts = Counter(Purchase.objects.values_list("entry__user__name", "kind"))
        made = {(*whose, number + 1) for whose, count in counts.items() for number in range(count)}
        return len(self.receipts.confirmed - made) + len(made - self.receipts.asked)

    def wrong_payments(self):
        events = Tournament.objects.filter(pk__in=self.events)
        faults = [fault for event in events.filter(status="finished") for fault in money_faults(event)]
        for entry in Entry.objects.filter(tournament__in=events).select_related("tournament", "user__wallet"):
            if off := entry.user.wallet.balance - settings.STARTING_CREDITS - entry.won + entry.paid_in:
                faults.append(f"{entry.name}'s credits are off by {off}.")
        return faults

    def totals(self):
        events = Tournament.objects.filter(pk__in=self.events)
        return {
            "hands": StoredHand.objects.count(),
            **_kinds_of_hand(),
            "tournaments": len(self.events),
            "unstarted_tournaments": events.filter(started_at=None).count(),
            "rebuys": Purchase.objects.filter(kind=Purchase.Kind.REBUY).count(),
            "add_ons": Purchase.objects.filter(kind=Purchase.Kind.ADD_ON).count(),
            "knock_outs": KnockOut.objects.count(),
            "deals": Deal.objects.filter(state=Deal.State.AGREED).count(),
            "confirmed_purchases": len(self.receipts.confirmed),
            "wrong_purchases": self.wrong_purchases(),
            "wrong_payments": self.wrong_payments(),
            "audit": audit(),
        }

    def tournament_codes(self):
        return set(Table.objects.filter(kind=Table.Kind.TOURNAMENT).values_list("code", flat=True))


def _kinds_of_hand():
    """How many stored hands had each thing."""
    games, kinds = Counter(), Counter()
    for hand in StoredHand.objects.select_related("table").iterator():
        record, words = stored.load(hand.record), {action.split()[0] for action in hand.record["actions"]}
        games[hand.game_key] += 1
        kinds.update(
            draws="discard" in words,
            bring_ins="bring-in" in words,
            split_pots=any(
                isinstance(event, Won) and event.half is not None for event in record.replay().events
            ),
            powers=bool(words & {"peek", "swap", "anchor"}),
            run_twice="twice" in words,
            bomb_pots=record.opening.is_bomb_pot,
            straddles=bool(record.opening.straddle),
        )
    return {"games": dict(games), **{kind: int(count) for kind, count in kinds.items()}}


def _total(rows, column):
    return int(rows.aggregate(total=Sum(column, default=0))["total"])


def _tables_that_should_move():
    """A tournament's table may wait for another. All may wait only on a break, for a rebuy or for a deal."""
    now = clock.now()
    is_waiting = Q(hold_ends_at__gt=now) | Q(deal_ends_at__gt=now) | Q(entries__decides_by__gt=now)
    may_all_wait = Tournament.objects.filter(is_waiting, ended_at=None).exists()
    ended = {"status": Table.Status.CLOSED, "kind": Table.Kind.TOURNAMENT}
    tables = Table.objects.exclude(**ended).values_list("code", "kind", "due_for")
    resting = {code for code, _, due_for in tables if due_for == Table.Due.TOURNAMENT}
    is_any_playing = any(kind == Table.Kind.TOURNAMENT and code not in resting for code, kind, _ in tables)
    return [code for code, _, _ in tables if not (code in resting and (is_any_playing or may_all_wait))]


def _void_if_confirmed(table, confirmed):
    hands = {int(action.decision.split(".")[0]) for action in confirmed if action.code == table.code}
    under_way = Table.objects.filter(pk=table.pk, hand_number__in=hands, due_for=Table.Due.TIMEOUT)
    if is_found := under_way.update(status=Table.Status.FAULTY):
        repair.resume(table_id=table.pk, void_hand=True)
    return is_found
