import re

import pytest
from django.test import Client

from accounts.friends import friendships, muting, notes
from accounts.models import Friendship, Mute
from config.privacy import erasure
from tables.chat import reports
from tables.models import ChatReport
from tables.play import seat_actions
from tables.results import results_of
from tests.clubs.access.games import club_table, let_in
from tests.clubs.club import club_of, finished_night
from tests.clubs.seasons.league import start
from tests.staff.desk import Desk, path_of
from tests.support.vocabulary import client_of, known
from tests.tournaments.event import Event


@pytest.fixture
def game(felt):
    return felt("Ada", "Ben", "Cy", size=4)


def path(game, name):
    return f"/t/{game.table.code}/seats/{game.seat(name).pk}/"


def read(address, viewer):
    return (client_of(known(viewer)) if viewer else Client()).get(address)


def card(game, name, viewer):
    """Without its token, which differs each time."""
    return re.sub(r"\w{64}", "", read(path(game, name), viewer).text)


def figures(game, name, viewer):
    return dict(re.findall(r"<dt>(.*?)</dt><dd[^>]*>(.*?)</dd>", card(game, name, viewer)))


def act(address, viewer, do, **fields):
    return client_of(known(viewer)).post(f"{address}act/", {"do": do, **fields})


def test_the_record_covers_every_stay_and_agrees_with_the_results(game):
    game.deal()
    game.fold_round()
    winner = results_of(game.table)[0]
    seat_actions.leave(**game.by(winner.name))
    game.join(winner.name)
    assert figures(game, winner.name, None) == {"Hands": "1", "Won": "1", "Net result": f"+{winner.net}"}


def test_a_card_does_not_change_during_a_hand_or_an_all_in(game):
    def cards():
        return [card(game, name, viewer) for name in ("Ada", "Ben") for viewer in ("Ada", None)]

    before = cards()
    game.deal()
    game.act(game.to_act, "raise", 2000)
    while game.live.under_way:
        assert cards() == before
        game.check_or_call() if game.to_act else game.fire()
    assert cards() != before


def test_a_tournaments_card_has_chips_and_knock_outs(committed_db, time):
    event = Event.scheduled(time=time)
    for name in ("Ada", "Ben", "Cy"):
        event.register(name)
    event.start().showdown("Ada", "Ben")
    felt = event.felts[0]
    stack = f"{felt.seat('Ada').stack:,}"
    assert figures(felt, "Ada", "Cy") == {"Hands": "1", "Chips": stack, "Knock-outs": "1"}
    assert figures(felt, "Cy", "Ada")["Knock-outs"] == "0"


def test_only_members_see_the_record_in_the_club(db, time):
    club = club_of("Ada", "Ben", "Cy")
    start(club)
    finished_night(club, "Ben", "Ada")
    finished_night(club, "Ben", "Ada")
    finished_night(club_of("Ben", "Dee", name="Elsewhere"), "Ben", "Dee")
    game = club_table(club, "Ada", "Ben", "Cy", time=time)
    let_in(game.table.evening, "Guest")
    assert figures(game, "Ben", "Ada").items() >= {"Nights": "2", "Wins": "2", "Season": "1st"}.items()
    assert figures(game, "Cy", "Ada")["Nights"] == "0"
    assert list(figures(game, "Ben", "Guest")) == ["Hands", "Won", "Net result"]
    assert club.name not in card(game, "Ben", "Guest")


def test_a_bots_card_tells_its_character_and_style_and_has_no_buttons(game):
    game.host("add_bot wild")
    bot = next(seat for seat in game.live.seats if seat.is_bot)
    shown = card(game, bot.name, "Ada")
    assert "Plays almost anything" in shown and f"is-bot-{bot.name.lower()}" in shown
    assert "hx-post" not in shown
    assert act(path(game, bot.name), "Ada", "mute").status_code == 404


def test_the_buttons_act_on_who_was_tapped_after_the_chair_has_changed_hands(game, time):
    tapped, position = path(game, "Ben"), game.seat("Ben").position
    seat_actions.leave(**game.by("Ben"))
    game.join("Dee", position)
    assert "Has left this table" in read(tapped, "Ada").text
    assert "Request sent to Ben" in act(tapped, "Ada", "ask").text
    assert "Unmute" in act(tapped, "Ada", "mute").text
    act(tapped, "Ada", "report", reason="abuse")
    assert Friendship.objects.get().asked == Mute.objects.get().target == known("Ben")
    assert ChatReport.objects.get().subject == known("Ben")
    time.jump(3601)
    assert read(tapped, "Ada").status_code == 404


def test_a_card_tells_nobody_of_a_note_block_or_refusal_of_the_other_persons(game):
    before = [card(game, "Ada", viewer) for viewer in ("Ben", "Cy", None)]
    friendships.ask(user=known("Cy"), other=known("Ada"))
    friendships.decline(user=known("Ada"), other=known("Cy"))
    muting.block(user=known("Ada"), other=known("Ben"))
    notes.write(user=known("Ada"), other=known("Ben"), text="Bluffs")
    assert [card(game, "Ada", viewer) for viewer in ("Ben", "Cy", None)] == before
    assert "Bluffs" not in card(game, "Ben", "Ben") + card(game, "Ben", "Cy") + card(game, "Ben", None)


def test_a_note_follows_the_person_to_another_table_and_stays_text(game, felt):
    notes.write(user=known("Ada"), other=known("Ben"), text="</textarea>Bluffs")
    assert "&lt;/textarea&gt;Bluffs" in card(felt("Ben", "Dee"), "Ben", "Ada")


def test_a_former_code_opens_no_card_for_somebody_who_has_left(game):
    old = path(game, "Ada")
    seat_actions.leave(**game.by("Cy"))
    game.host("renew_code")
    assert [read(old, viewer).status_code for viewer in ("Ben", "Cy", "Watcher")] == [200, 404, 404]
    assert game.table.code not in read(old, "Ben").text


def test_reports_are_checked_counted_once_and_limited(game, monkeypatch):
    monkeypatch.setattr(reports, "MAX_PER_DAY", 1)
    assert "Choose what is wrong" in act(path(game, "Ben"), "Ada", "report", reason="x").text
    assert "another person" in act(path(game, "Ada"), "Ada", "report", reason="spam").text
    assert "this has 201" in act(path(game, "Ben"), "Ada", "report", reason="spam", details="x" * 201).text
    for _ in range(2):
        assert "You have reported" in act(path(game, "Ben"), "Ada", "report", reason="spam").text
    assert "reports in a day" in act(path(game, "Cy"), "Ada", "report", reason="spam").text
    assert ChatReport.objects.count() == 1


def test_staff_read_and_handle_a_report_of_somebody_who_never_chatted(game):
    desk = Desk()
    for reporter, name in (("Ada", "Ben"), ("Cy", "Ben"), ("Ada", "Cy")):
        act(path(game, name), reporter, "report", reason="cheating", details="<b>Signals")
    report = ChatReport.objects.earliest("pk")
    for page in ("/admin/", "/admin/tables/chatreport/", path_of(report), path_of(known("Ben"))):
        assert "&lt;b&gt;Signals" in desk.read(page)
    assert "Mute Ben" in desk.read(path_of(report))
    desk.take(report, "handle", reason="")
    assert ChatReport.objects.get(is_handled=False).subject == known("Cy")


def test_deleting_an_account_takes_the_reports_of_it_and_the_words_of_its_own(game):
    act(path(game, "Ben"), "Ada", "report", reason="spam", details="Ben again")
    act(path(game, "Cy"), "Ben", "report", reason="abuse", details="I am Ben")
    gone = path(game, "Ben")
    erasure.erase(known("Ben"))
    assert list(ChatReport.objects.values_list("reason", "details")) == [("abuse", "")]
    assert "Ben" not in read(gone, "Ada").text
    assert act(gone, "Ada", "report", reason="spam").status_code == 404
