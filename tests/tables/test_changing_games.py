"""A host's change of game, rotations, dealer's choice, and tables with more players than a game seats."""

import json
import re
from collections import Counter

import pytest

from accounts.refusal import Refused
from engine.games import HOLDEM, RAZZ, STANDARD
from tables.display.game import game_strip
from tables.display.scene import scene
from tables.events import Kind, TableEvent
from tables.game_forms import mix_of
from tables.mix import MixGame, Order
from tables.models import Flavour, Table
from tables.play import dealers_choice, seat_actions, stakes
from tables.sockets import commands
from tables.wording.table_log import sentence
from tests.support.vocabulary import client_of, known

NINE = "Ada Ben Cy Di Ed Flo Gus Hal Ivy".split()


def chips_only(felt, *names, **terms):
    return felt(*names, is_for_chips=True, **terms)


def hands(table, count):
    """The game of each of the next hands, which are folded round."""
    played = []
    for _ in range(count):
        table.deal()
        played.append(table.live.current.game_key)
        table.fold_round()
    return played


def test_a_change_of_game_waits_for_the_hand_and_is_announced_before_the_next(felt):
    table = chips_only(felt, "Ada", "Ben")
    table.deal()
    table.set_games("razz")
    assert table.hand.game == HOLDEM and game_strip(table.live).coming == "Next hand: Razz"
    table.call_down()
    table.fire()
    board = scene(table.live).public["board"]
    assert (board.new_game, board.caption) == ("Razz", "20/40 limit, ante 4, bring-in 6 · Low wins, aces low")
    table.fire()
    strip = game_strip(table.live)
    assert (strip.name, strip.facts, strip.is_new) == ("Razz", "Fixed limit · Low wins, aces low", True)
    table.call_down()
    assert [hand.game_key for hand in table.table.hands.order_by("pk")] == ["holdem", "razz"]


def test_a_rotation_gives_each_game_an_orbit_of_those_who_began_it(felt):
    table = chips_only(felt, "Ada", "Ben", "Cy")
    table.set_games("limit-holdem", "razz", order="rotation")
    played = hands(table, 1)
    seat_actions.leave(**table.by("Cy"))
    assert played + hands(table, 6) == [*["limit-holdem"] * 3, "razz", "razz", *["limit-holdem"] * 2]


def test_each_game_of_a_rotation_has_its_own_minimum_bet_and_the_others_follow_the_tables(felt):
    table = chips_only(felt, "Ada", "Ben")
    table.set_games("holdem", "limit-holdem", order="rotation", hands=1, min_bet_2="100")
    table.host("stakes", min_bet=30, buy_in=2000, turn_seconds=30)
    bets = []
    for _ in range(3):
        hands(table, 1)
        bets.append(table.hand.opening.stakes.min_bet)
    assert bets == [30, 100, 30]


def test_the_felt_counts_down_to_the_next_game(felt):
    table = chips_only(felt, "Ada", "Ben")
    table.set_games("holdem", "omaha", order="rotation", hands=2)
    said = []
    for _ in range(3):
        table.deal()
        said.append(game_strip(table.live).coming)
        table.fold_round()
    assert said == [
        "After 1 more: Pot-Limit Omaha",
        "Next hand: Pot-Limit Omaha",
        "After 1 more: Texas Hold'em",
    ]


def test_amending_a_rotation_lets_the_game_that_is_on_run_its_course(felt):
    table = chips_only(felt, "Ada", "Ben")
    table.set_games("holdem", "omaha", order="rotation", hands=2)
    played = hands(table, 3)
    table.set_games("omaha", "razz", "holdem", order="rotation", hands=2)
    assert played + hands(table, 2) == ["holdem", "holdem", "omaha", "omaha", "razz"]


def test_the_blinds_wait_through_stud_while_the_button_goes_on(felt):
    table = chips_only(felt, "Ada", "Ben", "Cy", "Di")
    table.set_games("holdem", "razz", order="rotation", hands=2)
    table.deal(button="Ada")
    buttons = [table.dealt_in[-1]]
    table.fold_round()
    for _ in range(4):
        hands(table, 1)
        buttons.append(table.dealt_in[-1])
    order = [seat.name for seat in table.live.seats]
    assert buttons == [order[place] for place in (0, 1, 2, 3, 2)]


def test_a_stud_hand_does_not_wipe_out_a_missed_blind(felt):
    table = chips_only(felt, "Ada", "Ben", "Cy", "Di", "Ed")
    hands(table, 1)
    absent = table.dealt_in[2]
    seat_actions.sit_out(**table.by(absent))
    hands(table, 1)
    seat_actions.come_back(**table.by(absent))
    table.set_games("razz")
    hands(table, 1)
    assert absent in table.dealt_in
    table.set_games("holdem")
    hands(table, 1)
    assert absent not in table.dealt_in


def test_one_who_has_played_stud_is_no_newcomer_when_the_blinds_resume(felt):
    table = chips_only(felt, "Ada", "Ben", "Cy", size=6)
    hands(table, 1)
    table.set_games("razz")
    for name in ("Di", "Ed", "Flo"):
        table.join(name)
    hands(table, 1)
    table.set_games("holdem")
    hands(table, 1)
    assert len(table.dealt_in) == 6


def test_a_list_amended_before_any_choice_still_starts_with_its_first_game(felt):
    table = chips_only(felt, "Ada", "Ben")
    table.set_games("holdem", "razz", order="choice")
    table.set_games("holdem", "razz", "big-o", order="choice")
    table.fire()
    table.fire()
    assert hands(table, 1) == ["holdem"]


@pytest.mark.parametrize("key", ["2-7-single-draw", "razz"])
def test_nine_friends_take_equal_turns_to_miss_a_smaller_game_and_nobody_misses_a_blind(felt, key):
    table = chips_only(felt, *NINE)
    table.set_games(key)
    played, big_blinds, buttons = Counter(), [], []
    for _ in NINE:
        hands(table, 1)
        played.update(table.dealt_in)
        big_blinds.append(table.dealt_in[1])
        buttons.append(table.dealt_in[-1])
    assert played == dict.fromkeys(NINE, STANDARD[key].seats)
    assert sorted(big_blinds) == sorted(buttons) == NINE


def test_glimmers_are_kept_through_other_games(felt):
    table = chips_only(felt, "Ada", "Ben", game="naiko")
    table.set_games("naiko", "holdem", order="rotation", hands=1)
    hands(table, 2)
    assert table.seat("Ada").glimmers == 1
    hands(table, 1)
    assert table.seat("Ada").glimmers == 2


@pytest.fixture
def choosing(felt):
    table = chips_only(felt, "Ada", "Ben", "Cy")
    table.set_games("holdem", "razz", "five-card-draw", order="choice", hands=1)
    table.fire()
    return table


def chooser(table):
    return (seat := dealers_choice.chooser(table.live)) and seat.name


def test_the_choice_passes_clockwise_from_the_host(choosing):
    table, choosers = choosing, []
    for key in ("razz", "razz", "five-card-draw", "holdem"):
        choosers.append(name := chooser(table))
        assert table.seconds_left == 15
        table.send(name, "choose_game", game=key)
        assert hands(table, 1) == [key]
        table.fire()
    assert choosers == [seat.name for seat in [*table.live.seats, table.live.seats[0]]]


def test_without_an_answer_the_next_game_on_the_list_is_played(choosing):
    table, played = choosing, []
    for _ in range(4):
        table.fire()
        played += hands(table, 1)
        table.fire()
    assert played == ["holdem", "razz", "five-card-draw", "holdem"]
    assert not any(seat.timeouts for seat in table.live.seats)


def test_only_the_chooser_chooses_and_only_from_the_list(choosing):
    with pytest.raises(Refused, match="not your turn to choose"):
        choosing.send("Ben", "choose_game", game="razz")
    with pytest.raises(Refused, match="not on the host’s list"):
        choosing.send("Ada", "choose_game", game="big-o")
    assert (chooser(choosing), choosing.seconds_left) == ("Ada", 15)


def test_the_choice_passes_from_one_who_sits_out_and_waits_through_a_pause(choosing):
    table, second = choosing, choosing.live.seats[1].name
    seat_actions.sit_out(**table.by("Ada"))
    table.fire()
    assert (chooser(table), table.seconds_left) == (second, 15)
    table.host("pause on")
    assert not chooser(table) and not table.table.due_at
    table.host("pause off")
    table.fire()
    assert (chooser(table), table.seconds_left) == (second, 15)


def test_a_bot_chooses_for_itself(felt):
    table = chips_only(felt, "Ada")
    table.host("add_bot solid")
    table.set_games("holdem", "razz", order="choice", hands=1)
    table.fire()
    table.send("Ada", "choose_game", game="holdem")
    table.deal()
    table.call_down()
    table.fire()
    assert dealers_choice.chooser(table.live).is_bot and table.seconds_left <= 2
    table.fire()
    table.deal()


def test_a_new_game_for_credits_is_dealt_only_to_those_who_accept_it_as_shown(felt):
    table = felt("Ada", "Ben", "Cy")
    table.set_games("holdem", "razz", order="rotation")
    stale = stakes.Shown(20, 2000, terms_version=table.table.terms_version)
    table.set_games("holdem", "razz", order="rotation", min_bet_1=10)
    table.set_games("holdem", "razz", order="rotation")
    assert [seat.name for seat in table.live.seats if not seat.must_accept] == ["Ada"]
    with pytest.raises(Refused, match="just changed the game: A rotation of 2 games"):
        seat_actions.accept_stakes(**table.by("Ben"), shown=stale)
    with pytest.raises(Refused, match="just changed the game"):
        table.join("Di", shown=stale)
    table.send("Ben", "accept_stakes", min_bet=20, buy_in=2000, terms_version=table.table.terms_version)
    hands(table, 3)
    assert sorted(table.dealt_in) == ["Ada", "Ben"] and table.hand.game == RAZZ
    table.set_games("razz")
    assert not table.seat("Ben").must_accept


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"order": "rotation", "game_1": "razz"}, "at least two games"),
        ({"order": "one"}, "Choose a game"),
        ({"order": "one", "game_1": "canasta"}, "Game 1: That game is not on offer"),
        ({"order": "choice", "game_1": "razz", "game_2": "razz"}, "Razz is on the list twice"),
        (
            {"order": "one", "game_1": "razz", "min_bet_1": "1"},
            "Stakes of game 1: This must be at least 2",
        ),
        ({"order": "one", "game_1": "razz", "min_bet_1": "1.5k"}, "buy-in of at least 3,000"),
        ({"order": "rotation", "game_1": "razz", "game_2": "holdem", "hands": "0"}, "Hands of each game"),
        ({"order": "rotation", **{f"game_{n}": "razz" for n in range(1, 22)}}, "at most 20 games"),
    ],
)
def test_a_list_that_cannot_be_played_is_refused_with_the_reason(felt, fields, reason):
    table = felt("Ada", "Ben")
    with pytest.raises(Refused, match=reason):
        commands.run(json.dumps({"do": "host", "step": "games", **fields}), **table.by("Ada"))
    assert table.table.game == HOLDEM and not table.seat("Ben").must_accept


def test_a_mix_keeps_its_own_copy_of_a_flavour(felt):
    table, flavour = chips_only(felt, "Ada", "Ben"), Flavour.objects.get(name="Baseball")
    table.set_games("holdem", flavour.key, order="rotation", hands=1)
    game = flavour.game
    flavour.delete()
    hands(table, 2)
    assert table.hand.game == game


@pytest.mark.parametrize(("key", "title"), [("horse", "H.O.R.S.E."), ("dealers-choice", "Dealer’s choice")])
def test_a_table_for_nine_opens_with_a_mix(felt, key, title):
    client = client_of(known("Ada"))
    terms = {"size": 9, "min_bet": 20, "buy_in": 2000, "turn_seconds": 30, "access": "public"}
    page = client.post("/open/", {"game": key, **terms}, follow=True)
    assert title in page.text and title in client.get("/").text
    assert (
        "Razz <small>20/40 limit, ante 4, bring-in 6</small>"
        in client.get(f"/t/{Table.objects.get().code}/rules/").text
    )


@pytest.mark.parametrize("key", ["razz", "five-card-draw", "naiko"])
def test_practice_is_of_the_players_own_choice_of_game(felt, time, key):
    client = client_of(known("Ada"))
    page = client.post("/practice/", {"game": key, "bots": 5}, follow=True)
    table = Table.objects.get()
    assert table.game == STANDARD[key] and f'name="game" value="{key}"' in page.text
    time.passes(200)
    assert table.hands.exists()


def test_becoming_host_and_changing_something_else_accepts_nothing(felt):
    table = felt("Ada", "Ben", "Cy")
    table.set_games("razz", min_bet_1=500)
    seat_actions.leave(**table.by("Ada"))
    table.host("house_rules", hunts_rabbit="on")
    assert (table.seat("Ben").has_new_terms, table.seat("Ben").agreed_min_bet) == (True, 20)


def test_one_game_is_not_refused_for_the_rows_that_the_form_hides(felt):
    table = felt("Ada", "Ben")
    table.set_games("razz", "holdem", min_bet_2="lots", hands=500)
    assert table.table.game == RAZZ


def test_one_who_misses_several_hands_is_not_promised_the_next(felt):
    table = chips_only(felt, *NINE)
    table.set_games("five-card-draw")
    table.deal()
    chairs = [chair for chair in scene(table.live).public.values() if getattr(chair, "is_out", False)]
    assert [chair.tag.text for chair in chairs] == ["Misses hand"] * 3


def test_the_rules_of_every_flavour_in_a_mix_can_be_read_before_it_is_accepted(felt):
    table = felt("Ada", "Ben")
    table.set_games("holdem", Flavour.objects.get(name="Baseball").key, order="rotation")
    page = client_of(known("Ben")).get(f"/t/{table.table.code}/rules/").text
    assert "wild" in page.partition("<summary>Baseball")[2].partition("</details>")[0]


def test_a_long_list_of_games_is_not_read_out_over_the_felt():
    games = [MixGame(*each) for each in STANDARD.items()]
    said = [
        sentence(TableEvent(Kind.HOST_SET_GAMES, None, {"games": mix_of(Order.CHOICE, games[:count])}, False))
        for count in (2, 15)
    ]
    assert said[0].endswith("(Texas Hold'em and Naiko mode)") and said[1].endswith("Dealer’s choice")


@pytest.mark.parametrize("is_for_chips", [False, True])
def test_nobody_is_said_to_be_paid_at_a_table_for_chips_only(felt, is_for_chips):
    table = felt("Ada", "Ben", "Cy", "Di", is_for_chips=is_for_chips)
    table.deal()
    leaver, removed, *_ = (name for name in ("Ben", "Cy", "Di") if name != table.to_act)
    seat_actions.leave(**table.by(leaver))
    table.host(f"remove {table.seat(removed).pk}")
    for name in ("Ada", leaver, removed):
        page = client_of(known(name)).get(table.table.get_absolute_url()).text
        assert bool(re.search("(is|are) paid", page)) != is_for_chips
