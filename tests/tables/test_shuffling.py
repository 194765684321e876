"""The table's side of the provable deal, with browsers played by the test."""

import json
import re
from base64 import b64decode
from secrets import token_hex

import pytest

from accounts.refusal import Refused
from engine.notation import proof_file, stored
from engine.proof.hashes import digest
from engine.proof.proof import check
from tables.display import fairness
from tables.house_rules import HouseRules
from tables.play import seat_actions, seed_offers
from tables.sockets import commands
from tests.engine.knowledge import may_know
from tests.tables.drawing import whole_table
from tests.tables.history.playing import GAMES, browser_of, share, text_at


class Browser:
    def __init__(self, table, name):
        self.table, self.name, self.seeds = table, name, {}

    def answers(self):
        pledge = fairness.pledge(self.table.live)
        hand, revealed = (
            (pledge.hand + 1, self.seeds.get(pledge.hand, "")) if pledge.root else (pledge.hand, "")
        )
        seed = self.seeds.setdefault(hand, token_hex(16))
        self.sends(hand=hand, hash=digest(seed), seed=revealed)

    def sends(self, **fields):
        offer = commands.offer_in(json.dumps({"do": "seed", **fields}), **self.table.by(self.name))
        if seed_offers.store([offer]) and not offer.revealed:
            seed_offers.close_list(self.table.id)

    @property
    def proof(self):
        page = whole_table(**self.table.by(self.name)).html
        text = re.search('<i id="proof" hidden>(.*?)</i>', page)[1]
        if not text:
            return None
        fields = json.loads(text)
        fields["seeds"] = [f"{digest(seed)} {seed}" if len(seed) == 32 else seed for seed in fields["seeds"]]
        fields["unopened"] = re.findall(".{64}", b64decode(fields["unopened"]).hex())
        return proof_file.read(json.dumps(fields).encode())


def seated(felt, *names, **terms):
    table = felt(*names, **terms)
    return table, [Browser(table, name) for name in names]


def both_steps(browsers):
    for browser in browsers * 2:
        browser.answers()


def test_the_list_closes_when_all_have_sent_a_hash_and_the_seeds_choose_the_deal(felt):
    table, (ada, ben) = seated(felt, "Ada", "Ben")
    ada.answers()
    assert not fairness.pledge(table.live).root
    ben.answers()
    pledge = fairness.pledge(table.live)
    assert set(pledge.hashes.split()) == {digest(ada.seeds[1]), digest(ben.seeds[1])}
    both_steps([ada, ben])
    table.fire()
    assert ada.proof is None
    table.call_down()
    check(proof := ada.proof)
    assert proof.is_shuffle_proved and proof.root == pledge.root
    assert {each.card for each in proof.cards} == may_know(table.hand, table.dealt_in.index("Ada"))


def test_at_a_cash_table_no_deck_is_pledged_until_its_game_is_fixed(felt):
    table, browsers = seated(felt, "Ada", "Ben", is_for_chips=True)
    table.fire()
    both_steps(browsers)
    table.set_games("holdem", "five-card-draw", order="choice")
    table.fold_round()
    table.fire()
    assert not fairness.pledge(table.live).root
    table.send("Ada", "choose_game", game="five-card-draw")
    pledge = fairness.pledge(table.live)
    assert pledge.streets == "deal 5,draw"
    both_steps(browsers)
    table.fire()
    table.call_down()
    assert browsers[0].proof.root == pledge.root and browsers[0].proof.is_shuffle_proved


@pytest.mark.parametrize("change", ["game", "bomb pot"])
def test_a_deck_whose_order_is_known_is_thrown_away_if_the_game_changes(felt, change):
    table, browsers = seated(felt, "Ada", "Ben", is_for_chips=True, rules=HouseRules(bomb_ante=50))
    both_steps(browsers)
    root = fairness.pledge(table.live).root
    table.set_games("limit-holdem") if change == "game" else table.host("bomb_pot")
    table.fire()
    assert root and table.table.shuffle["root"] != root


def test_the_proof_of_just_that_hand_says_that_a_deck_was_thrown_away(felt):
    table, browsers = seated(felt, "Ada", "Ben", is_for_chips=True)
    both_steps(browsers)
    table.set_games("razz")
    table.set_games("holdem")
    said = []
    for _ in range(2):
        both_steps(browsers)
        table.fire()
        table.fold_round()
        said.append('"replaced":true' in whole_table(**table.by("Ada")).html)
    assert said == [True, False]


def test_a_fast_table_gives_the_seeds_a_second_and_no_more(felt, settings):
    settings.PACE = 0.1
    table, browsers = seated(felt, "Ada", "Ben")
    for browser in browsers:
        browser.answers()
    table.time.passes(0.9)
    assert not table.live.current
    table.time.passes(0.1)
    assert table.live.current


def test_a_silent_player_is_not_waited_for(felt):
    table, (ada, ben, _) = seated(felt, "Ada", "Ben", "Cy")
    table.fire()
    both_steps([ada, ben])
    table.fold_round()
    assert len(fairness.pledge(table.live).hashes.split()) == 2
    ada.answers()
    table.fire()
    table.fold_round()
    check(proof := ada.proof)
    assert {seed.value for seed in proof.seeds} == {ada.seeds[2], None} and not proof.is_shuffle_proved


def test_a_closed_list_takes_no_other_seed_and_keeps_that_of_one_who_leaves(felt):
    table, (ada, ben, cy) = seated(felt, "Ada", "Ben", "Cy")
    both_steps([ada, ben, cy])
    pledge = fairness.pledge(table.live)
    seat_actions.leave(**table.by("Cy"))
    ben.sends(hand=1, hash=digest("1" * 32), seed="1" * 32)
    assert fairness.pledge(table.live) == pledge
    table.fire()
    table.fold_round()
    assert {seed.value for seed in ada.proof.seeds} == {each.seeds[1] for each in (ada, ben, cy)}


@pytest.mark.parametrize("damage", [{"hash": "<b>"}, {"seed": "zz"}, {"hand": 2**40}, {"hand": -1}])
def test_a_malformed_seed_is_refused(felt, damage):
    _, (ada, _) = seated(felt, "Ada", "Ben")
    with pytest.raises(Refused, match="did not understand"):
        ada.sends(**{"hand": 1, "hash": "0" * 64} | damage)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_downloaded_or_shared_proof_opens_just_what_its_viewer_saw(felt, game):
    table, browsers = seated(felt, "Ada", "Ben", "Cy", game=game)
    both_steps(browsers)
    table.fire()
    table.check_or_call()
    table.act(table.to_act, "fold")
    table.call_down()
    row = table.table.hands.get()
    hand, by_number = stored.load(row.record).replay(), f"/t/{table.table.code}/hands/1/proof.json"
    for player in row.players.all():
        client = browser_of(player.user.name)
        assert f"/hands/{row.pk}/proof.json" in text_at(client, f"/hands/{row.pk}/")
        for text in (
            text_at(client, f"/hands/{row.pk}/proof.json"),
            text_at(client, by_number),
            text_at(browser_of(None), share(client, row, "hidden") + "proof.json"),
        ):
            check(proof := proof_file.read(text.encode()))
            assert proof.is_shuffle_proved and row.shuffle["secret"] not in text
            assert {each.card for each in proof.cards} == may_know(hand, player.index)
    assert browser_of("Eve").get(by_number).status_code == 404
    assert 'id="proof" hidden></i>' in whole_table(table.id, 0).html


def test_a_hand_stored_with_no_shuffle_offers_no_proof(felt):
    table = felt("Ada", "Ben")
    table.deal()
    table.fold_round()
    path = f"/hands/{table.table.hands.get().pk}/"
    assert "proof.json" not in text_at(browser_of("Ada"), path)
    assert browser_of("Ada").get(f"{path}proof.json").status_code == 404
