import pytest

from accounts.models import User, Wallet
from accounts.refusal import Refused
from engine.bots.styles import Style
from engine.notation import stored
from tables.models import Table
from tables.play import opening, seat_actions
from tests.support.vocabulary import Felt, credits, person

# Dealt to two players: the big blind gets aces, the button gets seven-two, and the board helps nobody.
ACES_FOR_THE_BIG_BLIND = "As 7c Ah 2d 3c Kd 9h 4s 3d Jc 3h 8s"


def purse(name):
    return credits(User.objects.get(name=name))


def test_the_buy_in_leaves_the_credits_and_the_stack_comes_back(felt):
    table = felt("Ada", "Ben")
    assert purse("Ada") == 8_000
    table.deal(ACES_FOR_THE_BIG_BLIND, button="Ben")
    table.act("Ben", "raise", 300)
    table.call_down()
    seat_actions.leave(**table.by("Ada"))
    seat_actions.leave(**table.by("Ben"))
    assert (purse("Ada"), purse("Ben")) == (10_300, 9_700)


def test_every_hand_is_stored_and_replays_to_its_result(felt):
    table = felt("Ada", "Ben", "Cy")
    for _ in range(3):
        table.deal()
        table.call_down()
        row = table.table.hands.latest("number")
        replayed = stored.load(row.record).replay()
        assert dict(zip(table.dealt_in, replayed.stacks, strict=True)) == table.stacks
        assert "Ada" not in str(row.record)


@pytest.mark.parametrize(
    ("name", "position", "message"),
    [("Ben", 0, "That seat is taken"), ("Ben", 7, "no such seat"), ("Ada", 2, "already have a seat")],
)
def test_a_seat_that_cannot_be_had_costs_nothing(felt, name, position, message):
    table = felt("Ada")
    with pytest.raises(Refused, match=message):
        table.join(name, position)
    assert table.stacks == {"Ada": 2000} and purse(name) == (8_000 if name == "Ada" else 10_000)


def test_a_full_table_and_too_few_credits_are_refused(felt):
    with pytest.raises(Refused, match="table is full"):
        felt("Ada", "Ben", size=2).join("Cy")
    with pytest.raises(Refused, match="That takes 10,001 credits, and you have 10,000"):
        felt("Di", buy_in=10_001)
    assert Table.objects.count() == Wallet.objects.filter(kind="table").count() == 1


def test_a_player_who_leaves_in_a_hand_folds_in_turn_and_is_paid_when_it_ends(felt):
    table = felt("Ada", "Ben", "Cy")
    table.deal(button="Ada")
    deadline = table.table.due_at
    table.time.jump(5)
    seat_actions.leave(**table.by("Ben"))
    assert (table.to_act, table.table.due_at, purse("Ben")) == ("Ada", deadline, 8_000)
    table.act("Ada", "call")
    assert (table.to_act, purse("Ben")) == ("Cy", 8_000)
    table.call_down()
    assert (table.seat("Ben"), purse("Ben")) == (None, 9_990)


def test_an_all_in_hand_stays_live_when_its_player_leaves(felt):
    table = felt("Ada", "Ben")
    table.deal(ACES_FOR_THE_BIG_BLIND, button="Ben")
    table.act("Ben", "call")
    table.act("Ada", "raise", 2000)
    seat_actions.leave(**table.by("Ada"))
    table.call_down()
    assert purse("Ada") == 12_000


def test_an_all_in_runs_out_street_by_street_and_pays_only_at_the_end(felt):
    table = felt("Ada", "Ben")
    table.deal(ACES_FOR_THE_BIG_BLIND, button="Ben")
    table.act("Ben", "raise", 2000)
    table.act("Ada", "call")
    for board in (0, 3, 4, 5):
        assert (len(table.hand.board), table.stacks, table.table.hands.count()) == (
            board,
            {"Ada": 2000, "Ben": 2000},
            0,
        )
        table.fire()
    assert table.stacks == {"Ada": 4000, "Ben": 0}


def test_a_player_who_runs_out_may_rebuy_once_for_one_request(felt):
    table = felt("Ada", "Ben")
    table.deal(ACES_FOR_THE_BIG_BLIND, button="Ben")
    table.act("Ben", "raise", 2000)
    table.call_down()
    table.time.passes(60)
    assert table.table.hand_number == 1
    for amount in (19, 2001):
        with pytest.raises(Refused, match="from 20 to 2,000"):
            seat_actions.add_chips(**table.by("Ben"), amount=amount, bought_in=2000)
    seat_actions.add_chips(**table.by("Ben"), amount=500, bought_in=2000)
    seat_actions.add_chips(**table.by("Ben"), amount=500, bought_in=2000)
    with pytest.raises(Refused, match="just added other chips"):
        seat_actions.add_chips(**table.by("Ben"), amount=600, bought_in=2000)
    table.deal()
    assert (sorted(table.hand.opening.stacks), purse("Ben")) == ([500, 4000], 7_500)


def test_a_single_amount_is_not_called_a_range(felt):
    table = felt("Ada")
    table.give(Ada=1999)
    with pytest.raises(Refused, match="You can add only 1"):
        seat_actions.add_chips(**table.by("Ada"), amount=5, bought_in=1999)


def test_sitting_out_or_coming_back_twice_is_no_error(felt):
    table = felt("Ada", "Ben")
    for step, state in ((seat_actions.sit_out, "sitting out"), (seat_actions.come_back, "playing")):
        step(**table.by("Ben"))
        step(**table.by("Ben"))
        assert table.seat("Ben").state == state


def test_added_chips_play_from_the_next_hand(felt):
    table = felt("Ada", "Ben")
    table.give(Ben=500)
    table.deal(button="Ben")
    seat_actions.add_chips(**table.by("Ben"), amount=1500, bought_in=500)
    assert table.view("Ben").legal.raise_to == (40, 500)
    table.fold_round()
    assert table.stacks["Ben"] == 1990


def test_sitting_out_starts_with_the_next_hand(felt):
    table = felt("Ada", "Ben", "Cy")
    table.deal(button="Ada")
    seat_actions.sit_out(**table.by("Ada"))
    assert table.to_act == "Ada"
    table.call_down()
    table.deal()
    assert set(table.dealt_in) == {"Ben", "Cy"}


def in_a_row(*names, felt, **terms):
    table = felt(names[0], size=7, **terms)
    for position, name in enumerate(names[1:], 1):
        if name:
            table.join(name, position)
    return table


def hands_until_dealt_in(table, name):
    for count in range(1, 9):
        table.fold_round()
        table.deal()
        if name in table.dealt_in:
            return count
    return None


@pytest.mark.parametrize(("game", "wait"), [("holdem", 2), ("five-card-stud", 1)])
def test_a_newcomer_waits_to_be_neither_button_nor_small_blind_but_never_in_stud(felt, game, wait):
    table = in_a_row("Ada", "Ben", None, "Cy", "Di", felt=felt, game=game)
    table.deal(button="Ada")
    table.join("Eve", 2)
    assert hands_until_dealt_in(table, "Eve") == wait


def test_one_who_sat_out_through_their_big_blind_waits_for_it(felt):
    table = in_a_row("Ada", "Ben", "Cy", "Di", "Eve", felt=felt)
    table.deal(button="Ada")
    seat_actions.sit_out(**table.by("Di"))
    for _ in range(3):
        table.fold_round()
        table.deal()
    seat_actions.come_back(**table.by("Di"))
    assert hands_until_dealt_in(table, "Di") > 1 and table.dealt_in[1] == "Di"


@pytest.mark.parametrize(("minutes", "wait"), [(29, "big blind"), (31, "newcomer")])
def test_one_who_left_within_thirty_minutes_waits_for_the_big_blind(felt, minutes, wait):
    table = felt("Ada", "Ben")
    seat_actions.leave(**table.by("Ben"))
    table.time.passes(minutes * 60)
    table.join("Ben")
    assert table.seat("Ben").wait == wait


def test_the_house_funds_bots_and_they_rebuy(felt):
    table = felt("Ada", bots=[Style.WILD])
    bot = next(seat.name for seat in table.live.seats if seat.is_bot)
    table.give(**{bot: 20})
    table.deal("7c As 2d Ah 3c Kd 9h 4s 3d Jc 3h 8s", button="Ada")
    table.call_down()
    assert table.stacks[bot] == 0
    table.deal()
    assert table.stacks[bot] == 2000 and table.table.wallet.balance == 4020


def test_a_table_with_no_person_playing_stops_dealing_and_an_empty_one_closes(felt):
    table = felt("Ada", bots=[Style.SOLID, Style.LOOSE], is_private=False)
    seat_actions.sit_out(**table.by("Ada"))
    table.time.passes(300)
    assert table.table.hand_number == 0
    seat_actions.leave(**table.by("Ada"))
    table.time.passes(15 * 60)
    assert (table.table.status, table.table.wallet.balance) == ("closed", 0)
    with pytest.raises(Refused, match="has closed"):
        table.join("Ben")


def test_practice_puts_no_credits_at_stake_and_ends_when_one_side_has_the_chips(felt, time):
    ada = person("Ada")
    table = Felt(opening.open_practice(user=ada, bots=1), time)
    assert (str(table.table.stakes), set(table.stacks.values())) == ("25/50", {2000})
    with pytest.raises(Refused, match="cannot be added"):
        seat_actions.add_chips(**table.by("Ada"), amount=1, bought_in=2000)
    with pytest.raises(Refused, match="Nobody can join"):
        table.join("Ben")
    table.give(**{name: 25 for name in table.stacks if name != "Ada"})
    table.deal("7c As 2d Ah 3c Kd 9h 4s 3d Jc 3h 8s", button="Ada")
    table.call_down()
    time.passes(60)
    assert (table.table.hand_number, table.stacks["Ada"]) == (1, 2025)
    opening.open_practice(user=ada, bots=5)
    time.passes(0)
    assert (table.table.status, credits(ada)) == ("closed", 10_000)
