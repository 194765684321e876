"""A live page does not poll, so each change that it shows must be announced to it, or be read again in time."""

import pytest

from accounts.models import User
from accounts.plumbing import broadcast
from accounts.sockets.live_pages.board import read
from accounts.sockets.live_pages.reading import Viewer
from tables.play import staff_controls
from tables.sockets.watching import topics_for
from tests.clubs.club import club_event, club_of
from tests.support.vocabulary import Felt, known
from tests.tournaments.event import Event
from tournaments.running import directing

pytestmark = pytest.mark.light


@pytest.fixture
def assert_follows(committed_db, monkeypatch):
    """Asserts that a change alters somebody's page, and that their board comes to read it."""
    told = set()
    monkeypatch.setattr(broadcast, "changed", told.add)

    def check(topic: str, user: User, change) -> None:
        viewer = Viewer(user.pk, "en")
        sights, lasts = read(topic, [viewer])
        heard = {*topics_for(topic, user), *sights[viewer].follows, broadcast.user_group(user.pk)}
        told.clear()
        change()
        assert read(topic, [viewer])[0][viewer] != sights[viewer]
        assert heard & told or (lasts and lasts <= 60)

    return check


def test_the_list_follows_a_tournament_whose_registration_has_closed(assert_follows, time):
    friday = Event.scheduled(time=time, players=9, late_levels=0).start()
    winner, loser, _ = friday.felts[0].dealt_in
    assert friday.row.prizes is not None
    assert_follows("tournaments", known("Zed"), lambda: friday.showdown(winner, loser))
    for step in (directing.pause, directing.resume):
        assert_follows("tournaments", known("Zed"), lambda step=step: friday.direct(step))


def test_the_list_is_not_read_again_while_nothing_plays(committed_db, time):
    friday = Event.scheduled(time=time, players=3)
    assert read("tournaments", [Viewer(0, "en")])[1] is None
    friday.start().direct(directing.pause)
    assert read("tournaments", [Viewer(0, "en")])[1] is None


@pytest.mark.parametrize("page", ["club", "tournaments"])
def test_a_clubs_paused_tournament_is_seen_to_resume(assert_follows, time, page):
    club = club_of("Ann", "Ada", "Ben", "Cy")
    friday = club_event(club, time, late_levels=0)
    for name in ("Ada", "Ben"):
        friday.register(name)
    friday.start().direct(directing.pause, by=known("Ann"))
    topic = club.topic if page == "club" else page
    assert_follows(topic, known("Cy"), lambda: friday.direct(directing.resume, by=known("Ann")))


def test_a_hosts_lists_follow_their_private_tournament(assert_follows, time):
    friday = Event.scheduled(time=time, by=(ada := known("Ada")), is_private=True)
    for name in ("Ben", "Cy"):
        assert_follows("tournaments", ada, lambda name=name: friday.register(name))
    assert_follows("lobby", ada, friday.start)


def test_the_lobby_follows_a_pause_by_staff(assert_follows, time):
    felt = Felt.opened("Ada", time=time, size=6, is_private=False)
    for step in (staff_controls.pause, staff_controls.resume):
        assert_follows("lobby", known("Zed"), lambda step=step: step(table_id=felt.id))
