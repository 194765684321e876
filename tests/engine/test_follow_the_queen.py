from engine.cards import spell_ranks
from engine.events import ExtraCardTurned, HighShowing, StreetDealt
from engine.games import FOLLOW_THE_QUEEN
from tests.engine.flavours import SEVEN_CARD_QUEEN
from tests.engine.table import Table


def heads_up(deck, game=FOLLOW_THE_QUEEN):
    """The deck reads two cards a lap: p1's, then p2's."""
    return Table(game, [2000, 2000], deck=deck)


def wild(table):
    return spell_ranks(table.hand.wild)


def test_the_up_card_after_a_queen_sets_a_second_wild_rank():
    assert wild(heads_up("2c3c Qd7h")) == "Q7"


def test_the_follower_may_come_on_the_next_street():
    table = heads_up("2c3c 7hQd 9s4s")
    assert (wild(table), table.seen_by(None).awaits_follower) == ("Q", True)
    assert wild(table.check_round()) == "Q9"


def test_a_later_follower_replaces_the_earlier_rank_only_when_it_comes():
    table = heads_up("2c3c Qd7h 9sQs 4d5d").check_round()
    assert wild(table) == "Q7"
    assert wild(table.check_round()) == "Q4"


def test_a_queen_that_follows_a_queen_ends_the_old_rank_and_waits():
    table = heads_up("2c3c Qd7h QhQs 4d5d").check_round()
    assert wild(table) == "Q"
    assert wild(table.check_round()) == "Q4"


def test_a_face_down_queen_is_wild_and_triggers_nothing():
    table = heads_up("2cQc 7h8h")
    assert (wild(table), table.seen_by("p2").made_hand(1).name) == ("Q", "Pair of eights")


def test_a_fold_undoes_nothing():
    table = Table(FOLLOW_THE_QUEEN, deck="2c3c4c Ah8hQd 9s5s").play("p1 checks, p2 checks, p3 folds")
    assert wild(table) == "Q9"


def test_wild_up_cards_count_at_their_printed_rank_for_who_starts():
    assert heads_up("2c3c KhQd").to_act == "p1"


def test_a_last_queen_turns_an_extra_card_before_the_betting():
    table = heads_up("2c3c 4h5h 6s7s 8d9d KcQd Jh").check_round().check_round().check_round()
    assert [type(event) for event in table.hand.events[-4:]][:2] == [StreetDealt, ExtraCardTurned]
    assert isinstance(table.hand.events[-1], HighShowing)
    assert (wild(table), table.cards_of("p1"), table.board) == ("QJ", "2c4h6s8dKc", "")


def test_if_the_extra_card_is_a_queen_only_queens_are_wild():
    table = heads_up("2c3c Qh5h 6s7s 8d9d KcQd Qs Jh").check_down()
    assert (wild(table), len(table.events(ExtraCardTurned))) == ("Q", 1)
    assert not table.seen_by(None).awaits_follower


def test_with_seven_cards_the_extra_card_comes_before_the_last_down_card():
    table = heads_up("2c3c 2d3d 4h5h 6s7s 8d9d KcQd Jh AsAh", SEVEN_CARD_QUEEN).check_down()
    assert (wild(table), table.cards_of("p1")[-2:]) == ("QJ", "As")


def test_the_ranks_in_force_at_the_showdown_count():
    table = heads_up("7c9c Qd7h 7dQs 2h9d 4s9h").check_down()
    assert [table.seen_by(None).made_hand(seat).name for seat in (0, 1)] == ["Four sevens", "Four nines"]
