"""Who is in each chair: their avatar, the host's mark, the button for their card, and how their name is set."""

import pytest
from django.urls import reverse
from django.utils import translation

from accounts.models import User
from engine.bots.styles import Style
from engine.cards import parse_cards
from tables.display.faces import drawn, faces
from tables.display.name_fit import name_fit
from tables.display.scene import scene
from tests.clubs.access.games import club_table
from tests.clubs.club import club_of
from tests.support.vocabulary import client_of, known


def chair(table, position):
    return scene(table.live).public[f"chair-{position}"].render()


def test_a_chair_has_its_players_avatar_and_only_the_hosts_has_the_crown(felt):
    table = felt("Ada", "Ben", bots=[Style.TIGHT])
    User.objects.filter(name="Ben").update(avatar="whale")
    ada, ben = (chair(table, table.seat(name).position) for name in ("Ada", "Ben"))
    bot = chair(table, next(seat.position for seat in table.live.seats if seat.is_bot))
    assert "avatar is-whale" in ben and "avatar is-bot-" in bot and 'title="A tight bot"' in bot
    assert ['aria-label="Host"' in each for each in (ada, ben, bot)] == [True, False, False]
    assert f'who" data-seat="{table.seat("Ben").pk}"' in ben


def test_at_a_clubs_table_whoever_opened_it_has_the_crown(db):
    table = club_table(club_of("Ada", "Ben"), "Ben", "Ada")
    assert ['aria-label="Host"' in chair(table, position) for position in (0, 1)] == [False, True]


def test_a_replay_shows_peoples_avatars_and_opens_no_cards(felt):
    table = felt("Ada", "Ben")
    User.objects.filter(name="Ben").update(avatar="whale")
    table.deal()
    table.fold_round()
    page = client_of(known("Ada")).get(reverse("hand", args=[table.table.hands.get().pk])).content.decode()
    assert "avatar is-whale" in page and "is-bot-" not in page and "data-seat" not in page


@pytest.mark.parametrize(
    ("name", "fit"),
    [
        ("Wilhelmina", ""),
        ("WWWWWWW", "long"),
        ("Maria Papadopoulou J", "long"),
        ("Al Papadopoulopoulos", "long longest"),
    ],
)
def test_a_name_takes_two_lines_by_its_width_and_breaks_a_word_only_if_it_must(name, fit):
    assert name_fit(name) == fit


def test_a_card_is_named_in_each_readers_language():
    ace = faces(parse_cards("As"), wild=[14])
    assert "ace of spades, wild" in drawn(ace)
    with translation.override("es"):
        assert "as de picas, comodín" in drawn(ace)
