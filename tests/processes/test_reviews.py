"""Reviews on a real worker, in both ways of running."""

from urllib.request import Request, urlopen

import pytest
from django.conf import settings

from tables.models import Review
from tests.support.programs import eventually
from tests.support.site import procfile
from tests.support.vocabulary import Felt, known, session_of
from tests.tables.coach.reviewed import ada_folds_a_royal_flush, ask_for_sitting
from tests.tables.history.playing import close, fold_a_hand


@pytest.mark.parametrize("way", ["serve", pytest.param("procfile", marks=pytest.mark.postgresql)])
def test_a_waiting_page_gets_the_reviews_whose_task_was_lost(request, site, time, way):
    table = Felt.opened("Ada", "Ben", time=time)
    row = ada_folds_a_royal_flush(table)
    fold_a_hand(table)
    close(table)
    # This process's task reaches no worker.
    assert ask_for_sitting("Ada", table.id).queued == 2
    if way == "serve":
        site.serve()
    else:
        site.environment["REDIS_URL"] = request.getfixturevalue("redis_url")
        site.start(*procfile("worker"))
        site.start(*procfile("web", site.port), port=site.port)
    headers = {"Cookie": f"{settings.SESSION_COOKIE_NAME}={session_of(known('Ada'))}", "HX-Request": "true"}

    def poll():
        with urlopen(Request(f"{site.url}/hands/{row.pk}/review/", headers=headers)) as response:
            return response.read().decode()

    eventually(lambda: "Blunder" in poll(), 60)
    eventually(lambda: Review.objects.filter(state="done", tries=1).count() == 2, 30)
    # Before Redis goes.
    site.stop()
