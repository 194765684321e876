"""The coach in the replayer and in the list of hands."""

import re
from unittest.mock import patch

import pytest
from django.utils.html import escape

from accounts.plumbing.rate_limits import REVIEWS
from engine.coach.verdict import load
from engine.notation import stored
from engine.view import view
from tables.coach import asking, reviewing, tasks
from tables.models import Review
from tests.support.vocabulary import known
from tests.tables.coach.reviewed import ada_folds_a_royal_flush, reviewed, work_out_all
from tests.tables.history.playing import (
    GAMES,
    IN_THE_QUICK_PASS,
    browser_of,
    cards_in_page,
    fold_a_hand,
    last_hand,
    play_at_random,
    share,
    text_at,
    words_of,
)

HTMX = {"HX-Request": "true"}


def cards_of(html):
    """The words of each decision's card."""
    return [words_of(it) for it in re.findall(r'<article class="decision.*?</article>', html, re.S)]


def test_the_replayer_asks_waits_and_shows_each_decision(felt):
    row, ada = ada_folds_a_royal_flush(felt("Ada", "Ben")), browser_of("Ada")
    path = f"/hands/{row.pk}/review/"
    assert f'hx-post="{path}"' in text_at(ada, f"/hands/{row.pk}/") and not Review.objects.exists()
    assert "Reviewing…" in ada.post(path, headers=HTMX).text
    assert ada.get(path, headers=HTMX).status_code == 204
    work_out_all()

    update, page = ada.get(path, headers=HTMX).text, text_at(ada, f"/hands/{row.pk}/")
    assert cards_of(update) == cards_of(page) and len(cards_of(page)) == 5
    fold = load(max(Review.objects.get().verdicts.items(), key=lambda item: int(item[0]))[1])
    card = cards_of(page)[-1]
    assert card.startswith("Blunder River You: Fold") and escape(fold.why) in card
    assert f"Win chance 100% Price {round(100 * fold.price)}% Best found" in card
    assert re.search(rf"Cost ≈{round(20 * fold.loss):,} \([\d.]+ BB\)", card)
    assert "These are estimates" in page and "1 blunder" in page and escape(fold.leak.tip) in page
    puzzle = re.findall(r'href="([^"]*)">Try it as a puzzle', page)[-1]
    assert ada.get(puzzle).status_code == 200


def test_a_waiting_page_sends_a_lost_task_again_but_not_at_every_poll(
    felt, sent, monkeypatch, django_capture_on_commit_callbacks
):
    row, ada = fold_a_hand(felt("Ada", "Ben")), browser_of("Ada")
    asking.ask(user=known("Ada"), hand_ids=[row.pk])
    monkeypatch.setattr(tasks, "_reminded_at", -tasks.REMINDER_SECONDS)
    with django_capture_on_commit_callbacks(execute=True):
        for _ in range(3):
            ada.get(f"/hands/{row.pk}/review/", headers=HTMX)
    assert sent.call_count == 1


def test_nobody_else_sees_a_review(felt):
    row = ada_folds_a_royal_flush(felt("Ada", "Ben"))
    reviewed("Ada", row)
    ada, ben = browser_of("Ada"), browser_of("Ben")
    link = share(ada, row)
    pages = [text_at(client, link) for client in (ada, ben, browser_of(""))]
    pages += [text_at(ben, f"/hands/{row.pk}/"), text_at(ben, "/hands/"), text_at(ada, f"{link}export.phh")]
    pages += [ben.get(f"/hands/{row.pk}/review/", headers=HTMX).text]
    pages += [ben.get("/hands/reviews/", {"hands": row.pk}, headers=HTMX).text]
    assert not any("blunder" in page.lower() for page in pages)
    assert "1 blunder" in text_at(ada, "/hands/")


@pytest.mark.exhaustive(but=IN_THE_QUICK_PASS)
@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_reviewed_and_tells_only_the_players_own_cards(felt, game):
    play_at_random(felt("Ada", "Ben", "Cy", game=GAMES[game]), 1)
    row, shown = last_hand(), 0
    for name in ("Ada", "Ben"):
        review = reviewed(name, row)
        update = browser_of(name).get(f"/hands/{row.pk}/review/", headers=HTMX).text
        assert review.state == "done" and len(cards_of(update)) == review.decisions
        seen = view(stored.load(row.record).replay(), review.index)
        assert cards_in_page(" ".join(cards_of(update))) <= {*seen.cards, *seen.discards}
        shown += review.decisions
    assert shown


def test_an_older_review_stays_until_it_is_asked_for_again(felt):
    row, ada = ada_folds_a_royal_flush(felt("Ada", "Ben")), browser_of("Ada")
    reviewed("Ada", row)
    assert "Review it again" not in text_at(ada, f"/hands/{row.pk}/")
    Review.objects.update(version=0)
    page = text_at(ada, f"/hands/{row.pk}/")
    assert "Review it again" in page and len(cards_of(page)) == 5
    Review.objects.update(verdicts={"2": {"reason": "of long ago"}})
    page = text_at(ada, f"/hands/{row.pk}/")
    assert not cards_of(page) and f'hx-post="/hands/{row.pk}/review/"' in page


def test_a_failure_and_the_limit_are_told(felt):
    table, ada = felt("Ada", "Ben"), browser_of("Ada")
    first, second = fold_a_hand(table), fold_a_hand(table)
    with patch.object(reviewing, "review", side_effect=ZeroDivisionError):
        reviewed("Ada", first)
    assert "The coach could not work this hand out" in text_at(ada, f"/hands/{first.pk}/")
    assert "It could not work out 1 hand." in text_at(ada, "/hands/")
    REVIEWS.count(str(known("Ada").pk), REVIEWS.limit)
    refusal = ada.post(f"/hands/{second.pk}/review/", headers=HTMX)
    assert refusal.status_code == 429 and "The coach reviews at most" in refusal.text


def test_the_list_asks_for_its_page_and_ignores_what_is_no_hand_of_ones_own(felt):
    table, ada = felt("Ada", "Ben"), browser_of("Ada")
    rows = [fold_a_hand(table), fold_a_hand(table), fold_a_hand(felt("Cy", "Di"))]
    assert "Review 2 hands" in text_at(ada, "/hands/")
    fields = {"hands": ",".join([*(str(row.pk) for row in rows), "", "x", "²", "9" * 30])}
    assert "Reviewed: 0 of 2" in ada.post("/hands/reviews/", fields, headers=HTMX).text
    reviewing.review_next()
    update = ada.get("/hands/reviews/", fields, headers=HTMX).text
    assert "Reviewed: 1 of 2" in update and "hx-trigger" in update
    work_out_all()
    update = ada.get("/hands/reviews/", fields, headers=HTMX).text
    assert "Reviewed: 2 of 2" in update and "hx-trigger" not in update
    assert ada.post(f"/hands/{'9' * 30}/review/").status_code == 404


def test_the_tables_link_leads_to_the_review_of_the_last_finished_hand(felt):
    table = felt("Ada", "Ben")
    row = fold_a_hand(table)
    table.deal()
    response = browser_of("Ada").get(f"/t/{table.table.code}/previous/?review=1")
    assert response["Location"] == f"/hands/{row.pk}/#review"
