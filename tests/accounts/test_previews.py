"""What a messenger shows under a link."""

from io import BytesIO
from unittest.mock import patch

import pytest
from django.test import Client
from PIL import Image

from accounts.models import Club, SiteSettings
from accounts.previews import lettering, picture
from accounts.previews.lettering import fitted
from tables.models import HandPlayer, OwnGame, SharedHand
from tests.clubs.club import club_of
from tests.clubs.recap.nights import preview_of
from tests.support.own_games import own_game
from tests.tournaments.event import Event

pytestmark = pytest.mark.once


def preview(path):
    """The tags of a page, and its picture."""
    tags = preview_of(Client().get(path).text)
    assert tags["image"].startswith("http://testserver/")
    response = Client().get(tags["image"])
    assert (response["Content-Type"], Image.open(BytesIO(response.content)).size) == (
        "image/png",
        (1200, 630),
    )
    return tags, response.content


def test_any_page_has_the_sites_own_preview_at_the_sites_address(db, settings):
    tags, drawn = preview("/help/")
    assert tags["title"] == "Fifth Street" and preview("/no-such-page/") == (tags, drawn)
    settings.SITE_URL, settings.SITE_SETTINGS_SECONDS = "http://poker.example", 0
    SiteSettings.objects.update_or_create(pk=1, defaults={"name": "Kitchen Table"})
    assert preview_of(Client().get("/").text)["image"] == "http://poker.example/preview.png"
    assert Client().get("/preview.png").content != drawn


def test_a_picture_is_drawn_once_and_not_sent_to_a_client_that_has_it(db):
    first = Client().get("/preview.png")
    with patch.object(picture, "_shapes", side_effect=AssertionError):
        assert Client().get("/preview.png").content == first.content
        assert Client().get("/preview.png", headers={"If-None-Match": first["ETag"]}).status_code == 304


def test_an_invitation_to_a_private_game_is_the_same_for_every_game(felt, time):
    one, other = felt("Ada", title="Hush"), felt("Ben", game="razz", min_bet=50)
    assert preview(one.table.get_absolute_url()) == preview(other.table.get_absolute_url()) != preview("/")
    assert preview(felt("Cy", title="Open", is_private=False).table.get_absolute_url())[0]["title"] == "Open"
    events = [Event.scheduled(time=time, name=name, is_private=True).row for name in ("Hush", "Other")]
    assert preview(events[0].get_absolute_url()) == preview(events[1].get_absolute_url()) != preview("/")


def test_a_clubs_invitation_shows_its_name_alone(db, time):
    club, twin = club_of("Ada", "Ben", name='Zoë’s "club"', notice="Hush"), club_of("Cy", name='Zoë’s "club"')
    tags, drawn = preview(club.get_absolute_url())
    assert tags["title"] == club.name and drawn == preview(twin.get_absolute_url())[1] != preview("/")[1]
    Club.objects.update(suspended_at=time.now)
    assert Client().get(tags["image"]).status_code == 404


def test_a_shared_hands_picture_keeps_hidden_names_hidden_and_goes_with_its_link(felt):
    table = felt("Ada", "Ben")
    table.deal()
    table.fold_round()
    player = HandPlayer.objects.get(user__name="Ada")
    link = SharedHand.objects.create(player=player, hides_names=True)
    tags, drawn = preview(link.get_absolute_url())
    named = SharedHand.objects.create(player=player, hides_names=False)
    assert "Ada" not in str(tags) and preview(named.get_absolute_url())[1] != drawn
    type(player.user).objects.filter(name="Ada").update(name="Eve")
    assert preview(link.get_absolute_url())[1] == drawn
    link.delete()
    assert Client().get(tags["image"]).status_code == 404


def test_a_shared_games_picture_goes_with_its_link(db):
    game = own_game("Ada")
    OwnGame.objects.update(token="a" * 32)
    tags, drawn = preview(f"/games/shared/{'a' * 32}/")
    assert tags["title"] == game.name and drawn != preview("/")[1]
    OwnGame.objects.update(token="b" * 32)
    assert Client().get(tags["image"]).status_code == 404


@pytest.mark.parametrize("name", ["Zoë Łukasiewicz", "Nguyễn Thị", "Ελένη", "Дмитрий", "−1,200"])
def test_the_sites_font_has_these(name):
    line = fitted(name, size=40, width=1000)
    assert (line.text, line.font.getname()) == (name, ("Inter", "Bold"))


def test_no_empty_box_is_drawn(monkeypatch):
    monkeypatch.setattr(lettering, "_installed", list)
    assert fitted("Poker 🎉 ni\u202eght 1\ufe0f\u20e3\n", size=40, width=1000).text == "Poker night 1"
    for text in ("王小明", "Club தமிழ்", "🎉"):
        assert fitted(text, size=40, width=1000, otherwise="A club").text == "A club"


def test_long_text_shrinks_and_then_ends_in_an_ellipsis():
    shrunk, cut = (fitted("W" * size, size=50, width=400) for size in (10, 60))
    assert shrunk.text == "W" * 10 and shrunk.width <= 400
    assert (cut.text[-2:], cut.font.size) == ("W…", 30) and 340 < cut.width <= 400
