from engine.carousel import Power
from engine.games import SEVEN_CARD_STUD
from engine.legal import Legal
from tests.engine.knowledge import cards_in
from tests.engine.table import Table, naiko

HOLDING = ["AsAh", "KsKh", "QsQh"]


def faces(seen):
    return ["".join(str(card or "--") for card in player.cards) for player in seen.players]


def test_a_player_sees_their_own_cards_and_a_spectator_nobodys():
    table = Table(holding=HOLDING)
    assert faces(table.seen_by("p2")) == ["----", "KsKh", "----"]
    assert faces(table.seen_by(None)) == ["----"] * 3


def test_everybody_sees_up_cards():
    table = Table(SEVEN_CARD_STUD, [2000] * 2, holding=["AsAh2c", "KsKh3c"])
    assert faces(table.seen_by("p1")) == ["AsAh2c", "----3c"]


def test_a_showdown_shows_every_unfolded_hand_and_no_other():
    table = Table(holding=HOLDING).play("p3 folds").check_down()
    assert faces(table.seen_by(None)) == ["AsAh", "KsKh", "----"]


def test_the_last_unfolded_hand_stays_hidden():
    assert cards_in(Table().play("p3 folds, p1 folds").seen_by(None)) == set()


def test_only_the_player_on_turn_is_offered_actions():
    table = Table()
    assert [table.seen_by(who).legal for who in ("p1", "p3", None)] == [None, Legal(50, (100, 2000)), None]


def test_a_hand_is_named_only_to_those_who_see_all_of_it():
    seen = Table(SEVEN_CARD_STUD, [2000] * 2, holding=["AsAh2c", "KsKh3c"]).seen_by("p1")
    assert (seen.made_hand(0).name, seen.made_hand(1)) == ("Pair of aces", None)


def test_peeked_and_discarded_cards_stay_with_their_player_after_the_showdown():
    table = naiko("peek swap anchor", deck="2c3c4c 2d3d4d AsKs").play("p3 peeks, p3 calls, p1 swaps 2c")
    table.check_down()
    known = {who: {"Ks", "2c"} & set(map(str, cards_in(table.seen_by(who)))) for who in ("p1", "p2", "p3")}
    assert known == {"p1": {"2c"}, "p2": set(), "p3": {"Ks"}}


def test_each_power_on_show_comes_with_why_it_cannot_be_used():
    offers = naiko("peek anchor shield", (1, 1, 1)).seen_by("p3").offers
    assert {offer.power: offer.why_not for offer in offers} == {
        Power.PEEK: None,
        Power.ANCHOR: "Needs 2 Glimmers",
        Power.SHIELD: "Only if anchored",
    }
