"""The hidden-card test, for everything that tells of a finished hand."""

import re

import pytest

from accounts.models import User
from engine.actions import Peek, Swap
from engine.cards import spell_cards
from engine.dealing import start
from engine.notation import stored
from engine.notation.pokerstars_games import pokerstars_name
from engine.step import step
from tables.house_rules import HouseRules
from tables.models import SiteNumber, StoredHand
from tables.play.host_controls import Host
from tests.engine.knowledge import may_know
from tests.engine.written import cards_in_file
from tests.support.sizes import sized
from tests.tables.history.playing import (
    GAMES,
    IN_THE_QUICK_PASS,
    browser_of,
    cards_in_page,
    finished,
    fold_a_hand,
    play_at_random,
    share,
    text_at,
)

NAMES = ("Ada", "Ben", "Cyril")


def check_replayer(html, row, seat):
    """Each step may show only what had been seen by then, and in all they show every such card."""
    record = stored.load(row.record)
    steps = re.findall(r'<template class="step".*?</template>', html, re.S)
    hand = start(record.opening, record.deck)
    known = set()
    for at, (action, drawn) in enumerate(zip(record.actions, steps, strict=True)):
        hand = step(hand, action)
        known |= may_know(hand, seat)
        told = "".join(re.findall(f'<li data-step="{at}".*?</li>', html))
        assert cards_in_page(drawn + told) <= known
    assert cards_in_page(html) == may_know(hand, seat)
    assert spell_cards(record.deck[:3]) not in html


@pytest.mark.once
@pytest.mark.exhaustive(but=IN_THE_QUICK_PASS)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_page_and_file_holds_just_the_cards_that_its_viewer_saw(felt, game):
    rules = HouseRules(bomb_ante=40, bomb_every=2, bomb_boards=2, runs_twice=True)
    table, visitor = felt(*NAMES, game=game, buy_in=600, rules=rules), browser_of(None)
    clients = {name: browser_of(name) for name in NAMES}
    for seed in range(6 if game == "naiko" else sized(3, brief=2)):
        play_at_random(table, 1, seed)
        row = StoredHand.objects.latest("pk")
        hand = finished(row)
        check_replayer(text_at(visitor, f"/t/{table.table.code}/previous/"), row, None)
        for player in row.players.all():
            client, known = clients[player.user.name], may_know(hand, player.index)
            link = share(client, row, "hidden" if seed % 2 else "shown")
            check_replayer(text_at(client, f"/hands/{row.pk}/"), row, player.index)
            check_replayer(text_at(visitor, link), row, player.index)
            assert cards_in_file(text_at(client, f"/hands/{row.pk}/export.phh")) == known
            assert cards_in_file(text_at(visitor, f"{link}export.phh")) == known
            assert cards_in_file(text_at(client, "/hands/export.phhs").split(f"[{row.pk}]\n")[1]) == known
            line = re.search(f'<li><a href="/hands/{row.pk}/".*?</li>', text_at(client, "/hands/"), re.S)[0]
            assert set(hand.players[player.index].cards) <= cards_in_page(line) <= known
            if pokerstars_name(hand.game):
                assert cards_in_file(text_at(client, f"/hands/{row.pk}/export.txt")) == known
                newest = text_at(client, "/hands/export.txt").split("PokerStars Hand #")[-1]
                assert newest.startswith(f"{SiteNumber.objects.get().prefixed(row.pk)}:")
                assert cards_in_file(newest) == known
                assert seed % 2 or cards_in_file(text_at(visitor, f"{link}export.txt")) == known
    if game == "naiko":
        used = {
            type(action) for row in StoredHand.objects.all() for action in stored.load(row.record).actions
        }
        assert {Peek, Swap} <= used


def test_an_outsider_finds_no_hand(felt):
    row = fold_a_hand(felt("Ada", "Ben", is_private=False))
    stranger, visitor = browser_of("Eve"), browser_of(None)
    for path in ("", "export.phh", "export.txt"):
        assert stranger.get(f"/hands/{row.pk}/{path}").status_code == 404
        assert "/log-in/" in visitor.get(f"/hands/{row.pk}/{path}").url
    assert stranger.post(f"/hands/{row.pk}/share/").status_code == 404
    for path in ("/hands/", "/hands/export.phhs", "/hands/export.txt"):
        page = text_at(stranger, path, table=row.table_id)
        assert not cards_in_page(page) and "Ada" not in page


def test_staff_see_no_more_than_any_outsider(felt):
    row = fold_a_hand(felt("Ada", "Ben"))
    client = browser_of("Eve")
    User.objects.filter(name="Eve").update(is_staff=True, is_superuser=True)
    assert client.get(f"/hands/{row.pk}/").status_code == 404


def test_a_hand_played_without_spectators_never_opens_to_them(felt):
    table = felt("Ada", "Ben")
    host, path = Host(**table.by("Ada")), f"/t/{table.table.code}/previous/"
    assert "No hand has finished" in text_at(browser_of(None), path)
    fold_a_hand(table)
    assert "As a spectator saw it" in text_at(browser_of(None), path)
    host.allow_spectators(False)
    assert "only to those who played it" in text_at(browser_of(None), path)
    row = fold_a_hand(table)
    host.allow_spectators(True)
    assert "only to those who played it" in text_at(browser_of("Eve"), path)
    assert browser_of("Ben").get(path).url == f"/hands/{row.pk}/"
    host.renew_code()
    assert browser_of(None).get(path).status_code == 404


def test_the_hand_under_way_is_never_the_previous_one(felt):
    table = felt("Ada", "Ben")
    row = fold_a_hand(table)
    table.deal()
    assert browser_of("Ada").get(f"/t/{table.table.code}/previous/").url == f"/hands/{row.pk}/"
