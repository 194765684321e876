"""An evening's page, its highlights, its text and its CSV."""

import re
from unittest.mock import patch

import pytest
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from engine.bots.styles import Style
from engine.cards import parse_cards
from engine.carousel import Power
from tables.play import dealer
from tests.clubs.club import browser_of, club_event, club_of, finished_night
from tests.clubs.recap.nights import (
    FOUR,
    bounty_night,
    cards_on,
    cash_table,
    chat_text,
    close,
    path_of,
    rows_in,
    words,
)
from tests.support.vocabulary import known
from tournaments.clubs.recap import highlights, publishing, tasks
from tournaments.clubs.recap.outcome import outcome_of
from tournaments.clubs.recap.text import result_lines
from tournaments.clubs.seasons.correcting import correct_night
from tournaments.models import ClubPlayer, Entry, Highlights, KnockOut, Result, Season

pytestmark = pytest.mark.light


@pytest.fixture
def club(committed_db, time):
    time.move_to(time.now)
    return club_of(*FOUR, "Dee")


def page(evening, name="Dee"):
    return browser_of(name).get(path_of(evening)).text


def names(cards):
    return {card.name for card in parse_cards(cards)}


def test_a_tournaments_page_tells_the_whole_night(club, time):
    Season.objects.create(
        club=club, name="Spring", starts_on="2027-01-01", ends_on="2027-06-30", formula="linear"
    )
    finished_night(club, "Cy", "Ada", "Dee", days_ago=7)
    evening = bounty_night(club, time)
    assert "being worked out" in page(evening) and "Ben knocked out Cy" in words(page(evening))
    tasks.find_highlights()
    html = page(evening)
    fetched = browser_of("Dee").get(path_of(evening), headers={"HX-Request": "true"}).text
    assert "<html" not in fetched and chat_text(fetched) == chat_text(html)

    assert words(html, "result") == (
        "The result Place Player Paid in Won Net"
        " 1st Ben 1 knock-out 100 250 prize 210 bounties 40 +150"
        " 2nd Ada 1 knock-out 100 230 prize 190 bounties 40 +130"
        " 3rd Zoë 100 0 −100"
        " 4th Cy 1 rebuy 180 0 −180"
        " The last 2 made a deal by agreement: Ben 210, Ada 190. For chips only: no credits moved."
    )
    moves = words(html, "movement")
    assert "1 Ada up 1 +3 5 2 Cy down 1 +1 4 3 Ben new +4 4 4 Zoë new +2 2 5 Dee down 2 1" in moves
    assert re.findall(r"(\w+) knocked out (\w+) for a bounty of 20", words(html)) == [
        ("Ada", "Zoë"),
        ("Ben", "Cy"),
    ]
    assert re.search(
        r"About 8[01]% is what the odds gave Cy when the chips went in before the flop", words(html)
    )
    pots = [int(each) for each in re.findall(r"A pot of 2,(\d+)", words(html, "biggest-pots"))]
    assert len(pots) == 3 and pots == sorted(pots, reverse=True)
    assert Highlights.objects.get().stacks[str(known("Cy").pk)] == [[0, 1000], [1, 0], [1, 1000], [2, 0]]
    assert re.fullmatch(
        r"""Bounty night, Fri 5 Mar 2027
4 players · Texas Hold'em · 1 rebuy · a deal by agreement

1st Ben \(won 250, 1 knock-out\)
2nd Ada \(won 230, 1 knock-out\)
3rd Zoë
4th Cy

Biggest pot: 2,0\d0 to \w+
Worst beat: Cy lost with about 8[01]% before the flop
Luckiest in all-ins: Ben \(\+2\.3\d average stacks\)
Unluckiest in all-ins: Cy \(−2\.3\d average stacks\)
Spring: Ada 5, Cy 4, Ben 4""",
        chat_text(html),
    )
    rows = rows_in(browser_of("Dee").get(path_of(evening, "club_evening_csv")))
    assert (
        ",".join(rows[1][:-3]) == "2027-03-05,Bounty night,Tournament,chips,1,Ben,1,100,250,150,210,40,0,0,0"
    )
    replays = set(re.findall(r'href="(/hands/\d+/)"', html))
    assert [browser_of("Dee").get(path).status_code for path in replays] == [200] * 3
    for_a_manager = page(evening, "Ada")
    for route in ("club_correct_night", "club_copy_evening", "club_keep_preset", "club_publish"):
        assert path_of(evening, route) in for_a_manager and path_of(evening, route) not in html


def naiko_night(club, time):
    """Cy folds the queens, Ben swaps a four away, Ada peeks at a flop that never comes. Then aces lose to kings."""
    felt, evening = cash_table(club, time, "Ada", "Ben", "Cy", game="naiko")
    with patch.object(dealer, "next_carousel", lambda *_: (Power.PEEK, Power.SWAP, Power.ANCHOR)):
        felt.deal(button="Cy")
        felt.fold_round()
        felt.deal("4c Qs Js 5c Qh Jh 6c 8c 8d")
        assert felt.dealt_in == ["Ben", "Cy", "Ada"]
        felt.act("Ada", "raise", 200)
        felt.act("Ben", "swap", 0)
        felt.act("Ben", "call")
        felt.act("Cy", "peek")
        felt.act("Cy", "raise", 600)
        felt.fold_round()
        felt.deal("Ts As Ks Th Ah Kh 6d 2c 7d 9h 6h 3s 6s Kd")
        felt.act("Ben", "raise", felt.view("Ben").legal.raise_to[1])
        felt.act("Cy", "fold")
        felt.call_down()
    close(felt, evening)
    tasks.find_highlights()
    return evening


def test_no_card_is_shown_that_the_table_did_not_see_even_to_the_player_who_held_it(club, time):
    evening = naiko_night(club, time)
    public = publishing.publish(evening=evening, by=known("Ada")).get_absolute_url()
    shown = names("AsAh KsKh 2c7d9h3sKd")
    for html in (page(evening, "Ben"), page(evening, "Cy"), page(evening), Client().get(public).text):
        assert cards_on(html) == shown
        assert "No showdown" in words(html, "biggest-pots") and "odds gave Ada" in words(html, "worst-beat")
    replays = set(re.findall(r'href="(/results/[^"]+/hands/\d+/)"', html))
    assert len(replays) == 3
    for browser in (Client(), browser_of("Ben"), browser_of("Cy")):
        replayed = " ".join(browser.get(path).text for path in replays)
        assert cards_on(replayed) == shown
        assert set(re.findall(r"(?:10|[2-9JQKA])[♣♦♥♠]", replayed)) <= {
            card.index_mark + card.sign for card in parse_cards("AsAh KsKh 2c7d9h3sKd")
        }


def test_a_cash_night_goes_by_net_and_its_chart_leaves_out_what_was_bought(club, time):
    felt, evening = cash_table(club, time, "Ada", "Ben")
    for _ in range(2):
        felt.deal("As Ks Ah Kh" if felt.table.hand_number else "Ks As Kh Ah", button="Ada")
        felt.act(felt.to_act, "raise", 300)
        felt.act(felt.to_act, "fold" if felt.table.hand_number == 2 else "call")
        felt.call_down()
    nets = {name: stack - 2000 for name, stack in felt.stacks.items()}
    close(felt, evening)
    tasks.find_highlights()
    best, worst = sorted(nets, key=nets.get, reverse=True)
    assert chat_text(page(evening)).splitlines()[1:5] == [
        "2 players · Texas Hold'em · cash game",
        "",
        f"{best} +{nets[best]}",
        f"{worst} −{nets[best]}",
    ]
    line = Highlights.objects.get().stacks[str(known(best).pk)]
    assert (line[0], line[-1]) == ([0, 0], [2, nets[best]])
    assert browser_of("Ada").get(path_of(evening, "club_correct_night")).status_code == 200


def test_a_split_pot_says_who_won_which_half_and_no_loser_is_on_the_podium(club, time):
    felt, evening = cash_table(club, time, "Ada", "Ben", game="omaha-hi-lo")
    felt.deal("Ks As Kh 2s Qd Jd Qh 3h 6d Kd 7c 4h 6h 8c 6s 9s", button="Ada")
    felt.call_down()
    high, low = felt.dealt_in
    close(felt, evening)
    tasks.find_highlights()
    told = words(html := page(evening), "biggest-pots")
    assert (
        f"{high} won 20 The high half of the pot" in told and f"{low} won 20 The low half of the pot" in told
    )
    assert 'class="podium"' not in html


@pytest.mark.parametrize(("tied", "steps"), [(2, ["0", "0", "2"]), (3, ["0", "1", "1"])])
def test_those_who_share_a_place_share_a_step_of_the_podium(club, tied, steps):
    evening = finished_night(club, *FOUR)
    evening.results.filter(place=tied).update(place=tied - 1)
    assert re.findall(r'class="step-(\d)"', page(evening)) == steps


def test_the_highlights_are_the_same_however_often_the_worker_dies_or_runs_twice(club, time, monkeypatch):
    monkeypatch.setattr(highlights, "CHART_POINTS", 4)
    felt, evening = cash_table(club, time, "Ada", "Ben", bots=(Style.TIGHT,))
    for _ in range(9):
        felt.deal()
        felt.call_down()
    close(felt, evening)
    waiting = Highlights.objects.values().get()
    highlights.read_on()
    at_once = Highlights.objects.values().get()
    assert (at_once["is_ready"], at_once["hands"]) == (True, 9)
    assert [len(line) for line in at_once["stacks"].values()] == [5, 5]
    assert "2 players and 1 bot" in page(evening)

    def dies():
        raise SystemExit

    def overtaken():
        monkeypatch.setattr(highlights, "_BATCH", 2)
        highlights.read_on(has_time=iter([True, False, False]).__next__)
        return False

    Highlights.objects.update(**waiting)
    with pytest.raises(SystemExit):
        highlights.read_on(has_time=dies)
    highlights.read_on(has_time=overtaken)
    assert Highlights.objects.get().hands == 4
    while not Highlights.objects.get().is_ready:
        highlights.read_on(has_time=lambda: False)
    assert Highlights.objects.values().get() == at_once


def test_a_hand_that_cannot_be_replayed_is_left_out(club, time, caplog):
    felt, evening = cash_table(club, time, "Ada", "Ben")
    felt.deal()
    felt.fold_round()
    close(felt, evening)
    with patch.object(highlights.stored, "load", side_effect=KeyError):
        tasks.find_highlights()
    assert "cannot be replayed" in caplog.text
    assert "being worked out" not in page(evening) and "biggest" not in page(evening).lower()


def test_a_night_played_elsewhere_shows_what_it_has_on_the_clubs_own_date(db, time):
    club = club_of("Ada", "Dee", time_zone="Pacific/Auckland")
    evening = finished_night(club, "=Uncle <b>Bob", "Ada", "Dee", title="At <Ada’s>")
    evening.results.filter(place=3).update(place=2)
    html = page(evening)
    assert words(html, "result") == "The result Place Player 1st =Uncle <b>Bob =2nd Ada =2nd Dee"
    assert "Saturday 6 March 2027" in html and "<b>Bob" not in html and 'id="story"' not in html
    assert chat_text(html).startswith(
        "At <Ada’s>, Sat 6 Mar 2027\n3 players · played elsewhere\n\n1st =Uncle"
    )
    row = rows_in(browser_of("Dee").get(path_of(evening, "club_evening_csv")))[1]
    assert (row[0], row[5]) == ("2027-03-06", "'=Uncle <b>Bob")


def test_a_long_result_is_cut_short_for_a_chat_but_never_by_one(db, time):
    club = club_of("Ada")
    thirteen, twenty = (finished_night(club, *(f"N{n}" for n in range(size))) for size in (13, 20))
    assert result_lines(outcome_of(thirteen))[-1] == "13th N12"
    assert result_lines(outcome_of(twenty))[-2:] == ["12th N11", "and 8 more"]


def test_a_correction_shows_on_the_page_with_its_reason(db, time):
    club = club_of("Ada", "Dee")
    evening = finished_night(club, "Ada", "Dee")
    correct_night(club_id=club.pk, by=known("Ada"), evening_id=evening.pk, title="The final", reason="A typo")
    assert "A typo" in words(page(evening), "corrections")


def test_an_evening_that_is_not_over_leads_to_its_game_and_another_clubs_is_missing(club, time):
    event, (felt, cash) = club_event(club, time), cash_table(club, time)
    planned = finished_night(club, kind="cash", status="planned")
    others = finished_night(club_of("Oz"), "Oz")
    dee = browser_of("Dee")
    assert dee.get(path_of(event.row.evening)).url == event.row.get_absolute_url()
    assert dee.get(path_of(cash)).url == felt.table.get_absolute_url()
    assert dee.get(path_of(planned)).url == club.get_absolute_url()
    assert dee.get(f"/c/{club.code}/evenings/{others.pk}/").status_code == 404


@pytest.mark.exhaustive
def test_the_pages_take_as_many_queries_with_forty_more_players_and_knock_outs(club, time):
    evening = bounty_night(club, time)
    tasks.find_highlights()
    paths = (path_of(evening), publishing.publish(evening=evening, by=known("Ada")).get_absolute_url())
    browser = browser_of("Dee")

    def queries():
        with CaptureQueriesContext(connection) as taken:
            assert [browser.get(path).status_code for path in paths] == [200, 200]
        return len(taken)

    queries()
    few, hand = queries(), KnockOut.objects.first().hand
    with transaction.atomic():
        for number in range(40):
            user = known(f"Extra {number}")
            entry = Entry.objects.create(tournament=evening.tournament, user=user, state="out")
            KnockOut.objects.create(entry=entry, hand=hand).by.add(entry)
            player = ClubPlayer.objects.create(club=club, user=user)
            Result.objects.create(evening=evening, player=player, place=5 + number)
        assert queries() == few
        transaction.set_rollback(True)
