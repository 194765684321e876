"""Asking for reviews, working them out and keeping them."""

import json
from dataclasses import replace
from unittest.mock import patch

import pytest

from accounts.plumbing.rate_limits import REVIEWS, RateLimited
from config.privacy import download, erasure
from engine.coach import review as coach
from engine.coach.verdict import dump
from engine.notation import stored
from tables.coach import asking, reviewing, tasks
from tables.models import MarkedDecision, Review
from tests.support.vocabulary import Felt, known
from tests.tables.coach.reviewed import ada_folds_a_royal_flush, ask_for_sitting, reviewed, work_out_all
from tests.tables.history.playing import fold_a_hand, last_hand
from tests.tournaments.event import Event


def ask(name, *rows):
    return asking.ask(user=known(name), hand_ids=[row.pk for row in rows])


def test_a_review_is_queued_after_the_commit_and_keeps_the_engines_facts(
    felt, sent, django_capture_on_commit_callbacks
):
    row = ada_folds_a_royal_flush(felt("Ada", "Ben"))
    assert not Review.objects.exists()
    with django_capture_on_commit_callbacks(execute=True):
        assert ask("Ada", row) == asking.Asked(queued=1, left_out=0)
        assert not sent.called
    assert sent.call_count == 1 and Review.objects.get().state == "waiting"

    tasks.work_out()
    review = Review.objects.get()
    verdicts = coach.review(stored.load(row.record), review.index)
    assert review.verdicts == json.loads(json.dumps({n: dump(it) for n, it in verdicts.items()}))
    assert (review.state, review.decisions) == ("done", 5)
    fold = review.marked.get(action=max(verdicts))
    assert (fold.mark, fold.loss) == ("blunder", verdicts[fold.action].loss)
    assert review.marked.count() == review.mistakes + review.blunders

    tasks.work_out()
    assert sent.call_count == 2, "With nothing waiting, no more is queued."


def test_only_ones_own_finished_hands_are_reviewed(felt):
    table = felt("Ada", "Ben")
    row = fold_a_hand(table)
    assert ask("Cy", row).queued == 0
    table.deal()
    table.act(table.to_act, "raise", 1000)
    table.act(table.to_act, "raise", table.view(table.to_act).legal.raise_to[1])
    table.act(table.to_act, "call")
    while table.live.under_way:
        assert asking.sitting(known("Ada"), table.id).count() == 1
        assert asking.ask(user=known("Ada"), hand_ids=[row.pk + 1]).queued == 0
        table.fire()
    assert ask_for_sitting("Ada", table.id).queued == 2


def test_the_limit_takes_the_newest_hands_and_then_refuses_for_that_person_alone(felt, time):
    table = felt("Ada", "Ben")
    rows = [fold_a_hand(table) for _ in range(3)]
    REVIEWS.count(str(known("Ada").pk), REVIEWS.limit - 2)
    assert ask("Ada", *rows) == asking.Asked(queued=2, left_out=1)
    assert {review.hand for review in Review.objects.all()} == set(rows[1:])
    assert ask("Ada", rows[2]) == asking.Asked(0, 0), "What has been asked for is free."
    with pytest.raises(RateLimited, match=f"at most {REVIEWS.limit} of your hands in an hour. Try again in"):
        ask("Ada", *rows)
    assert ask("Ben", *rows).queued == 3
    time.jump(3600)
    assert ask("Ada", *rows).queued == 1


def test_sittings_take_turns_and_a_single_or_watched_hand_goes_first(felt, time):
    table = felt("Ada", "Ben", "Cy")
    rows = [fold_a_hand(table) for _ in range(3)]
    for name, wanted in (("Ada", rows), ("Ben", rows), ("Cy", rows[:1])):
        ask(name, *wanted)
        time.jump(1)
    asking.hurry(user=known("Ben"), hand_id=rows[0].pk)
    order = []
    while reviewing.review_next():
        order.append(Review.objects.filter(state="done").exclude(pk__in=[it.pk for it in order]).get())
    assert [it.user.name for it in order] == ["Ben", "Cy", "Ada", "Ben", "Ada", "Ben", "Ada"]


def test_a_hand_on_which_the_coach_fails_is_given_up_until_its_next_version(felt, caplog):
    row = fold_a_hand(felt("Ada", "Ben"))
    with patch.object(reviewing, "review", side_effect=ZeroDivisionError) as failing:
        assert reviewed("Ada", row).state == reviewed("Ada", row).state == "failed"
    assert failing.call_count == 1 and "The coach failed" in caplog.text
    Review.objects.update(version=0)
    assert reviewed("Ada", row).state == "done"


@pytest.mark.parametrize(
    ("deaths", "state"), [(reviewing.MAX_TRIES - 1, "done"), (reviewing.MAX_TRIES, "failed")]
)
def test_a_review_whose_worker_dies_is_taken_again_but_not_for_ever(felt, time, deaths, state):
    ask("Ada", fold_a_hand(felt("Ada", "Ben")))
    for _ in range(deaths):
        with patch.object(reviewing, "review", side_effect=SystemExit), pytest.raises(SystemExit):
            reviewing.review_next()
        assert not reviewing.review_next(), "For all that another worker knows, it is being worked out."
        time.jump(reviewing.LEASE.total_seconds() + 1)
    work_out_all()
    assert Review.objects.get().state == state


def test_a_later_coach_keeps_the_rows_of_what_it_still_marks(felt):
    row = ada_folds_a_royal_flush(felt("Ada", "Ben"))
    review = reviewed("Ada", row)
    marked = set(review.marked.values_list("pk", flat=True))
    Review.objects.update(version=0)
    assert reviewed("Ada", row).version == review.version
    assert marked and set(review.marked.values_list("pk", flat=True)) == marked

    Review.objects.update(version=0)
    verdicts = coach.review(stored.load(row.record), review.index)
    lenient = {action: replace(it, mark=None, leak=None) for action, it in verdicts.items()}
    with patch.object(reviewing, "review", return_value=lenient):
        assert reviewed("Ada", row).blunders == 0
    assert not MarkedDecision.objects.exists()


def test_a_move_that_the_clock_made_is_not_judged(felt):
    table = felt("Ada", "Ben")
    table.deal("As 7d Ah 2c", button="Ben")
    table.act("Ben", "raise", 60)
    while table.live.under_way:
        table.fire()
    review = reviewed("Ada", last_hand())
    assert (review.state, review.verdicts, review.blunders) == ("done", {}, 0)


def test_reviews_are_in_their_players_download_and_go_with_the_account(felt):
    row = ada_folds_a_royal_flush(felt("Ada", "Ben"))
    review = reviewed("Ada", row)
    own, other = (json.loads("".join(download.own_data(known(name))))["reviews"] for name in ("Ada", "Ben"))
    assert [(it["hand"], it["verdicts"]) for it in own] == [(row.pk, review.verdicts)] and other == []
    bens = reviewed("Ben", row)
    erasure.erase(known("Ada"))
    assert list(Review.objects.all()) == [bens]
    assert not MarkedDecision.objects.exclude(review=bens).exists()


def test_an_account_deleted_while_its_hand_is_reviewed_gets_no_rows(felt):
    ask("Ada", ada_folds_a_royal_flush(felt("Ada", "Ben")))

    def interrupted(*args, **kwargs):
        erasure.erase(known("Ada"))
        return coach.review(*args, **kwargs)

    with patch.object(reviewing, "review", interrupted):
        assert reviewing.review_next()
    assert not Review.objects.exists() and not MarkedDecision.objects.exists()


def test_a_tournament_is_one_sitting_and_the_coach_is_told_that_it_is_one(committed_db, time):
    event = Event.scheduled(time=time, players=3).start()
    table_id = event.felt_of("P1").id
    event.showdown("P1", "P3")
    event.showdown("P1", "P2")
    cash = fold_a_hand(Felt.opened("P1", "P2", time=time))
    with patch.object(reviewing, "review", wraps=coach.review) as spy:
        assert ask_for_sitting("P1", table_id).queued == 2
        work_out_all()
        reviewed("P1", cash)
    assert [call.kwargs["is_tournament"] for call in spy.call_args_list] == [True, True, False]
