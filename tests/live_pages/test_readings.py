"""What live pages are pushed: read once for all, drawn once for each language, and right for each viewer."""

import re
from collections import Counter

import pytest
from django.db import connection
from django.test import Client
from django.test.signals import template_rendered
from django.test.utils import CaptureQueriesContext

from accounts.sockets.live_pages import drawing
from accounts.sockets.live_pages.board import read
from accounts.sockets.live_pages.reading import Viewer
from tables.models import Table
from tables.play import seat_actions
from tests.clubs.access.games import club_table, let_in, step
from tests.clubs.club import club_event, club_of
from tests.clubs.evenings.nights import cash_night, planned, say, start
from tests.support.vocabulary import Felt, client_of, known
from tests.tournaments.event import Event
from tournaments.models import Tournament
from tournaments.running import directing

pytestmark = pytest.mark.light

LANGUAGES = ("en", "es", "el")
MEMBERS = [f"M{number}" for number in range(9)]


def viewer(name=None, language="en", **query):
    return Viewer(known(name).pk if name else 0, language, **query)


def sight(topic, name=None, **query):
    return read(topic, [it := viewer(name, **query)])[0].get(it)


def pushed(topic, name=None, **query):
    return "".join(sight(topic, name, **query).parts.values())


def cost(topic, viewers):
    """The queries of a reading, and how often it draws each template."""
    drawn = Counter()

    def count(template, **kwargs):
        drawn[template.name] += 1

    template_rendered.connect(count)
    try:
        with CaptureQueriesContext(connection) as queries:
            read(topic, viewers)
    finally:
        template_rendered.disconnect(count)
    return len(queries), drawn


@pytest.fixture
def pages(committed_db, time):
    """By kind: a page's topic and path, and a change that is no business of the members."""
    friday, club = Event.scheduled(time=time, players=3), club_of("Ann", "Zoë", *MEMBERS)
    cash_night(club, start())
    say("Ann", "yes", planned(club))
    felt = Felt.opened("Ben", time=time, size=6, is_private=False)
    return {
        "event": (friday.row.topic, friday.row.get_absolute_url(), lambda: friday.register("Zoë")),
        "list": ("tournaments", "/tournaments/", lambda: friday.register("Zoë")),
        "lobby": ("lobby", "/", lambda: felt.join("Zoë")),
        "club": (club.topic, club.get_absolute_url(), lambda: say("Zoë", "maybe", planned(club))),
    }


EVERY_PAGE = pytest.mark.parametrize("kind", ["event", "list", "lobby", "club"])


@EVERY_PAGE
def test_more_viewers_cost_no_more_queries_or_drawings(pages, kind):
    topic, costs = pages[kind][0], []
    for names in (MEMBERS[:3], MEMBERS):
        drawing.forget()
        costs.append(cost(topic, [viewer(name, LANGUAGES[at % 3]) for at, name in enumerate(names)]))
    assert costs[0] == costs[1] and costs[0][0] <= 20


@EVERY_PAGE
def test_somebody_elses_change_is_pushed_and_nobody_fetches(pages, kind):
    topic, path, change = pages[kind]
    before = sight(topic, "M0")
    assert f'data-stamp="{before.stamp}"' in client_of(known("M0")).get(path).text
    hers = sight(topic, "Zoë")
    change()
    after = sight(topic, "M0")
    assert after.stamp == before.stamp and after.parts != before.parts
    assert sight(topic, "Zoë").stamp != hers.stamp


@EVERY_PAGE
def test_each_part_is_an_element_of_the_page_and_holds_no_token(pages, kind):
    topic, path, _ = pages[kind]
    page = client_of(known("M0")).get(path).text
    for html in sight(topic, "M0").parts.values():
        assert re.match(r'<\w+ (id="[\w-]+")', html)[1] in page and "csrf" not in html


def test_a_registration_draws_only_the_new_row_in_each_language(pages):
    topic, _, register = pages["event"]
    viewers = [viewer(name, LANGUAGES[at % 3]) for at, name in enumerate(MEMBERS)]
    drawing.forget()
    read(topic, viewers)
    register()
    drawn = cost(topic, viewers)[1]
    assert drawn["tournaments/parts/standings_row.html"] == drawn["tournaments/parts/figures.html"] == 3
    assert "tournaments/parts/levels.html" not in drawn


def test_each_reads_their_own_language_row_and_rank(committed_db, time):
    friday = Event.scheduled(time=time, players=4).start()
    viewers = [viewer("P1"), viewer("P2", "el"), viewer()]
    one, other, visitor = (
        "".join(it.parts.values()) for it in map(read(friday.row.topic, viewers)[0].get, viewers)
    )
    for html, name in ((one, "P1"), (other, "P2")):
        assert re.findall(r'id="entry-(\d+)" class="you', html) == [str(friday.entry(name).pk)]
    assert "You are 1st of 4" in one and "Standings" in one and "Standings" not in other
    assert 'class="you' not in visitor and "own-rank" not in visitor


def test_a_knock_out_or_a_pause_makes_only_those_fetch_whom_it_concerns(committed_db, time):
    friday = Event.scheduled(time=time, players=9).start()
    winner, loser, _ = friday.felts[0].dealt_in
    names = [loser, friday.felts[1].dealt_in[0], None]
    before = [sight(friday.row.topic, name).stamp for name in names]
    friday.showdown(winner, loser)
    friday.direct(directing.pause)
    assert [sight(friday.row.topic, name).stamp == it for name, it in zip(names, before, strict=True)] == [
        False,
        True,
        True,
    ]
    assert "Paused" in pushed(friday.row.topic)


def test_a_clubs_tournament_is_pushed_to_exactly_those_who_may_open_it(committed_db, time):
    club = club_of("Ann", "Ada", "Ben")
    event = club_event(club, time).row
    let_in(event.evening, "Guest")
    step(club, "remove", "Ben")
    for name in ("Ann", "Ada", "Ben", "Guest", "Zed", None):
        may_open = Tournament.objects.open_to(name and known(name)).filter(pk=event.pk).exists()
        assert (sight(event.topic, name) is not None) == may_open == (name in ("Ann", "Ada", "Guest"))
        assert (sight(club.topic, name) is not None) == (name in ("Ann", "Ada"))
    assert sight("tournament.ZZZZZZ", "Ann") is None


def test_the_lists_push_nothing_that_is_not_visible_to_the_viewer(committed_db, time):
    club = club_of("Ann", "Ada", "Ben")
    of_the_club = club_event(club, time, name="Members only")
    of_the_club.register("Ben")
    club_table(club, "Ann", time=time, title="Kitchen")
    Event.scheduled(time=time, by=known("Ada"), is_private=True, name="Cellar")
    Felt.opened("Ada", time=time, title="Attic")
    step(club, "remove", "Ben")
    viewers = [viewer(name) for name in ("Ada", "Ben", "Zed", None)]
    for topic, model, secrets in (("lobby", Table, 2), ("tournaments", Tournament, 2)):
        sights = read(topic, viewers)[0]
        for it, name in zip(viewers, ("Ada", "Ben", "Zed", None), strict=True):
            html = "".join(sights[it].parts.values())
            shown = {row.pk for row in model.objects.filter(is_private=True) if row.code in html}
            assert shown <= set(model.objects.visible_to(name and known(name)).values_list("pk", flat=True))
            assert len(shown) == (secrets if name == "Ada" else 0)


def test_a_new_name_is_not_hidden_by_the_cache(committed_db, time):
    friday = Event.scheduled(time=time, players=3)
    friday.direct(directing.remove_player, entry_id=friday.entry("P1").pk)
    assert "P1" in pushed(friday.row.topic) and "P2" in pushed(friday.row.topic)
    for name in ("P1", "P2"):
        type(known(name)).objects.filter(name=name).update(name=f"Gone {name[1]}")
    assert "P1" not in (html := pushed(friday.row.topic).replace(friday.row.code, "")) and "P2" not in html


def test_a_quiet_page_is_never_read_again_and_a_playing_one_is(committed_db, time):
    felt = Felt.opened("Ada", time=time, size=3)
    assert read("lobby", [viewer("Ada"), viewer()])[1] is None
    felt.join("Ben")
    felt.deal()
    assert read("lobby", [viewer("Ada")])[1] == 4 and read("lobby", [viewer()])[1] is None
    assert "Your turn" in pushed("lobby", felt.to_act)
    felt.fold_round()
    seat_actions.leave(**felt.by("Ben"))
    felt.fire()
    assert read("lobby", [viewer("Ada")])[1] is None


def test_the_lobby_comes_in_pages_with_free_seats_first_and_can_be_searched(committed_db, time):
    Felt.opened("Ada", "Ben", time=time, size=2, is_private=False, title="Ολόγιομο")
    for number in range(31):
        Felt.opened(f"H{number}", time=time, size=2, is_private=False, title=f"Room {number}")
    first = Client().get("/").text
    assert "1–30 of 32" in first and "Ολόγιομο" not in first
    assert "Ολόγιομο" in pushed("lobby", page="99") and "Room" not in pushed("lobby", sought="ολογ")
    assert "No table’s name has “&lt;x&gt;” in it." in Client().get("/?name=<x>&page=²").text


def test_a_search_of_the_lobby_finds_a_table_of_your_own(committed_db, time):
    felt = Felt.opened("Ada", time=time, is_private=False, title="Kitchen")
    for sought, tiles in (("", 1), ("kitch", 2), ("cellar", 1)):
        page = pushed("lobby", "Ada", sought=sought)
        assert page.count("Kitchen") == tiles and page.count(f'id="table-{felt.id}"') == 1


def test_an_entrant_who_waits_for_seats_to_fill_finds_the_start_without_word_of_it(committed_db, time):
    event = Event.scheduled(time=time, players=1, kind="sit_and_go", starts_at=None, most_players=3)
    assert read(event.row.topic, [viewer("P1"), viewer()])[1] == 10
    assert read(event.row.topic, [viewer()])[1] is None
