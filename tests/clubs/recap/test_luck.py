"""The luckiest and unluckiest of an evening."""

from dataclasses import replace

import pytest
from django.test import Client

from config.privacy import erasure
from engine.bots.styles import Style
from tables.history import counting, luck_counting
from tables.play.host_controls import Host
from tests.clubs.club import browser_of, club_of
from tests.clubs.recap.nights import FOUR, bounty_night, cash_table, chat_text, close, path_of, rows_in, words
from tests.support.vocabulary import known
from tests.tables.history.playing import fold_a_hand
from tests.tables.history.test_luck import count_all, two_outer
from tournaments.clubs.news.webhooks.announcements import Announcement, announcement_of
from tournaments.clubs.news.webhooks.payloads import DISCORD_LENGTH, payload
from tournaments.clubs.recap import luck, publishing, tasks, text
from tournaments.clubs.recap.luck import NightLuck, luck_of
from tournaments.clubs.recap.outcome import outcome_of
from tournaments.models import Webhook, WebhookPost

pytestmark = pytest.mark.light

LINES = ["Luckiest in all-ins: Ben (+420)", "Unluckiest in all-ins: Ada (−420)"]


@pytest.fixture
def club(committed_db, time):
    time.move_to(time.now)
    return club_of(*FOUR, "Dee")


@pytest.fixture
def night(club, time):
    felt, evening = cash_table(club, time, "Ada", "Ben")
    felt.give(Ben=220)
    two_outer(felt)
    close(felt, evening)
    tasks.find_highlights()
    return evening


def page(evening):
    return browser_of("Dee").get(path_of(evening)).text


def test_a_cash_night_goes_by_chips_and_reads_the_same_before_and_after_it_is_counted(night):
    for step in (lambda: None, counting.count_hands, luck_counting.count_luck):
        step()
        html = page(night)
        assert "Luckiest Ben +420 in 1 all-in Unluckiest Ada −420 in 1 all-in" in words(html, "luck")
    assert chat_text(html).splitlines()[-2:] == LINES
    public = publishing.publish(evening=night, by=known("Ada")).get_absolute_url()
    assert words(Client().get(public).text, "luck") == words(html, "luck")
    rows = rows_in(browser_of("Dee").get(path_of(night, "club_evening_csv")))
    assert [row[-3:] for row in rows] == [
        ["All-ins", "Luck in chips", "Luck in average stacks"],
        ["1", "420", ""],
        ["1", "-420", ""],
    ]


def test_a_post_names_them_after_the_result_if_there_is_room(night):
    post = WebhookPost(
        webhook=Webhook(club=night.club), evening=night, kind="result", starts_at=night.starts_at
    )
    content = payload("discord", announcement_of(post))["content"]
    assert "Ada −220\n" + "\n".join(LINES) in content
    long = Announcement("Result", ("Ada",), notes=("x" * DISCORD_LENGTH,))
    assert payload("discord", long)["content"] == "**Result**\nAda"


def test_a_tournament_goes_by_average_stacks(club, time):
    evening = bounty_night(club, time)
    tasks.find_highlights()
    count_all()
    found = luck_of(evening, outcome_of(evening))
    assert sum(each.chips for each in found.fortunes) == 0
    assert f"Luckiest Ben {found.best} in 2 all-ins Unluckiest Cy {found.worst} in 2" in words(page(evening))
    assert found.best.startswith("+2.") and found.worst.endswith(" average stacks")

    early, late, *_ = found.fortunes
    fortunes = [replace(early, chips=800, average_stacks=0.8), replace(late, chips=3000, average_stacks=0.3)]
    assert NightLuck(False, fortunes).luckiest == fortunes[:1]
    assert NightLuck(True, fortunes).luckiest == fortunes[1:]


def test_a_tie_names_all_and_nobody_is_unlucky_who_did_not_lose_by_it(night):
    fortunes = luck_of(night, outcome_of(night)).fortunes
    assert text.luck_lines(NightLuck(True, [replace(each, chips=5) for each in fortunes])) == [
        "Luckiest in all-ins: Ben and Ada (+5)"
    ]
    assert text.luck_lines(NightLuck(True, [replace(each, chips=0) for each in fortunes])) == []


def test_a_night_without_an_all_in_says_nothing_of_luck(club, time):
    felt, evening = cash_table(club, time, "Ada", "Ben")
    fold_a_hand(felt)
    close(felt, evening)
    tasks.find_highlights()
    assert "luck" not in words(page(evening)).lower()


def test_a_bot_is_not_named_but_an_all_in_against_one_counts(club, time):
    felt, evening = cash_table(club, time, "Ada")
    Host(**felt.by("Ada")).add_bot(Style.SOLID)
    felt.give(Ada=10)
    felt.deal("Ks As Kh Ah 3c 2c 7d 9h 3d 3s 3h Kd", button="Ada")
    felt.call_down()
    close(felt, evening)
    found = luck_of(evening, outcome_of(evening))
    assert not found.luckiest and [each.finish.name for each in found.unluckiest] == ["Ada"]


def test_nobody_is_named_on_a_part_of_the_hands(night, monkeypatch):
    monkeypatch.setattr(luck, "MAX_WAITING", 0)
    assert "luck is still being worked out" in page(night) and "Luckiest" not in page(night)
    count_all()
    assert "Luckiest Ben" in words(page(night))


def test_a_deleted_account_keeps_its_place_without_its_name(night):
    count_all()
    ben = known("Ben")
    erasure.erase(ben)
    assert f"Luckiest Deleted #{ben.pk} +420" in words(page(night), "luck")
