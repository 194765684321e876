"""Which moments a tournament's stored state gives, its podium and its chart."""

import re

import pytest

from tables.banner import BannerFacts
from tests.languages import pseudo
from tests.support.vocabulary import client_of
from tests.tournaments.event import Event, go_all_in, stack_deck, user
from tournaments.display.podium import podium
from tournaments.display.spin_wheel import wheel
from tournaments.display.stacks_chart import stacks_chart
from tournaments.models import Tournament

pytestmark = [pytest.mark.light, pytest.mark.usefixtures("committed_db")]


def part(event, name, path=""):
    return client_of(user(name)).get(event.row.get_absolute_url() + path).text


def moments(event, name="P1", path="moments/"):
    return re.findall(r'data-moment="\w+ (\w+)', part(event, name, path))


def stamps(event):
    return {felt.table.banner["milestones"] for felt in event.felts}


def steps(event):
    return [(step.place, [(it.name, it.prize) for it in step.entries]) for step in podium(event.row)]


def test_one_table_has_its_bubble_the_money_and_a_podium_but_no_final_table(time):
    friday = Event.scheduled(time=time, players=4, table_size=4, shares=(70, 30)).start()
    assert (moments(friday), stamps(friday)) == ([], {""})
    friday.showdown("P1", "P4")
    assert (moments(friday), stamps(friday)) == (["bubble"], {"bubble"})
    friday.showdown("P1", "P3")
    assert (moments(friday), stamps(friday)) == (["money"], {"money"})
    assert "You win at least <b>120</b>" in part(friday, "P2", "moments/")
    assert "Everybody left wins at least <b>120</b>" in part(friday, "P3", "moments/")
    friday.showdown("P1", "P2")
    assert moments(friday, "Stranger") == ["podium"]
    assert steps(friday) == [(1, [("P1", 280)]), (2, [("P2", 120)]), (3, [("P3", 0)])]
    assert 'id="podium"' in part(friday, "Stranger")


def test_there_is_no_bubble_where_the_winner_takes_all(time):
    assert moments(Event.scheduled(time=time, players=2, shares=(100,)).start()) == []


def test_the_final_table_comes_when_the_others_have_closed(time):
    friday = Event.scheduled(time=time, players=4, shares=(100,)).start()
    first, second = friday.felts
    assert moments(friday) == []
    winner, loser = first.dealt_in
    friday.showdown(winner, loser)
    friday.fold_round(second)
    assert (moments(friday, winner), stamps(friday)) == (["final"], {"final"})
    assert "You made the final table!" in part(friday, winner, "moments/")
    assert "You made" not in part(friday, loser, "moments/")


def test_nothing_tells_of_an_all_in_until_it_has_been_dealt_and_read(time):
    friday = Event.scheduled(time=time, players=3, shares=(70, 30)).start()
    (felt,) = friday.felts
    stack_deck(felt, "P1", "P2")
    while name := felt.to_act:
        felt.act(name, "fold") if name == "P3" else go_all_in(felt, name)
    number, seen = felt.table.hand_number, 0
    while felt.table.hand_number == number:
        assert moments(friday, "P2") == ["bubble"] and moments(friday, "P2", "standing/") == []
        felt.fire()
        seen += 1
    assert seen > 3
    assert moments(friday, "P2") == ["money"] and moments(friday, "P2", "standing/") == ["out"]


def test_the_bubble_does_not_burst_while_somebody_may_rebuy(time):
    friday = Event.scheduled(
        time=time, players=3, shares=(70, 30), rebuys=1, rebuy_levels=1, rebuy_price=100
    ).start()
    friday.showdown("P1", "P2")
    assert moments(friday) == [] and moments(friday, "P2", "standing/") == []
    friday.stay_out("P2")
    assert moments(friday) == ["money"]


def test_equals_share_a_step(time):
    friday = Event.scheduled(time=time, players=3, shares=(70, 30)).start()
    friday.showdown("P1", "P2", "P3")
    assert steps(friday) == [(1, [("P1", 210)]), (2, [("P2", 45), ("P3", 45)])]


def test_the_podium_tells_of_a_deal_of_bounties_and_that_no_credits_were_won(time):
    terms = {"shares": (70, 30), "bounty": 20, "is_private": True, "is_for_chips": True}
    friday = Event.scheduled(time=time, players=3, **terms).start()
    friday.showdown("P1", "P3")
    friday.rest()
    friday.propose("P1", P1=140, P2=100)
    friday.answer("P2")
    assert steps(friday)[:2] == [(1, [("P1", 140)]), (2, [("P2", 100)])]
    shown = part(friday, "P2", "moments/")
    assert all(words in shown for words in ("shared by a deal", "+40 in bounties", "no credits were won"))


def test_a_spins_page_keeps_the_draw_from_its_players_until_the_first_hand(time):
    spin = Event.scheduled(time=time, players=3)
    spin.fire()
    Tournament.objects.filter(pk=spin.id).update(multiplier=777)
    assert "777" not in re.sub(r'(value|href|src|hx-headers)=("[^"]*"|\'[^\']*\')', "", part(spin, "P1"))
    assert moments(spin) == ["spin"] and wheel(spin.row).wedges[0].multiplier == 777
    spin.fire()
    assert "×777" in part(spin, "P1") and "spin" not in moments(spin)


def test_the_chart_follows_each_stack_through_a_rebuy(time):
    friday = Event.scheduled(time=time, players=2, rebuys=1, rebuy_levels=1, rebuy_price=100).start()
    friday.showdown("P1", "P2")
    friday.rebuy("P2")
    assert stacks_chart(friday.row, None) is None
    friday.showdown("P1", "P2")
    assert {each.line.name: each.line.points for each in stacks_chart(friday.row, None).lines} == {
        "P1": [(0, 1000), (1, 2000), (2, 3000)],
        "P2": [(0, 1000), (1, 0), (1, 1000), (2, 0)],
    }
    profile = client_of(user("P1")).get("/profile/").text
    assert "29 more tournaments" in profile and "49 more tournaments" in profile


def test_a_banner_that_was_stored_before_milestones_still_loads():
    stored = BannerFacts(url="/x/", level=3).dump()
    del stored["milestones"]
    assert BannerFacts.load(stored) == BannerFacts(url="/x/", level=3)


def test_no_moment_has_untranslated_text(time, settings, pseudo_catalogues):
    """A browser shows each only once, so a page that is opened again in another language has none."""
    settings.LANGUAGES = [*settings.LANGUAGES, pseudo.LANGUAGE]
    settings.LOCALE_PATHS = [*settings.LOCALE_PATHS, pseudo_catalogues]
    friday, seen = Event.scheduled(time=time, players=4, shares=(70, 30), bounty=20, is_private=True), set()

    def read():
        for name in ("P1", "P2", "P3", "P4"):
            for path in ("moments/", "standing/"):
                address, language = friday.row.get_absolute_url() + path, pseudo.LANGUAGE[0]
                page = client_of(user(name)).get(address, headers={"accept-language": language}).text
                assert not list(pseudo.untranslated(page, pseudo.typed_by_people()))
                seen.update(re.findall(r'data-moment="\w+ (\w+)', page))

    friday.fire()
    Tournament.objects.filter(pk=friday.id).update(multiplier=4)
    read()
    Tournament.objects.filter(pk=friday.id).update(multiplier=None)
    friday.fire()
    first, second = friday.felts
    friday.showdown(*first.dealt_in)
    friday.fold_round(second)
    while friday.row.is_running:
        read()
        friday.showdown(*sorted(friday.stacks, key=friday.stacks.get, reverse=True)[:2])
    read()
    assert seen == {"spin", "final", "bubble", "money", "out", "podium"}
