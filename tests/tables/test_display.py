"""What the table shows, as the text of its fragments."""

import re
from html import unescape
from unittest.mock import patch

import pytest

from accounts.models import User
from accounts.plumbing import broadcast
from accounts.refusal import Refused
from engine.bots.styles import Style
from engine.games import MOST_SEATS
from tables.display.layout import places
from tables.models import Table
from tables.play import moves, opening, seat_actions
from tables.pushing.whole import page_context
from tests.support.vocabulary import Felt, person


def part(table, name, viewer=None):
    return page_context(table.live, table.by(viewer)["user_id"] if viewer else 0)["parts"][name]


def words(html):
    return " ".join(unescape(re.sub("<[^>]+>", " ", re.sub('<b class="card.*?</b>', "", html))).split())


def cards(html, flag=""):
    return re.findall(f'class="card [^"]*{flag}[^"]*" role="img" aria-label="([^",]*)', html)


def test_only_legal_actions_are_offered_and_a_call_says_when_it_is_all_in(felt):
    table = felt("Ada", "Ben")
    table.give(Ada=340)
    table.deal(button="Ben")
    assert words(part(table, "controls", "Ben")) == "Fold Call 10 Raise to 40 all in"
    assert words(part(table, "controls", "Ada")) == "Check/fold Check"
    table.act("Ben", "raise", 500)
    assert words(part(table, "controls", "Ada")) == "Fold Call 320 all in"


def test_omahas_slider_stops_at_the_pot_and_a_hand_uses_exactly_two(felt):
    table = felt("Ada", "Ben", game="omaha", min_bet=50)
    table.deal("9c Kd 9d 7d 9h 3c As 3h 2c Ks 7s 4s 2h Js 2s 2d", button="Ben")
    assert 'min="100" max="150"' in part(table, "controls", "Ben")
    table.call_down()
    assert words(part(table, "own", "Ada")) == "Pair of nines"
    assert cards(part(table, "own", "Ben"), "marked") == ["king of diamonds", "seven of diamonds"]
    assert len(cards(part(table, "board"), "marked")) == 3


def test_a_showdown_names_each_hand_and_who_won_which_pot(felt):
    table = felt("Ada")
    table.join("Ben", 1)
    table.join("Cy", 2)
    table.give(Ben=300)
    table.deal("As Ks Qs Ah Kh Qh 5c 2c 7d 9c 5d 3d 5h 8c", button="Ada")
    table.act("Ada", "raise", 500)
    table.act("Ben", "call")
    table.act("Cy", "call")
    assert words(part(table, "pots")) == "Pot 1,300 Main 900 Side 400"
    table.call_down()
    result = part(table, "result")
    assert words(result) == (
        "Ben wins the main pot, 900 Pair of aces Cy wins the side pot, 400 Pair of kings Ada Pair of queens"
    )
    assert len(cards(result)) == 15 and table.seconds_left >= 6


def test_follow_the_queen_shows_who_opens_the_wilds_the_extra_card_and_what_wilds_became(felt):
    table = felt("Ada", "Ben", game="follow-the-queen")
    table.deal("5c Ac 5d 9h Kd 8d 8s 3c 2h Qd 5h", button="Ben")
    assert words(part(table, "board")) == "★ Wild: Q Ben opens, showing nine high"
    assert cards(part(table, "own", "Ada"), "private") == ["five of clubs"]
    while table.hand.street < 3:
        table.check_or_call()
    assert words(part(table, "board")).startswith("★ Wild: Q and 5 Just changed")
    table.call_down()
    assert words(part(table, "board")) == "★ Wild: Q and 5 Extra card"
    assert cards(part(table, "board")) == ["five of hearts"]
    assert cards(part(table, "own", "Ada"), "wild") == ["five of clubs", "five of diamonds"]
    assert "Three kings (5♣ as a king, 5♦ as a king)" in words(part(table, "result"))
    assert "Now queens and fives are wild" in page_context(table.live, 0)["log"]


def test_a_chair_names_its_power_until_it_acts_and_keeps_the_name_that_was_dealt_in(felt):
    table = felt("Ada", "Ben", game="naiko")
    Table.objects.update(last_carousel=["swap", "anchor", "shield"])
    table.deal(button="Ada")
    table.act("Ada", "peek")
    assert "Sneak Peek" in words(part(table, "chair-0"))
    table.act("Ada", "call")
    User.objects.filter(name="Ada").update(name="Adele")
    assert words(part(table, "chair-0")) == "Ada 1,980 99 BB D Call bet 20"


def test_bots_left_to_themselves_say_whom_they_wait_for(felt):
    table = felt("Ada", bots=[Style.TIGHT, Style.WILD])
    seat_actions.sit_out(**table.by("Ada"))
    assert words(part(table, "board")).startswith("The bots wait for a person to play")


def test_an_action_pushes_one_message_with_only_what_changed(felt, django_capture_on_commit_callbacks):
    table = felt("Ada", "Ben", "Cy", "Di", "Eve", "Flo")
    with django_capture_on_commit_callbacks(execute=True):
        table.deal(button="Ada")
    with patch.object(broadcast, "send") as send, django_capture_on_commit_callbacks(execute=True):
        table.act("Di", "call")
    ((_, message),) = [call.args for call in send.call_args_list]
    public, private = message["languages"]["en"]["public"], message["languages"]["en"]["private"]
    pieces = re.findall(r'class="(\w+)[^>]* data-at="(.*?)"', public)
    assert pieces == [("chips", "3"), ("tag", "3"), ("wager", "3"), ("clock", "4"), ("pot", "pots")]
    assert re.findall(' (?:id|data-gone|data-event)="(.*?)"', public) == ["3.clock", "call"]
    told = {int(user_id) for user_id, html in private.items() if html}
    assert told == {table.by(name)["user_id"] for name in ("Di", "Eve")}


def test_an_action_takes_four_statements(felt, django_assert_max_num_queries):
    table = felt("Ada", "Ben", "Cy")
    table.deal(button="Ada")
    keywords = table.by("Ada") | {"decision": table.live.current.decision}
    # The savepoint and its release stand in for BEGIN and COMMIT.
    with django_assert_max_num_queries(4 + 2):
        moves.act(**keywords, choice=moves.Choice("call"))


@pytest.mark.parametrize("size", range(2, MOST_SEATS + 1))
def test_the_viewer_is_at_the_bottom_and_every_chair_has_a_spot_of_its_own(size):
    drawn = places(size, size - 1)
    assert (drawn[0].position, drawn[0].spot) == (size - 1, "bottom")
    assert len({place.spot for place in drawn}) == len({place.position for place in drawn}) == size


def test_a_winner_shows_their_cards_once_the_hand_is_over(felt):
    table = felt("Ada", "Ben")
    table.deal("As 7c Ah 2d", button="Ben")
    with pytest.raises(Refused, match="only once the hand is over"):
        table.act("Ben", "show")
    table.act("Ben", "fold")
    assert cards(part(table, "controls", "Ada")) == ["ace of spades", "ace of hearts"]
    assert 'aria-label="2 face down"' in part(table, "chair-0")
    table.act("Ada", "show")
    assert (
        cards(part(table, "chair-0")) == ["ace of spades", "ace of hearts"]
        and cards(part(table, "chair-1")) == []
    )
    assert table.stacks == {"Ada": 2010, "Ben": 1990}
    table.deal()


def test_a_practice_table_explains_the_actions_and_the_pot_odds(felt, time):
    table = Felt(opening.open_practice(user=person("Ada"), bots=1), time)
    table.deal(button="Ada")
    hint = words(part(table, "powers", "Ada"))
    assert "Call risks 25 to win 75: at these pot odds you must win 25% of the time." in hint
