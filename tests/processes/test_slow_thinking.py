"""Bots and reviews that think for ever take nothing from the timers, on a real worker."""

import sys
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from django.urls import reverse

from engine.bots.styles import Style
from tables.models import Review, Table
from tests.support.programs import eventually, run
from tests.support.site import ROOT, procfile
from tests.support.slow_thinking import Gate
from tests.support.vocabulary import Felt, known, session_of

SLOWLY = ("-m", "tests.support.slow_thinking")
MORE_THAN_ALL_THREADS = 10


@pytest.fixture(params=["serve", pytest.param("procfile", marks=pytest.mark.postgresql)])
def start(request, site, settings):
    # This process's wake-ups would reach no worker.
    settings.QUEUES_WAKE_UPS = False
    site.environment["FIFTHSTREET_PACE"] = "0.02"

    def serve():
        site.start(*SLOWLY, "manage.py", "serve", "--port", site.port, port=site.port)

    def separately():
        # With so few, a thinker who kept a connection would starve the timers.
        site.environment["FIFTHSTREET_DATABASE_CONNECTIONS"] = "2"
        site.start(*SLOWLY, *procfile("worker"))
        site.start(*procfile("beat"))
        site.start(*procfile("web", site.port), port=site.port)

    if request.param == "procfile":
        site.environment["REDIS_URL"] = request.getfixturevalue("redis_url")
    yield serve if request.param == "serve" else separately
    # Before its Redis goes.
    site.stop()


def waiting_for_an_expert(name):
    felt = Felt.opened(name, bots=[Style.EXPERT], turn_seconds=600)
    felt.deal(button=next(seat.name for seat in felt.live.seats if seat.is_bot))
    assert felt.table.due_for == Table.Due.BOT
    return felt


def test_turns_run_out_and_hands_are_dealt_while_every_expert_thinks(start, site, tmp_path):
    (experts := Gate(tmp_path, "experts")).shut()
    stuck = [waiting_for_an_expert(f"P{number}") for number in range(MORE_THAN_ALL_THREADS)]
    decisions = [felt.live.current.decision for felt in stuck]
    start()
    eventually(lambda: experts.held == 2)

    # Only the sweep can find this table, whose first hand then ends by a timeout.
    people = Felt.opened("Ada", "Ben", turn_seconds=1)
    eventually(lambda: people.table.hand_number >= 2)
    assert [felt.live.current.decision for felt in stuck] == decisions and experts.held == 2

    experts.open()
    for felt, decision in zip(stuck, decisions, strict=True):
        eventually(lambda: felt.live.current.decision != decision)  # noqa: B023


def ask_for_a_review(site, user, hand):
    """Through the site, since this process cannot reach the queue inside `serve`."""
    token = "a" * 32
    headers = {"Cookie": f"sessionid={session_of(user)}; csrftoken={token}", "X-CSRFToken": token}
    request = Request(
        site.url + reverse("review_hand", args=[hand.pk]), b"", headers | {"HX-Request": "true"}
    )
    build_opener(ProxyHandler({})).open(request).close()


def test_bots_move_and_turns_run_out_while_reviews_wait(start, site, tmp_path):
    (reviews := Gate(tmp_path, "reviews")).shut()
    played = Felt.opened("Ada", "Ben")
    for _ in range(MORE_THAN_ALL_THREADS):
        played.deal()
        played.fold_round()
    played.host("pause on")
    start()
    for hand in played.table.hands.all():
        ask_for_a_review(site, known("Ada"), hand)
    eventually(lambda: reviews.held)

    felt, people = waiting_for_an_expert("Cy"), Felt.opened("Dee", "Eve", turn_seconds=1)
    eventually(lambda: felt.table.due_for != Table.Due.BOT and people.table.hand_number >= 2)
    assert reviews.held == 1 and not Review.objects.filter(state=Review.State.DONE).exists()

    reviews.open()
    eventually(lambda: Review.objects.filter(state=Review.State.DONE).count() == MORE_THAN_ALL_THREADS)


@pytest.mark.once
def test_a_thought_that_dies_with_its_process_is_had_again(site, tmp_path):
    (experts := Gate(tmp_path, "experts")).shut()
    felt = waiting_for_an_expert("Ada")
    decision = felt.live.current.decision
    site.start(*SLOWLY, "manage.py", "serve", "--port", site.port, port=site.port)
    eventually(lambda: experts.held)
    site.stop()
    assert felt.live.current.decision == decision
    site.serve()
    eventually(lambda: felt.live.current.decision != decision)


@pytest.mark.skipif(sys.platform != "linux", reason="It counts threads in /proc.")
def test_blas_starts_no_threads_behind_any_entry_point():
    script = (
        "import daphne.cli, celery.bin.celery, config, numpy, os; "
        "numpy.ones((300, 300)) @ numpy.ones((300, 300)); print(len(os.listdir('/proc/self/task')))"
    )
    assert run(sys.executable, "-c", script, cwd=ROOT, env={}).strip() == "1"
