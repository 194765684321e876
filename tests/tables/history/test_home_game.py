"""The history of tables that change their game, have house rules, or play for chips only."""

from dataclasses import replace

import pokerkit
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from engine.cards import parse_cards
from engine.games import FLAVOUR, HOLDEM, STANDARD, Limit
from engine.notation import proof_file
from engine.proof.proof import check
from tables.history import counting
from tables.history.profile import profile as profile_of
from tables.house_rules import HouseRules
from tables.models import DayTotal, Score, StoredHand
from tests.engine.outside import final_stacks
from tests.engine.written import cards_in_file, replayed
from tests.support.vocabulary import known
from tests.tables.history.playing import (
    browser_of,
    cards_in_page,
    finished,
    fold_a_hand,
    last_hand,
    listed_ids,
    regulars,
    share,
    text_at,
    words_of,
)

pytestmark = pytest.mark.filterwarnings("ignore:::pokerkit")


def play_down(table, cards="", **deal):
    table.deal(cards, **deal)
    table.call_down()
    return last_hand()


def test_each_hand_of_a_mixed_table_is_listed_filtered_and_counted_under_its_own_game(felt):
    table, ada = felt("Ada", "Ben", title="Kitchen", is_for_chips=True), browser_of("Ada")
    hands = {"holdem": fold_a_hand(table)}
    for key in ("razz", "five-card-stud", "big-o"):
        table.set_games(key)
        hands[key] = play_down(table)
    uncounted = words_of(ada.get("/hands/").text)
    profile = words_of(text_at(ada, "/profile/"))
    for key, row in hands.items():
        name = STANDARD[key].name.replace("'", "&#x27;")
        assert f"{name} · " in uncounted and f"{name} 1 " in profile
        assert f"<span>{name} · " in text_at(ada, f"/hands/{row.pk}/")
        assert listed_ids(text_at(ada, "/hands/", game=key)) == [row.pk]
        assert listed_ids(text_at(ada, "/hands/", game=key, table=table.id)) == [row.pk]
    assert "Table Any Kitchen · Mixed games · " in words_of(text_at(ada, "/hands/"))
    headings = [line for line in text_at(ada, "/hands/export.txt").splitlines() if "PokerStars" in line]
    assert [line.split(":  ")[1].split(" (")[0] for line in headings] == [
        "Hold'em No Limit",
        "Razz Limit",
        "5 Card Omaha Hi/Lo Pot Limit",
    ]


def test_a_hand_stored_without_a_key_is_of_the_game_that_its_table_began_with(felt):
    table = felt("Ada", "Ben", game="omaha")
    row = fold_a_hand(table)
    table.set_games("razz")
    assert StoredHand(table=table.table, record=row.record).game_key == "omaha"


def test_more_hands_and_games_take_no_more_queries(felt, admin_client):
    table, ada = felt("Ada", "Ben", is_for_chips=True), browser_of("Ada")

    def queries():
        with CaptureQueriesContext(connection) as made:
            ada.get("/hands/")
            counting.count_hands()
            for path in ("/hands/", "/hands/export.phhs", "/hands/export.txt", "/profile/"):
                ada.get(path).getvalue()
            assert admin_client.get("/admin/tables/storedhand/").status_code == 200
        return len(made)

    fold_a_hand(table)
    queries()
    fold_a_hand(table)
    for_one = queries()
    for key in ("omaha-hi-lo", "five-card-draw", "limit-holdem"):
        table.set_games(key)
        fold_a_hand(table)
        table.act("Ada", "show")
    assert queries() <= for_one


def test_a_flavour_is_exported_as_text_if_the_format_has_its_rules(felt):
    ada, pot_limit = browser_of("Ada"), replace(HOLDEM, code=FLAVOUR, name="Ours", limit=Limit.POT_LIMIT)
    fold_a_hand(felt("Ada", "Ben", game=replace(pot_limit, wild=frozenset({2}))))
    assert "None of these hands is" in text_at(ada, "/hands/export.txt")
    assert "that format does not have this game’s rules" in text_at(ada, f"/hands/{last_hand().pk}/")
    fold_a_hand(felt("Ada", "Ben", game=pot_limit))
    text = text_at(ada, "/hands/export.txt")
    assert text.count("PokerStars Hand") == 1 and "Hold'em Pot Limit (10/20)" in text
    assert "leaves out Naiko mode, Five-card stud, Follow the Queen and Seven" in text_at(ada, "/hands/")


def test_chips_won_at_a_table_for_chips_only_are_never_credits(felt):
    fold_a_hand(felt(*regulars("Ada", "Ben"), is_for_chips=True), button="Ben")
    ada = browser_of("Ada")
    profile = words_of(text_at(ada, "/profile/"))
    assert (
        "Games for chips only Game Hands Chips Win rate" in profile and " 1 +10 – 999 more hands " in profile
    )
    assert "Cash winnings" not in profile and "Cash games" not in profile
    assert "+10 chips" in words_of(text_at(ada, "/hands/"))
    assert not DayTotal.objects.exists() and not Score.objects.exists()


def test_a_bomb_pot_shows_both_boards_and_leaves_entered_and_raised_alone(felt, monkeypatch):
    monkeypatch.setattr("tables.history.profile.HANDS_FOR_A_SHARE", 1)
    table, ada = felt("Ada", "Ben", rules=HouseRules(bomb_ante=50, bomb_boards=2)), browser_of("Ada")
    table.deal(button="Ada")
    table.act("Ada", "raise", 60)
    table.act("Ben", "fold")
    table.host("bomb_pot")
    hand = finished(play_down(table))
    assert len(hand.boards) == 2
    line = text_at(ada, "/hands/").split('<ol class="played">')[1].split("</li>")[0]
    assert "bomb pot, ante 50" in line and {*hand.boards[0], *hand.boards[1]} <= cards_in_page(line)
    (figures,) = profile_of(known("Ada")).sections[0].games
    shares = [rate.value for rate in (figures.entered, figures.raised, figures.showdowns)]
    assert (figures.hands, shares) == (2, ["100%", "100%", "50%"])


def test_a_line_of_the_list_gives_the_high_and_the_low(felt):
    table = felt("Ada", "Ben", game="omaha-hi-lo")
    play_down(table, "As Ks 2s Kh Jd 8c 9h 8d 5c 3c4d7h 5d Kd 5h Qc", button="Ben")
    assert "Ace high; 7-4-3-2-A low" in text_at(browser_of("Ada"), "/hands/")


def test_what_is_shown_and_hunted_after_a_hand_is_in_its_replay_link_files_and_proof(felt):
    table = felt("Ada", "Ben", "Cy", rules=HouseRules(hunts_rabbit=True))
    table.fire()
    table.fold_round()
    row, winner = last_hand(), table.dealt_in[table.hand.live_seats[0]]
    folder, viewer = (name for name in table.dealt_in if name != winner)
    one = table.view(folder).cards[0]
    table.act(folder, "show", cards=str(one))
    table.act(viewer, "rabbit")
    table.act(winner, "show")
    rabbit, client = set(table.view(viewer).rabbit[0]), browser_of(viewer)
    seen = {one, *table.view(winner).cards, *table.view(viewer).cards, *rabbit}
    assert len(seen) == 10
    for path in (f"/hands/{row.pk}/", share(client, row)):
        assert cards_in_page(text_at(client, path)) == seen
        assert cards_in_file(text_at(client, f"{path}export.txt")) == seen - rabbit
        assert cards_in_file(phh := text_at(client, f"{path}export.phh")) == seen
        assert tuple(final_stacks(pokerkit.HandHistory.loads(phh))) == table.hand.stacks
        assert replayed(phh).hand.stacks == table.hand.stacks
        check(proof := proof_file.read(text_at(client, f"{path}proof.json").encode()))
        assert {each.card for each in proof.cards} == seen


def test_a_replay_names_discards_to_their_owner_alone(felt):
    table = felt("Ada", "Ben", game="five-card-draw")
    table.deal("As 2c Ah 3c Ad 4c 9d 5c 8h 6c Ac Kd", button="Ben")
    table.check_or_call()
    table.check_or_call()
    table.act("Ada", "discard", cards="9d8h")
    table.call_down()
    own, rivals = (text_at(browser_of(name), f"/hands/{last_hand().pk}/") for name in ("Ada", "Ben"))
    assert "Ada gives up 9♦ 8♥" in strip_tags(own) and "Ada draws A♣ K♦" in strip_tags(own)
    assert "Ada discards 2" in rivals and "Ada draws" not in rivals
    assert not cards_in_page(rivals) & set(parse_cards("9d8h"))
