from dataclasses import replace

import pytest

from engine.games import FLAVOUR, HOLDEM
from tables.models import Flavour
from tests.tables.history.playing import browser_of, fold_a_hand, text_at, words_of


@pytest.mark.parametrize("name", ["Aardvark", "Zebra"])
def test_a_renamed_flavour_has_its_new_name_in_the_list_its_filter_and_the_profile(felt, name):
    flavour = Flavour.objects.get(name="Baseball")
    table, ada = felt("Ada", "Ben", game=flavour.key), browser_of("Ada")
    fold_a_hand(table)
    assert "Baseball" in text_at(ada, "/profile/")
    flavour.name, flavour.is_enabled = name, False
    flavour.save()
    fold_a_hand(table)
    hands, profile = (words_of(text_at(ada, path)) for path in ("/hands/", "/profile/"))
    assert f"Game Any {name} " in hands and f"· {name} ·" in hands and f"{name} 2 " in profile
    assert "Baseball" not in hands + profile


def test_a_hosts_game_is_named_as_the_player_last_played_it(felt):
    for name, guest in (("Zebra", "Ben"), ("Aardvark", "Ben"), ("Not for Ben", "Cy")):
        fold_a_hand(felt("Ada", guest, game=replace(HOLDEM, code=FLAVOUR, name=name)))
    hands, profile = (words_of(text_at(browser_of("Ben"), path)) for path in ("/hands/", "/profile/"))
    assert "Game Any Aardvark " in hands and "Zebra · 10/20" in hands and "Aardvark 2 " in profile
    assert "Not for Ben" not in hands + profile
