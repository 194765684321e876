"""Rehearsals with rebuys, bounties and a deal, and that each of their checks can fail."""

from dataclasses import asdict, replace
from random import Random

import pytest
from django.db import transaction
from django.db.models import F

from accounts.credits.ledger import Payment, house_wallet, pay
from engine.tournament.rotation import Rotation
from tables.catalogue import STANDARD
from tables.play import bots, cashier, dealer, shuffling
from tests.support import databases
from tournaments.models import DealShare, KnockOut, Purchase, Tournament
from tournaments.rehearsal.checks import faults_at_the_end
from tournaments.rehearsal.conditions import BOUNTY_KINDS, Extras
from tournaments.rehearsal.run import Rehearsal
from tournaments.rehearsal.seeding import drawing_from

pytestmark = pytest.mark.once

EVERYTHING = Extras(rebuys=True, bounty="progressive", deal=True)
MIXES = [
    ["holdem"],
    ["omaha-hi-lo", "holdem", "seven-card-stud"],
    ["stud-hi-lo", "2-7-single-draw", "omaha"],
    ["five-card-draw", "razz", "big-o", "holdem"],
]


@pytest.fixture
def rehearse(committed_db, settings):
    # Slow turns bring the blinds up in few hands.
    settings.QUEUES_WAKE_UPS, settings.BOT_SECONDS = False, 20

    def play(players, extras, seed, games=("holdem",)):
        rotation = Rotation.of(games, STANDARD)
        rehearsal = Rehearsal(players=players, rotation=rotation, workers=1, extras=extras, seed=seed)
        return rehearsal.play(lambda progress: None)

    return play


def assert_sound(report, extras):
    entered = report.players + report.re_entries
    assert report.faults == [] and report.places == report.players
    assert report.bounties_paid == report.bounty_pool == (37 * entered if extras.bounty else 0)
    assert report.paid == report.pool
    assert report.paid + report.bounties_paid == 100 * entered + 71 * report.rebuys + 53 * report.add_ons
    assert bool(report.rebuys) == extras.rebuys and (extras.rebuys or not report.add_ons)
    assert report.deal == extras.deal or report.players == 2


def sweep():
    """Everything at once at each size, with the bounties and mixes in turn. Then small events that lack some of it."""
    cases = [
        (players, replace(EVERYTHING, bounty=BOUNTY_KINDS[turn % 2]), MIXES[1 + turn % 3])
        for turn, players in enumerate([2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 19, 28])
    ]
    cases += [
        (3, replace(EVERYTHING, rebuys=False), MIXES[0]),
        (4, replace(EVERYTHING, bounty=None), MIXES[0]),
        (5, replace(EVERYTHING, deal=False), MIXES[0]),
        (2, Extras(rebuys=True), MIXES[1]),
        (4, Extras(bounty="flat"), MIXES[2]),
        (3, Extras(deal=True), MIXES[3]),
    ]
    # With seed 5 the event ends before so few are left that the bots would deal.
    seeds = [*range(5), len(cases), *range(6, len(cases))]
    for seed, (players, extras, games) in zip(seeds, cases, strict=True):
        yield pytest.param(players, extras, seed, games, id=f"{seed}-{players}")


@pytest.mark.exhaustive
@pytest.mark.parametrize(("players", "extras", "seed", "games"), list(sweep()))
def test_what_came_in_is_paid_out(rehearse, players, extras, seed, games):
    assert_sound(rehearse(players, extras, seed, games), extras)


@pytest.mark.exhaustive
def test_a_seed_plays_the_same_event_again(rehearse, tmp_path_factory):
    def played(seed):
        with databases.own_copy(tmp_path_factory.mktemp("rehearsal")):
            report = rehearse(3, EVERYTHING, seed, MIXES[1])
            return asdict(report), list(Tournament.objects.get().entries.values_list("bot_name", "prize"))

    first = played(None)
    assert played(first[0]["seed"]) == first != played(first[0]["seed"] + 1)


def test_the_sites_generators_are_its_own_again_after_a_seeded_block():
    def draws():
        return dealer.GENERATOR.random(), shuffling.GENERATOR.randbytes(8), bots.Random().getrandbits(64)

    def seeded():
        with drawing_from(Random(1)):
            inside = draws()
        return inside, draws()

    (inside, after), (inside_again, after_again) = seeded(), seeded()
    assert inside == inside_again and not set(after) & set(after_again)


def test_a_sound_event_passes_and_each_planted_fault_is_reported(rehearse):
    report = rehearse(4, EVERYTHING, seed=1)
    assert_sound(report, EVERYTHING)
    assert report.add_ons and report.knock_outs
    event = Tournament.objects.get()
    first, second = (event.entries.filter(pk=entry.pk) for entry in event.entries.order_by("place")[:2])
    shares = DealShare.objects.filter(deal__state="agreed")

    def moved(reason, source, target):
        pay([Payment(key="planted", source=source, target=target, amount=1, reason=reason)])

    def charged(reason):
        moved(reason, house_wallet(), event.wallet_id)

    def shifted(column, gainer=first, loser=second):
        gainer.update(**{column: F(column) + 1})
        loser.update(**{column: F(column) - 1})

    def paid_on_top(reason):
        pay([Payment(key="lent", source=house_wallet(), target=event.wallet_id, amount=1, reason="pool")])
        moved(reason, event.wallet_id, house_wallet())

    def rebought_too_often():
        for _ in range(3):
            Purchase.objects.create(entry=first.get(), kind="rebuy", price=71, chips=1, at=event.ended_at)

    share_of = {who: shares.filter(entry__in=rows) for who, rows in (("first", first), ("second", second))}
    planted = {
        "came in as “Tournament entry”": lambda: charged("entry"),
        "came in as “Rebuy”": lambda: charged("rebuy"),
        "came in as “Add-on”": lambda: charged("add-on"),
        "credits came in, and": lambda: charged("pool"),
        "were paid as prizes": lambda: paid_on_top("deal"),
        "were paid as bounties": lambda: paid_on_top("bounty"),
        "the knock-outs make it": lambda: shifted("bounties_won"),
        "has a prize of": lambda: shifted("prize"),
        "A deal shared": lambda: share_of["first"].update(amount=F("amount") + 1),
        "A deal by ICM gave": lambda: shifted("amount", *share_of.values()),
        "are allowed": rebought_too_often,
        "knock-outs are on record": lambda: KnockOut.objects.create(
            entry=first.get(), hand=KnockOut.objects.first().hand
        ),
    }
    for fault, plant in planted.items():
        with transaction.atomic():
            plant()
            assert fault in " ".join(faults_at_the_end(event))
            transaction.set_rollback(True)


@pytest.mark.exhaustive
def test_a_chip_too_many_in_a_purchase_is_found_at_the_next_deal(rehearse, monkeypatch):
    sell = cashier.sell_chips
    monkeypatch.setattr(cashier, "sell_chips", lambda live, seat, chips: sell(live, seat, chips + 1))
    # The test's own audit would find it too.
    monkeypatch.setattr("tests.conftest.audit", list)
    assert "chips are in play" in rehearse(4, EVERYTHING, seed=1).faults[0]
