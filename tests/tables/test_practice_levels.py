"""Practice's levels, and what a gentle table promises a beginner."""

import re
from random import Random

import pytest

from engine.actions import BringIn, Call, Check, Fold, Raise
from engine.carousel import CAROUSELS
from engine.decisions import BringInDecision
from engine.events import Acted, Verb
from engine.games import HOLDEM, STANDARD
from engine.hand import Opening
from engine.stakes import stakes_for
from tables.models import Flavour, StoredHand, Table
from tables.play import bots, gentle, opening, seat_actions
from tables.practice_levels import PracticeLevel
from tests.engine.flavours import SHIPPED
from tests.engine.random_play import moments
from tests.support.vocabulary import Felt, client_of, known
from tests.tables.test_display import part, words

CHIPS, MIN_BET = opening.PRACTICE_CHIPS, opening.PRACTICE_MIN_BET
EVERY_GAME = pytest.mark.parametrize("game", [*STANDARD.values(), *SHIPPED], ids=lambda game: game.name)


def calling(seen):
    if isinstance(seen.decision, BringInDecision):
        return BringIn(seen.seat)
    if not seen.legal:
        return seen.decision.default_move
    return Call(seen.seat) if seen.legal.call else Check(seen.seat)


def shoving(seen):
    return Raise(seen.seat, seen.legal.raise_to[1]) if seen.legal and seen.legal.raise_to else calling(seen)


def against_maniacs(game, stacks, *, learner, plays, is_first_hand):
    """The finished hand, in which every bot would raise all that it could. `step` refuses an illegal move."""

    def choose(seen, _generator):
        if seen.seat == learner:
            return plays(seen)
        return gentle.softened(seen, shoving(seen), learner=learner, is_first_hand=is_first_hand)

    powers = {"carousel": CAROUSELS[0], "glimmers": (0,) * len(stacks)} if game.has_powers else {}
    start = Opening(game, stakes_for(game, MIN_BET), stacks, **powers)
    return list(moments(start, Random(learner), choose))[-1][1]


def every_seat(game):
    return [(players, seat) for players in (2, min(6, game.seats)) for seat in range(players)]


@EVERY_GAME
def test_calling_down_a_first_hand_costs_at_most_a_fifth(game):
    for players, seat in every_seat(game):
        hand = against_maniacs(game, (CHIPS,) * players, learner=seat, plays=calling, is_first_hand=True)
        assert min(player.stack for player in hand.players) >= CHIPS * 4 // 5
        assert any(isinstance(event, Acted) and event.verb in (Verb.BET, Verb.RAISE) for event in hand.events)


@EVERY_GAME
def test_a_beginner_who_shoves_in_the_first_hand_still_has_chips(game):
    for players, seat in every_seat(game):
        hand = against_maniacs(game, (CHIPS,) * players, learner=seat, plays=shoving, is_first_hand=True)
        assert all(player.stack for player in hand.players)


@pytest.mark.parametrize(("stack", "most"), [(3_000, 1_000), (900, 300), (450, 200), (150, 200)])
def test_a_later_hand_costs_a_caller_a_third_or_four_big_blinds(stack, most):
    hand = against_maniacs(HOLDEM, (stack, *[CHIPS] * 5), learner=0, plays=calling, is_first_hand=False)
    assert most - MIN_BET < max(put_in(hand)) <= most


def put_in(hand):
    return [player.put_in for player in hand.players]


def test_after_the_first_hand_a_shove_is_called():
    hand = against_maniacs(HOLDEM, (CHIPS, CHIPS), learner=0, plays=shoving, is_first_hand=False)
    assert put_in(hand) == [CHIPS, CHIPS]


@pytest.mark.parametrize(("level", "bet"), [("gentle", 100), ("casual", CHIPS), ("", CHIPS)])
def test_only_a_gentle_table_holds_its_bots_back(db, time, monkeypatch, level, bet):
    table = Felt(opening.open_practice(user=known("Ada"), bots=1), time)
    Table.objects.update(practice_level=level)
    (bot,) = set(table.stacks) - {"Ada"}
    monkeypatch.setattr(bots, "decide", lambda seen, *args, **kwargs: shoving(seen))
    table.deal(button=bot)
    table.fire()
    assert table.hand.bet == bet


def newest():
    return Table.objects.latest("pk")


def styles(table):
    return {seat.bot_style for seat in table.seats.filter(user=None)}


def test_one_tap_starts_a_newcomer_gently(db, client):
    client.post("/practice/")
    assert (newest().practice_level, newest().game_key, newest().size) == ("gentle", "holdem", 4)
    assert styles(newest()) == {"loose", "tight"}


@pytest.mark.parametrize("level", PracticeLevel)
def test_each_level_seats_its_bots_and_only_the_last_has_experts(db, client, level):
    client.post("/practice/", {"level": level.value, "bots": 5, "game": "razz"})
    assert (newest().practice_level, newest().game_key, newest().seats.count()) == (level, "razz", 6)
    assert ("expert" in styles(newest())) == (styles(newest()) == {"expert"}) == (level == "expert")


def test_an_unknown_level_is_refused(db, client):
    assert "There is no such level." in client.post("/practice/", {"level": "x"}, follow=True).text
    assert not Table.objects.exists()


def test_the_lobby_remembers_the_last_choice_while_its_game_is_offered(db):
    flavour = Flavour.objects.filter(is_enabled=True).first()
    client_of(known("Ada")).post("/practice/", {"level": "strong", "bots": 2, "game": flavour.key})

    def offered(name):
        page = client_of(known(name)).get("/").text
        play_now = dict(re.findall('type="hidden" name="(game|bots|level)" value="(.*?)"', page))
        assert re.findall('name="level" value="(\\w+)"[^>]* checked', page) == [play_now["level"]]
        assert f'<option value="{play_now["game"]}" selected' in page
        return play_now

    assert offered("Ada") == {"game": flavour.key, "bots": "2", "level": "strong"}
    assert offered("Ben") == {"game": "holdem", "bots": "3", "level": "gentle"}
    Flavour.objects.update(is_enabled=False)
    assert offered("Ada") == {"game": "holdem", "bots": "2", "level": "strong"}
    client_of(known("Ada")).post("/practice/")
    assert (newest().practice_level, newest().size) == ("strong", 4)


@pytest.mark.parametrize(
    ("level", "has_won", "offer"),
    [("gentle", True, "Casual"), ("strong", True, "Expert"), ("expert", True, ""), ("gentle", False, "")],
)
def test_a_win_offers_the_next_level(db, time, level, has_won, offer):
    table = Felt(opening.open_practice(user=known("Ada"), bots=1, level=PracticeLevel(level)), time)
    table.give(**{name: 0 for name in table.stacks if (name == "Ada") != has_won})
    status = words(part(table, "controls", "Ada"))
    assert "Play again" in status and status.partition("Next level: ")[2] == offer
    page = client_of(known("Ada")).get(table.table.get_absolute_url()).text
    assert f'name="level" value="{level}"' in re.search('<form id="again".*?</form>', page)[0]


def test_moves_made_for_a_player_are_stored_as_unchosen(felt):
    table = felt("Ada", "Ben", "Cy")
    table.deal(button="Ada")
    table.act("Ada", "call")
    timed_out = len(table.live.current.record.actions)
    table.fire()
    seat_actions.leave(**table.by("Ada"))
    table.act("Cy", "raise", 100)
    actions = table.live.current.record.actions
    folds = [index for index, action in enumerate(actions) if isinstance(action, Fold)]
    assert StoredHand.objects.get().unchosen == folds == [timed_out, timed_out + 2]
