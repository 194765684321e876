from django.test import RequestFactory
from django.urls import reverse

from accounts.plumbing.ip_addresses import ip_hash_of
from config.staff import leads
from tables.models import Seat
from tables.play import seat_actions
from tests.staff.desk import hand_over
from tests.support.vocabulary import client_of, known


def mark(address):
    return ip_hash_of(RequestFactory().get("/", REMOTE_ADDR=address))


def test_chips_that_flow_one_way_are_a_lead_and_chips_that_come_back_are_not(felt, desk, time):
    for giver, taker, chips in (
        ("Ada", "Ben", 3000),
        ("Ada", "Ben", 3000),
        ("Ben", "Ada", 100),
        ("Cy", "Dee", 6000),
        ("Dee", "Cy", 2000),
        ("Eve", "Flo", 4000),
    ):
        hand_over(felt, giver, taker, chips)
    ada, ben = known("Ada").pk, known("Ben").pk
    assert leads.one_way_flows() == [leads.Flow(ada, ben, credits=6000, credits_back=100, hands=2)]
    assert f"player={ada}&amp;rival={ben}" in desk.read(reverse("admin:leads"))
    assert "3 finished hands" in desk.read(
        reverse("admin:tables_storedhand_changelist"), player=ada, rival=ben
    )
    time.jump(leads.WINDOW.total_seconds())
    assert leads.one_way_flows() == []


def test_tournament_chips_count_at_their_cost_and_by_how_often_they_are_handed_over(event, desk):
    def hand_over_a_stack(giver, taker, entry):
        duel = event(entry=entry)
        duel.register(giver), duel.register(taker)
        duel.start().showdown(taker, giver)
        return known(giver).pk, known(taker).pk

    dear = hand_over_a_stack("Cy", "Di", 6000)
    for _ in range(leads.MIN_TOURNAMENTS):
        assert leads.dumped_stacks() == []
        cheap = hand_over_a_stack("Ada", "Ben", 10)
    assert leads.one_way_flows() == [leads.Flow(*dear, credits=6000, credits_back=0, hands=1)]
    assert leads.dumped_stacks() == [leads.Dumping(*cheap, tournaments=3, tournaments_back=0)]
    assert desk.read(reverse("admin:leads")).count("Their hands") == 2


def test_two_who_keep_being_dealt_in_together_from_one_address_are_a_lead(felt, time):
    addresses = {"Ada": "203.0.113.7", "Ben": "203.0.113.7", "Cy": "203.0.113.8"}

    def sit(table, name):
        client_of(known(name)).post(table.table.get_absolute_url(), REMOTE_ADDR=addresses[name])

    for is_private in (False, False, True):
        assert leads.company_from_one_address() == []
        table = felt("Host", is_private=is_private)
        for name in addresses:
            sit(table, name)
        table.deal()
        table.fold_round()
        for name in (*addresses, "Host"):
            seat_actions.leave(**table.by(name))
    never_dealt = felt("Host")
    for name in addresses:
        sit(never_dealt, name)
    assert leads.company_from_one_address() == [leads.Company(known("Ada").pk, known("Ben").pk, 3, 2)]
    assert "203.0" not in str(list(Seat.objects.values()))
    time.jump(leads.WINDOW.total_seconds() + 1)
    leads.forget_old_addresses()
    assert Seat.objects.exclude(ip_hash="").count() == len(addresses)


def test_a_mark_is_keyed_and_stands_for_a_home(settings):
    assert mark("2001:db8::1") == mark("2001:db8::2") != mark("2001:db8:1::1")
    assert mark("127.0.0.1") == mark("") == mark("::ffff:127.0.0.1") == ""
    before = mark("203.0.113.7")
    assert before == mark("::ffff:203.0.113.7")
    settings.SECRET_KEY = "another"
    assert mark("203.0.113.7") != before
