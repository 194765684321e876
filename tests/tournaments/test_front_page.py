"""The front page: the pitch for a newcomer, and a returning player's own tables, events, people and results."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.friends import online
from tables.play import seat_actions
from tests.clubs.club import club_event, club_of, finished_night
from tests.clubs.evenings.nights import cash_night, say, start
from tests.support.friends import befriend
from tests.support.vocabulary import client_of, known, person
from tests.tables.history.playing import words_of
from tests.tournaments.event import Event
from tournaments.display.front_page import MAX_COMING, coming_up, latest_results

PITCH = "one link away"


def front_page(name):
    return words_of(client_of(known(name)).get("/").text)


def test_only_a_newcomer_gets_the_pitch(felt, client):
    assert PITCH in client.get("/").text
    person("Gil", is_guest=True)
    assert PITCH in front_page("Gil")
    seat_actions.leave(**felt("Gil").by("Gil"))
    assert PITCH not in (page := front_page("Gil")) and "Welcome back, Gil" in page


def test_a_new_account_gets_first_steps(db):
    person("Ada", is_guest=False)
    page = front_page("Ada")
    assert PITCH not in page and "Welcome, Ada" in page
    assert all(step in page for step in ("Start a club", "Add a friend", "Play your first hand"))


def test_a_seat_says_whose_turn_it_is(felt):
    table = felt("Ada", "Ben")
    table.deal(button="Ada")
    assert "Your turn" in front_page("Ada") and "It is Ada’s turn" in front_page("Ben")
    table.check_or_call()
    assert "Your turn" in front_page("Ben") and "Your turn" not in front_page("Ada")


def test_friends_are_seen_online_but_not_where_they_play(felt):
    table = felt("Ben", title="Hideaway")
    befriend(known("Ada"), known("Ben"), known("Cy"))
    online.renew([known("Ben").pk, known("Stranger").pk])
    page = client_of(known("Ada")).get("/").text
    assert "Ben 1 of 2 online" in words_of(page)
    assert not any(secret in page for secret in ("Stranger", "Hideaway", table.table.code))


def test_next_events_are_ones_own_and_ones_clubs(db, time):
    time.move_to(time.now)
    club = club_of("Ann", "Ada")
    club_event(club, time, name="League").register("Ada")
    night = cash_night(club, start(), title="Thursday cash")
    cash_night(club_of("Zed", name="Others"), start(), by="Zed", title="Not hers")
    assert [(it.title, it.verb) for it in coming_up(known("Ada"))] == [
        ("League", "You’re in"),
        ("Thursday cash", "Coming?"),
    ]
    say("Ada", "yes", night)
    assert all(it.is_in for it in coming_up(known("Ada")))
    club.members.filter(user=known("Ada")).update(state="removed")
    assert "Thursday" not in front_page("Ada")


def test_an_event_that_one_is_in_is_not_crowded_out(db, time):
    time.move_to(time.now)
    club = club_of("Ann", "Ada")
    events = [club_event(club, time, name=f"Night {number}") for number in range(MAX_COMING + 1)]
    events[-1].register("Ada")
    coming = coming_up(known("Ada"))
    assert len(coming) == MAX_COMING and "Night 6" in [it.title for it in coming]


def test_the_latest_results_are_of_tables_tournaments_and_club_nights(felt, time):
    finished_night(club_of("Ann", "P1"), "Ann", "P1", days_ago=3)
    table = felt("P1", "Ben")
    table.deal(button="P1")
    table.act("P1", "fold")
    seat_actions.leave(**table.by("P1"))
    event = Event.scheduled(time=time, players=2)
    event.start()
    event.showdown("P1", "P2")
    event.play_out()
    results = [(it.place, it.net) for it in latest_results(known("P1"))]
    assert results == [(1, event.row.entry), (None, -10), (2, None)]
    assert "1st" in front_page("P1")


def test_the_queries_do_not_grow_with_clubs_friends_seats_or_events(felt, time):
    time.move_to(time.now)
    browser, counts = client_of(known("Ada")), []
    for numbers in (range(1), range(1, 5)):
        for number in numbers:
            club = club_of("Ann", "Ada", name=f"Club {number}")
            club_event(club, time).register("Ada")
            cash_night(club, start())
            cash_night(club)
            finished_night(club, "Ada", "Ann")
            befriend(known("Ada"), friend := known(f"Friend {number}"))
            online.renew([friend.pk])
            felt("Ada", friend.name, buy_in=100).deal()
            seat_actions.leave(**felt("Ada", buy_in=100).by("Ada"))
        browser.get("/")
        with CaptureQueriesContext(connection) as queries:
            assert "Friend 0" in browser.get("/").text
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 37, counts
