"""“Learn from your mistakes”: from a sitting to its puzzles, their answers and their ending."""

import json
import re
from dataclasses import replace
from unittest.mock import patch

import pytest

from accounts.plumbing import rate_limits
from config.privacy import download, erasure
from engine.actions import Call, Fold, Raise
from engine.coach.verdict import Leak, Mark, Verdict
from engine.dealing import start
from engine.notation import stored
from engine.step import step
from engine.view import view
from tables.coach import asking
from tables.coach.puzzles import answers, sets
from tables.coach.puzzles.answers import Grade
from tables.coach.puzzles.sittings import just_left, latest_sittings
from tables.coach.puzzles.spot import Spot, felt_of
from tables.history import tasks as history
from tables.history.past_hand import with_players
from tables.models import PuzzleResult, Review, StoredHand
from tables.play import seat_actions
from tests.support.vocabulary import known
from tests.tables.coach.puzzling import (
    called_down,
    decisions_of,
    folds_a_royal_flush,
    last_decision,
    puzzle_path,
    set_path,
    with_verdicts,
)
from tests.tables.coach.reviewed import reviewed, work_out_all
from tests.tables.history.playing import (
    GAMES,
    IN_THE_QUICK_PASS,
    browser_of,
    cards_in_page,
    play_at_random,
    words_of,
)
from tests.tournaments.event import Event

POLL = {"headers": {"HX-Request": "true"}}


def a_mistake(table, loss=5, **verdict):
    """Ada's first decision of a new hand."""
    row = called_down(table)
    action = min(decisions_of("Ada", row))
    with_verdicts("Ada", row, {action: loss}, **verdict)
    return row, action


def dealt(table):
    found = sets.deal(sets.source_at(known("Ada"), "table", str(table.id)))
    return [(it.hand_id, it.action) for it in found.puzzles]


def test_a_review_that_ends_before_the_waiting_page_opens_still_leads_to_the_first_puzzle(felt):
    table, ada = felt("Ada", "Ben"), browser_of("Ada")
    row = folds_a_royal_flush(table)
    waiting = ada.post(set_path(table))["Location"]
    work_out_all()
    assert ada.get(waiting)["Location"] == f"{waiting}{row.pk}/{last_decision(Review.objects.get())}/"
    assert ada.get(waiting).status_code == 200


def test_one_tap_reviews_a_sitting_and_deals_its_mistake_until_it_is_solved(felt):
    table, ada = felt("Ada", "Ben"), browser_of("Ada")
    row = folds_a_royal_flush(table)
    assert "Review 1 hand" in ada.get(set_path(table)).text
    assert "Hands reviewed: 0 of 1" in ada.post(set_path(table), follow=True).text
    assert "<progress" in ada.get(set_path(table), **POLL).text
    work_out_all()
    path = ada.get(set_path(table), **POLL)["HX-Redirect"]
    assert ada.post(set_path(table))["Location"] == path
    assert f"/{row.pk}/" in path and "Find a better move" in ada.get(path).text

    path = puzzle_path(row, last_decision(Review.objects.get()))
    again = ada.post(path, {"do": "fold"}).text
    assert "That is what you did then" in again and "Try again" in again
    assert PuzzleResult.objects.get().state == "tried"
    solved = ada.post(path, {"do": "raise", "amount": "1,000"}).text
    assert re.search("(Best|Good) move!", solved) and f'href="/hands/{row.pk}/#decision-' in solved
    ada.post(path, {"do": "fold"})
    assert list(PuzzleResult.objects.values_list("state", "misses")) == [("solved", 1)]
    assert "Solved" in ada.get(set_path(table)).text


def test_seeing_the_answer_leaves_a_puzzle_to_come_back_to(felt):
    table, ada = felt("Ada", "Ben"), browser_of("Ada")
    row = folds_a_royal_flush(table)
    path = puzzle_path(row, last_decision(reviewed("Ada", row)))
    assert "The coach’s choice" not in ada.get(set_path(table)).text + ada.get(path).text
    assert "The coach’s choice" in ada.post(path, {"do": "reveal"}).text
    ada.post(path, {"do": "fold"})
    ending = ada.get(set_path(table)).text
    assert "Answer seen" in ending and "Solve puzzles" in ending and "For next time" in ending
    ada.post(path, {"do": "raise", "amount": "1000"})
    assert PuzzleResult.objects.get().state == "solved"


@pytest.mark.parametrize(
    ("played", "loss", "mark", "expected"),
    [
        (8, 0, None, Grade.BEST),
        (8, 6, None, Grade.GOOD),
        (8, 7, None, Grade.NO_BETTER),
        (8, 2, Mark.MISTAKE, Grade.POOR),
    ],
)
def test_any_unmarked_move_that_costs_clearly_less_solves(played, loss, mark, expected):
    then = Verdict(Fold(0), 0.9, 0.2, Raise(0, 600), played, Mark.BLUNDER, Leak.TIGHT_FOLD)
    assert answers.grade(replace(then, move=Call(0), loss=loss, mark=mark), then) is expected


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"do": "peek"},
        {"do": "check"},
        {"do": "bring_in"},
        {"do": "raise", "amount": "1"},
        {"do": "raise", "amount": "<b>"},
        {"do": "discard", "cards_1": "As"},
        {"do": "discard", "cards_1": "nonsense"},
    ],
)
def test_an_illegal_answer_is_refused_and_counts_for_nothing(felt, fields):
    row = folds_a_royal_flush(felt("Ada", "Ben"))
    action = max(decisions_of("Ada", row))
    with_verdicts("Ada", row, {action: 9})
    said = browser_of("Ada").post(puzzle_path(row, action), fields).text
    assert 'id="refusal"' in said and "<b>" not in said
    assert not PuzzleResult.objects.exists()


def test_answers_and_reviews_have_their_limits(felt):
    table, ada = felt("Ada", "Ben"), browser_of("Ada")
    row, action = a_mistake(table)
    called_down(table)
    for limit in (rate_limits.PUZZLE_ANSWERS, rate_limits.REVIEWS):
        limit.count(str(known("Ada").pk), limit.limit)
    with patch.object(answers, "judge") as judge:
        for word in ("fold", "reveal"):
            assert "too many answers" in ada.post(puzzle_path(row, action), {"do": word}).text
    assert not judge.called and not PuzzleResult.objects.exists()
    page = ada.post(set_path(table), follow=True).text
    assert "Try again in" in page and "Solve puzzles" in page


@pytest.mark.exhaustive(but=IN_THE_QUICK_PASS)
@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_has_its_controls_and_no_card_that_its_player_had_not_yet_seen(felt, game):
    table = felt("Ada", "Ben", "Cy", game=GAMES[game])
    play_at_random(table, 2)
    called_down(table)
    checked = 0
    for row in with_players():
        record, seat = stored.load(row.record), row.players.get(user__name="Ada").index
        hand, known_cards, decisions = start(record.opening, record.deck), set(), decisions_of("Ada", row)
        for index, action in enumerate(record.actions):
            seen = view(hand, seat)
            known_cards |= {card for it in seen.players for card in it.cards} | {*seen.board, seen.extra_card}
            known_cards.add(seen.peeked and seen.peeked.card)
            if index in decisions:
                drawn = felt_of(Spot(row, seat, action=index))
                shown = cards_in_page(" ".join([*drawn.parts.values(), *(line for line, _ in drawn.log)]))
                assert set(seen.cards) <= shown <= known_cards
                fields = answers_to(action)
                assert f'value="{fields["do"]}"' in drawn.parts["controls"]
                assert answers.move_in(fields, seat) == action
                checked += 1
            hand = step(hand, action)
    assert checked >= 3


def answers_to(move):
    word = {"BringIn": "bring_in"}.get(name := type(move).__name__, name.lower())
    cards = {f"cards_{n}": str(card) for n, card in enumerate(getattr(move, "cards", ()), 1)}
    return {"do": word, "amount": str(getattr(move, "to", "")), **cards}


def test_the_page_and_the_list_tell_nothing_of_what_came_after(felt):
    table, ada = felt("Ada", "Ben"), browser_of("Ada")
    row = folds_a_royal_flush(table)
    first = min(decisions_of("Ada", row))
    with_verdicts("Ada", row, {first: 3})
    page = ada.get(puzzle_path(row, first)).text.partition("<dialog")[0]
    for html in (page, ada.get(set_path(table)).text):
        assert {str(card) for card in cards_in_page(html)} == {"As", "Ks"}
    assert "Ben calls" in page and "Ben bets" not in page and "wins" not in page


def test_the_costliest_hand_comes_first_and_its_spots_keep_their_order(felt):
    table = felt("Ada", "Ben")
    cheap, action = a_mistake(table, 4)
    dear = called_down(table)
    first, *_, last = decisions_of("Ada", dear)
    with_verdicts("Ada", dear, {first: 2, last: 9})
    assert dealt(table) == [(dear.pk, first), (dear.pk, last), (cheap.pk, action)]


def test_a_round_stays_the_same_while_it_is_played_and_the_next_has_the_rest(felt, time):
    table, ada = felt("Ada", "Ben"), browser_of("Ada")
    small, middling, large = (a_mistake(table, loss)[0].pk for loss in (2, 3, 4))
    best = Verdict(Fold(0), 0.1, 0.3, Fold(0), 0)
    with patch.object(sets, "ROUND", 2), patch.object(answers, "judge", return_value=best):
        path = ada.post(set_path(table))["Location"]
        for hand_id, title in ((large, "Puzzle 1 of 2"), (middling, "Puzzle 2 of 2")):
            time.jump(5)
            assert path.split("/")[4] == str(hand_id) and title in ada.get(path).text
            path = re.search('id="onward"[^>]*href="(.*?)"', ada.post(path, {"do": "fold"}).text)[1]
        ending = ada.get(path).text
        assert "All 2 puzzles solved!" in ending and "At the first try: 2." in ending
        assert "More puzzles (1)" in ending
        time.jump(5)
        assert ada.post(set_path(table))["Location"].split("/")[4] == str(small)


def test_a_sitting_with_no_mistake_says_so_and_offers_its_close_spots_as_such(felt):
    table, ada = felt("Ada", "Ben"), browser_of("Ada")
    a_mistake(table, 0.1, mark=None)
    assert ada.post(set_path(table))["Location"] == set_path(table)
    page = ada.get(set_path(table)).text
    assert "No clear mistakes" in page and "lose spot" not in page
    row, action = a_mistake(table, 0.8, mark=None)
    assert ada.post(set_path(table))["Location"] == set_path(table)
    page = ada.get(set_path(table)).text
    assert "No clear mistakes" in page and "Try the close spots" in page
    assert (
        "Close spot 1 of 1" in (page := ada.get(puzzle_path(row, action)).text) and "was no mistake" in page
    )
    mistake, its_action = a_mistake(table)
    assert dealt(table) == [(mistake.pk, its_action)]
    assert ada.get(f"{set_path(table)}{row.pk}/{action}/").status_code == 200


def test_a_kind_has_only_its_own_mistakes_from_every_table(felt):
    calls = [a_mistake(felt("Ada", "Ben"))[0].pk for _ in range(2)]
    a_mistake(felt("Ada", "Ben"), leak=Leak.OVERBET)
    for key, count in (("loose-call", 2), ("all", 3), ("bad-draw", 0)):
        found = sets.deal(sets.source_at(known("Ada"), "kind", key)).puzzles
        assert len(found) == count and [it.hand_id for it in found][:2] == calls[:count]


def test_only_ones_own_reviewed_decisions_are_puzzles(felt):
    table, ada = felt("Ada", "Ben"), browser_of("Ada")
    row, action = a_mistake(table)
    for path in (puzzle_path(row, action), f"/learn/kind/all/{row.pk}/{action}/"):
        assert browser_of("Cy").get(path).status_code == 404
        assert browser_of("Ben").get(path)["Location"] == f"/learn/hand/{row.pk}/"
        assert browser_of("Ben").post(path, {"do": "reveal"}).status_code == 404
    table.deal()
    huge = "9" * 30
    for path in (
        "table/x",
        f"table/{huge}",
        f"hand/{row.pk + 1}",
        "kind/none",
        f"kind/all/{huge}/1",
        "any/1",
    ):
        assert ada.get(f"/learn/{path}/").status_code == 404
    assert ada.post(puzzle_path(row, action + 1), {"do": "fold"}).status_code == 404
    assert ada.get(set_path(table), {"round": "9" * 40}).status_code == 200


def test_facts_that_the_coach_can_no_longer_read_make_no_puzzle(felt):
    table = felt("Ada", "Ben")
    _, action = a_mistake(table)
    Review.objects.update(version=0, verdicts={str(action): {"move": "fold 0"}})
    assert "Review 1 hand" in browser_of("Ada").get(set_path(table)).text


def test_somebody_who_has_just_left_is_offered_that_sitting_for_an_hour(felt, time):
    table, ada = felt("Ada", "Ben", title="<i>Den</i>"), known("Ada")
    assert just_left(ada) is None
    a_mistake(table)
    called_down(table)
    assert just_left(ada) is None
    table.deal()
    seat_actions.leave(**table.by("Ada"))
    assert (just_left(ada), just_left(known("Ben"))) == (table.id, None)
    table.call_down()
    assert just_left(ada) == table.id
    time.jump(3601)
    assert just_left(ada) is None
    history.count()
    (it,) = latest_sittings(ada)
    assert (it.table_id, it.hands, it.reviewed, it.mistakes, it.solved) == (table.id, 3, 1, 1, 0)
    page = browser_of("Ada").get("/learn/").text
    assert "Solved: 0 of 1" in page and "&lt;i&gt;Den" in page


@pytest.mark.light
def test_a_player_who_is_out_of_a_tournament_is_offered_its_hands(committed_db, time):
    event = Event.scheduled(time=time)
    for name in ("Ada", "Ben", "Cy"):
        event.register(name)
    event.start().showdown("Ben", "Ada")
    ada, table_id = browser_of("Ada"), StoredHand.objects.first().table_id
    standing = ada.get(f"/tournaments/{event.row.code}/standing/").text
    assert f'action="/learn/table/{table_id}/"' in standing
    assert (just_left(known("Ada")), just_left(known("Ben"))) == (table_id, None)
    assert event.row.name in words_of(ada.post(f"/learn/table/{table_id}/", follow=True).text)
    assert Review.objects.count() == asking.own_hands(known("Ada")).count() > 0


def test_results_are_in_the_download_and_go_with_the_account(felt):
    row, action = a_mistake(felt("Ada", "Ben"))
    browser_of("Ada").post(puzzle_path(row, action), answers_to(decisions_of("Ada", row)[action]))
    kept = {name: json.loads("".join(download.own_data(known(name))))["puzzles"] for name in ("Ada", "Ben")}
    assert [(it["action"], it["state"]) for it in kept["Ada"]] == [(action, "tried")] and not kept["Ben"]
    erasure.erase(known("Ada"))
    assert not PuzzleResult.objects.exists()
