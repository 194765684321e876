"""Seeded evenings in which players and the director do anything at any time, with an audit after every step."""

from contextlib import suppress
from random import Random

import pytest

from accounts.refusal import Refused
from config.checks.audit import audit
from engine.tournament.levels import Level
from tables.models import Table
from tests.tournaments.event import gain, go_all_in
from tournaments.models import KnockOut, Payout
from tournaments.running import directing

pytestmark = pytest.mark.light

STRUCTURE = tuple(Level(blind, 2 * blind, 0, 1) for blind in (25, 50, 100, 200))
BUSY_STEPS = 150


def terms_from(random):
    bounty, rebuys, add_on_chips = (
        random.choice([0, 25, 33, 100]),
        random.randint(0, 2),
        random.choice([0, 700]),
    )
    return {
        "players": random.randint(3, 8),
        "table_size": random.randint(3, 5),
        "shares": random.choice([(), (7000, 3000), (5000, 3000, 2000)]),
        "late_levels": random.randint(0, 3),
        "re_entries": random.randint(0, 1),
        "rebuy_levels": random.randint(1, 3) if rebuys or add_on_chips else 0,
        "rebuys": rebuys,
        "rebuy_price": 77 if rebuys else 0,
        "add_on_chips": add_on_chips,
        "add_on_price": 51 if add_on_chips else 0,
        "bounty": bounty,
        "is_progressive": bool(bounty) and random.random() < 0.5,
    }


def play_on(friday, random):
    """One move, or else the next deadline. Unless it is paused, there must be one."""
    felts, row = friday.felts, friday.row
    random.shuffle(felts)
    for felt in felts:
        if felt.live.under_way and (seat := felt.live.seat_to_act) and not seat.is_bot:
            if random.random() < 0.6:
                go_all_in(felt, seat.name)
            else:
                felt.act(seat.name, "fold")
            return
    due = min((felt for felt in felts if felt.table.due_at), key=lambda felt: felt.table.due_at, default=None)
    if due and not (row.due_at and row.due_at < due.table.due_at):
        due.fire()
    elif row.is_paused and not due:
        friday.direct(directing.resume)
    else:
        is_awaited = row.entries.filter(decides_by__isnull=False).exists()
        assert due or row.hold_ends_at or row.deal_ends_at or is_awaited, "It stalls."
        friday.fire()


def interfere(friday, random):
    people = list(friday.row.entries.exclude(user=None))
    entry = random.choice([it for it in people if it.decides_by] or people)
    name, row = entry.name, friday.row
    if row.has_pending_deal:
        return friday.answer(name, accepts=random.random() < 0.9)
    steps = {
        lambda: friday.rebuy(name): 30,
        lambda: friday.add_on(name): 60 if row.is_add_on_open else 1,
        lambda: friday.re_enter(name): 10,
        lambda: friday.stay_out(name): 5,
        lambda: friday.register(f"Late{len(people)}"): 2,
        lambda: friday.propose(name, for_winner=random.choice([0, 11])): 8,
        lambda: friday.direct(directing.pause): 2,
        lambda: friday.direct(directing.resume): 2,
        lambda: friday.direct(directing.call_break, minutes=1): 1,
        lambda: friday.direct(directing.change_level, level=random.randint(1, 4)): 1,
        lambda: friday.direct(directing.remove_player, entry_id=entry.pk, void_hand=random.random() < 0.5): 1,
        lambda: friday.direct(directing.cancel): 0.5,
    }
    return random.choices(list(steps), list(steps.values()))[0]()


@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_done_it_ends_and_pays_out_exactly_what_came_in(event, seed):
    random = Random(seed)
    friday = event(**terms_from(random), structure=STRUCTURE).add_bots(random.randint(0, 1)).start()
    for step in range(5000):
        if friday.row.is_over:
            break
        if step < BUSY_STEPS and random.random() < 0.4:
            with suppress(Refused):
                interfere(friday, random)
        else:
            play_on(friday, random)
        assert audit() == [] and not Table.objects.filter(status="faulty").exists()

    row = friday.row
    entries = list(row.entries.all())
    is_refunded = all(entry.place is None for entry in entries)
    nets = {entry: entry.won + is_refunded * entry.paid_into_pool - entry.paid_in for entry in entries}
    assert row.is_over and sum(nets.values()) == 0
    assert all(gain(entry.name) == net for entry, net in nets.items() if entry.user_id)
    assert not any(it.bounty or it.is_deciding or it.wants_rebuy or it.wants_add_on for it in entries)
    assert all(entry.times_rebought <= row.rebuys for entry in entries)
    gone = sum(entry.times_entered - bool(entry.seat.stack) for entry in entries)
    assert KnockOut.objects.count() == gone
    if row.bounty:
        assert Payout.objects.filter(kind="bounty").values("knock_out").distinct().count() == gone
    places = [] if is_refunded else sorted(entry.place for entry in entries)
    assert all(place in (ahead + 1, places[ahead - 1]) for ahead, place in enumerate(places))
