"""What the pages and the table show of rebuys, the add-on, bounties and deals, and what their buttons do."""

import csv
import html
import io
import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from tables.display.amounts import Plate
from tables.display.chairs import Chair
from tables.display.scene import scene
from tests.support.vocabulary import client_of, person
from tests.tournaments.event import director, gain, user
from tests.tournaments.forms import Fields
from tournaments.running import directing
from tournaments.templatetags.tournament_results import tournament_results

pytestmark = pytest.mark.light

REBUYS = {"rebuys": 2, "rebuy_levels": 1, "rebuy_price": 80, "add_on_chips": 1500, "add_on_price": 60}
AT_THE_TABLE = {"HX-Request": "true"}


def get(event, name, page="", **options):
    return client_of(user(name)).get(event.row.get_absolute_url() + page, **options)


def words(event, name, page=""):
    return " ".join(html.unescape(strip_tags(get(event, name, page).text.replace("><", "> <"))).split())


def press(event, name, action, **fields):
    """At the table. Gives the refusal, if any."""
    path = f"{event.row.get_absolute_url()}{action}/"
    answer = json.loads(client_of(user(name)).post(path, fields, headers=AT_THE_TABLE)["HX-Trigger"])
    return answer["answered"]["refusal"]


def chairs(event):
    shown = scene(event.felts[0].live).public.values()
    return {chair.name: chair for chair in shown if isinstance(chair, Chair)}


def stamp(event, name):
    return scene(event.felt_of(name).live).private[user(name).pk]["banner"].prompts


def test_the_list_of_tournaments_shows_the_pool_as_it_grows(event):
    friday, browser = event(players=3, entry=100, **REBUYS).start(), client_of(user("P1"))
    assert " · pool 300" in browser.get("/tournaments/").text
    friday.showdown("P1", "P2")
    friday.rebuy("P2")
    assert " · pool 380" in browser.get("/tournaments/").text


def test_one_who_runs_out_is_asked_and_a_double_tap_buys_once(event):
    friday = event(players=3, **REBUYS).start()
    friday.showdown("P1", "P2")
    for page in ("", "prompts/"):
        assert "You are out of chips. Rebuy 1,000 for 80 credits? 2 left." in words(friday, "P2", page)
    assert "0:30" in words(friday, "P2", "prompts/") and "You finished" not in words(friday, "P2")
    assert "Rebuy" not in words(friday, "P1", "prompts/")
    assert chairs(friday)["P2"].tag.text == "Rebuy?"

    for _ in range(2):
        assert press(friday, "P2", "rebuy", rebuys_shown=0) == ""
    assert press(friday, "P2", "rebuy") == "That page was out of date, and nothing is bought."
    again = client_of(user("P2")).post(
        f"{friday.row.get_absolute_url()}rebuy/", {"rebuys_shown": 0}, follow=True
    )
    assert "Your rebuy of 1,000 chips is made." in again.text
    assert (gain("P2"), friday.entry("P2").times_rebought) == (-180, 1)
    assert "Prize pool 380 Rebuys 1 until level 1 ends Add-ons 0 after level 1" in words(friday, "P3")
    assert "Rebuys, until level 1 ends 1" in words(friday, "P3", "clock/")


def test_one_who_runs_out_is_offered_a_re_entry_too_and_every_page_leads_to_their_table(event):
    friday = event(players=2, **REBUYS, late_levels=1, re_entries=1).start()
    assert "Re-enter" not in words(friday, "P2", "prompts/")
    friday.showdown("P1", "P2")
    for page in ("", "prompts/"):
        assert "Or re-enter for 100 credits, in a new seat." in words(friday, "P2", page)
    assert "You have a seat in Friday." in client_of(user("P2")).get("/tournaments/").text

    action = re.search(r'id="re-enter-form"[^>]* action="([^"]+)"', get(friday, "P2", "prompts/").text)[1]
    assert client_of(user("P2")).post(action).url == friday.felts[0].table.get_absolute_url()
    assert (friday.stacks["P2"], gain("P2")) == (1000, -200)


def test_a_rebuy_during_a_hand_can_be_taken_back_and_a_missed_one_is_explained(event):
    friday = event(players=3, **REBUYS).start()
    for name in ("P1", "P3"):
        assert press(friday, name, "rebuy", rebuys_shown=0) == ""
        assert "You rebuy when this hand ends" in words(friday, name, "prompts/")
    press(friday, "P3", "take-back")
    friday.showdown("P1", "P2")
    assert "Your rebuy was not made: you ended the hand with more" in words(friday, "P1", "prompts/")
    assert [gain("P1"), gain("P3")] == [-100, -100]


def test_the_stamp_changes_with_the_prompts_and_not_with_a_hand(event):
    friday = event(players=3, **REBUYS).start()
    friday.rearrange(P1=2000, P2=500, P3=500)
    rich, poor = stamp(friday, "P1"), stamp(friday, "P2")
    friday.fold_round(friday.felts[0])
    assert (stamp(friday, "P1"), stamp(friday, "P2")) == (rich, poor) and rich != poor
    friday.direct(directing.change_level, level=2)
    assert stamp(friday, "P1") != rich


def test_the_add_on_from_the_events_page(event):
    friday = event(players=3, **REBUYS).start()
    assert press(friday, "P1", "add-on") == "The add-on is offered in the break after level 1."
    friday.direct(directing.change_level, level=2)
    friday.fold_round(friday.felts[0])
    assert "Add-on: 1,500 chips for 60 credits, until the break ends. 3:00" in words(friday, "P1")
    assert "Add-on break 3:00" in words(friday, "P1", "clock/")
    for _ in range(2):
        page = client_of(user("P1")).post(f"{friday.row.get_absolute_url()}add-on/", follow=True).text
    assert "Your add-on of 1,500 chips is made." in page and "do-add-on" not in page and gain("P1") == -160


def test_bounties_at_the_chairs_and_in_the_results(event):
    friday = event(players=3, bounty=45, is_progressive=True, **REBUYS).start()
    friday.showdown("P1", "P2")
    press(friday, "P2", "stay-out")
    assert {name: chair.bounty for name, chair in chairs(friday).items()} == {"P1": 67, "P3": 45}
    for page in ("", "console/"):
        assert "P1 knocked out P2 23 +22" in words(friday, director().name, page)
    assert "Biggest bounty 67 P1" in words(friday, "P3", "clock/")
    friday.showdown("P1", "P3")
    press(friday, "P3", "stay-out")

    assert "Your prize is 165 credits. You also have 135 in bounties." in words(friday, "P1", "standing/")
    rows = list(csv.reader(io.StringIO(get(friday, "P1", "results.csv").content.decode("utf-8-sig"))))
    assert rows[0][7:] == ["Rebuys", "Add-on", "Knock-outs", "Bounties won", "Bounty on head", "Paid in"]
    assert rows[1] == ["1", "P1", "", "1", "165", "", "", "0", "", "2", "135", "0", "100"]
    assert tournament_results(user("P1"))["latest"][0].net == gain("P1") == 200
    admin = client_of(person("Sam", is_staff=True, is_superuser=True))
    assert "Bounties won" in admin.get(f"/admin/tournaments/tournament/{friday.id}/change/").text


def test_a_cancellation_tells_of_the_refund_and_the_bounties_apart(event):
    friday = event(players=3, bounty=40).start()
    friday.showdown("P1", "P2")
    friday.direct(directing.cancel)
    notices = client_of(user("P1")).get("/notices/").text
    assert "You have your 60 credits back. You have 80 in bounties." in notices
    assert "All that went into the pool is refunded. You have 80 in bounties." in words(friday, "P1")
    assert gain("P1") == 40


@pytest.mark.parametrize(
    ("bounty", "short"),
    [(9_999, "9,999"), (12_390, "12.3k"), (999_999, "999k"), (10**6, "1M"), (10**10, "10B")],
)
def test_a_large_bounty_is_shortened_and_never_rounded_up(bounty, short):
    assert Plate(bounty=bounty).short_bounty == short


@pytest.fixture
def heads_up(event):
    friday = event(players=2, entry=500, shares=(7000, 3000)).start()
    friday.rearrange(P1=1500, P2=500, resume=False)
    return friday


def deal_form(event, name, **typed):
    """`P1="600"` types that player's share."""
    shares = {f"share_{event.entry(who).pk}": typed.pop(who) for who in ("P1", "P2") if who in typed}
    return Fields(get(event, name, "deal/").text).values | shares | typed


def test_the_deals_figures_follow_what_is_typed(heads_up):
    def recount(**typed):
        fields = deal_form(heads_up, "P1", **typed)
        return get(heads_up, "P1", "deal/", data=fields, headers={"HX-Trigger": "deal-recount"}).text

    assert "P1 1,500 600 P2 500 400" in words(heads_up, "P1", "deal/")
    assert re.findall(r'deal-icm-\d+">(\d+)', recount(for_winner="200")) == ["450", "350"]
    assert "Left to share: <b>250</b>" in recount(P1="0.55k", P2="?", for_winner="200")
    assert "Too much by <b>1</b>" in recount(P1="1,001")
    assert "at most 700" in recount(for_winner="701")
    assert not heads_up.row.deals.exists()


def test_a_faulty_proposal_keeps_what_was_typed(heads_up):
    client, path = client_of(user("P1")), f"{heads_up.row.get_absolute_url()}deal/"
    for typed, error in (
        ({"kind": "typed", "P1": "555"}, "Give P2 a share, even if it is 0."),
        ({"kind": "typed", "P1": "555", "P2": "400"}, "955, which is 45 less than the 1,000"),
        ({"P1": "555", "chips_shown": "1:1"}, "A hand has changed the stacks."),
    ):
        page = client.post(path, deal_form(heads_up, "P1", **typed)).text
        assert error in page and 'value="555"' in page
    assert not heads_up.row.deals.exists()


def test_a_deal_is_proposed_shown_to_all_and_accepted(heads_up):
    typed = deal_form(heads_up, "P1", kind="typed", P1="500", P2="400", for_winner="100")
    assert press(heads_up, "P1", "deal", **typed) == ""
    heads_up.direct(directing.resume)
    asked = "P1 proposes a deal. Your share is 400, with 100 left for the winner. 1 of 2 accepted. 2:00"
    assert asked in words(heads_up, "P2", "prompts/") and asked in words(heads_up, "P2")
    assert "P1 1,500 500 Accepted P2 500 400 Deciding" in words(heads_up, director().name, "console/")
    assert "Time for the deal 2:00" in words(heads_up, "Ada", "clock/")
    assert {chair.tag.text for chair in chairs(heads_up).values()} == {"Yes to 500", "Deal: 400?"}

    assert press(heads_up, "P2", f"deal/{heads_up.deal.pk}") == "Accept the deal, or decline it."
    assert press(heads_up, "P2", f"deal/{heads_up.deal.pk}", answer="accept") == ""
    assert "The deal gave you 400." in words(heads_up, "P2")
    assert heads_up.felts[0].table.banner["next_prize"] == 100
    heads_up.showdown("P1", "P2")
    assert "Your prize is 600 credits, 500 of it by the deal." in words(heads_up, "P1")
    assert "Everybody accepted a deal, which P1 proposed in level 1." in words(heads_up, "Ada")


def test_more_knock_outs_take_no_more_queries(event):
    friday, counts = event(players=5, table_size=5, bounty=40, is_progressive=True).start(), []
    for loser in ("P2", "P3"):
        friday.showdown("P1", loser)
        client = client_of(user("P1"))
        client.get(path := friday.row.get_absolute_url())
        with CaptureQueriesContext(connection) as queries:
            client.get(path)
        counts.append(len(queries))
    assert counts[0] == counts[1]
