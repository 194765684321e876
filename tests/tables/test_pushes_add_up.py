"""Whatever happens at a table, a page that has taken every push shows what one that is drawn afresh would."""

from collections import Counter
from contextlib import suppress
from random import Random
from unittest.mock import patch

import pytest
from django.utils import translation

from accounts.models import User
from accounts.plumbing import broadcast
from accounts.refusal import Refused
from engine.games import STANDARD
from tables.models import Table
from tables.pushing import changes
from tables.pushing.whole import whole_tables
from tests.support.sizes import sized
from tests.support.vocabulary import Felt, known, person
from tests.tables import test_random_evenings as evenings
from tests.tables.page import Page
from tests.tournaments.random_walk import WEIGHTS, Walk
from tournaments.rehearsal.seeding import drawing_from

LANGUAGES = ("en", "el", "es")
PUSHED_STEPS = [step for step in WEIGHTS if step != "break_a_table"]
"""That one writes the table's row, and leaves its version."""

pytestmark = pytest.mark.once


class Readers:
    """The open pages of one table, each of which follows it as its socket would."""

    def __init__(self, table_id, names):
        self.table_id, self.pages, self.seen = table_id, {}, Counter()
        self.languages = {known(name).pk: LANGUAGES[n % 3] for n, name in enumerate(names)}
        self.catch_up()

    def wholes(self):
        found = {}
        for language in LANGUAGES:
            with translation.override(language):
                users = [user for user, read in self.languages.items() if read == language]
                found |= whole_tables(self.table_id, users, will_follow=True)
        return found

    def hear(self, message):
        if message["type"] != "push" or message["group"] != broadcast.table_group(self.table_id):
            return
        for user, (whole, version, page) in list(self.pages.items()):
            may_watch = message["audience"] is None or user in message["audience"]
            wishes = {"viewer": str(whole.viewer), "may_watch": may_watch, "is_manager": whole.is_manager}
            html = changes.html_for(message, language=self.languages[user], **wishes)
            is_next = (message["version"], may_watch) == (version + 1, whole.may_watch)
            if html is None or user in message["redraw"] or not is_next:
                del self.pages[user]
            else:
                page.take(html)
                self.pages[user] = whole, version + 1, page
                self.seen.update(["pushes", *(word for word in ("data-at", "data-gone") if word in html)])

    def catch_up(self):
        for user, whole in self.wholes().items():
            afresh = Page(whole.html)
            _, version, page = self.pages.get(user, (None, None, None))
            if version != whole.version:
                self.pages[user] = whole, whole.version, afresh
                continue
            shown = page.shown()
            for name, html in afresh.shown().items():
                # One who may not watch is sent nothing public after these two.
                assert shown[name] == html or (name in ("terms", "game") and not whole.may_watch)
            lines = iter(page.log)
            assert all(line in lines for line in afresh.log)
            self.seen["comparisons"] += 1


@pytest.fixture
def listening():
    audience = []

    def send(group, message):
        for readers in audience:
            readers.hear(message | {"group": group})

    with patch.object(broadcast, "send", send):
        yield audience


def something_happens(table, generator, names):
    roll, due_for = generator.random(), table.table.due_for
    if roll < 0.04:
        evenings.host_acts(table, generator)
    elif roll < 0.05:
        table.host(f"spectators {generator.choice(['on', 'on', 'off'])}")
    elif roll < 0.15:
        evenings.somebody_acts(table, generator, names)
    elif roll < 0.2 or due_for in ("", Table.Due.CLOSING):
        evenings.get_everybody_ready(table)
    elif roll < 0.95 and due_for in Table.ENDS_OF_TURN:
        quietly = generator.random() < 0.6 and due_for != Table.Due.CHOICE
        table.check_or_call() if quietly else evenings.decide(table, generator)
        use_a_power(table, generator)
    else:
        table.fire()


def use_a_power(table, generator):
    live = table.live
    if live.under_way and live.game.has_powers and (name := table.to_act):
        word = generator.choice(["peek", "swap", "anchor", "shield"])
        table.act(name, word, generator.choice(live.seats).position * (word == "anchor"))


@pytest.mark.parametrize("seed", range(len(STANDARD)))
@pytest.mark.exhaustive(but=["1", "5"])
def test_at_a_cash_table(committed_db, time, settings, listening, seed):
    settings.STARTING_CREDITS = 100_000
    generator = Random(seed)
    names = evenings.NAMES[: generator.randint(4, 7)]
    table = Felt.opened(
        *names[:-1], time=time, game=list(STANDARD)[seed], size=len(names) - 1, buy_in=300, min_buy_in=60
    )
    listening.append(readers := Readers(table.id, [*names, "Watcher"]))
    for _ in range(sized(150, brief=80)):
        # As when another process has made the changes so far.
        if generator.random() < 0.05:
            changes._pushed.clear()
        with suppress(Refused):
            something_happens(table, generator, names)
        readers.catch_up()
    assert min(readers.seen[each] for each in ("pushes", "comparisons", "data-at", "data-gone")) > 50


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.exhaustive(but=["0"])
def test_at_a_tournaments_table(committed_db, time, listening, seed):
    # One who has no avatar of their own may be given another, which no push tells of.
    for number in range(1, 11):
        person(f"P{number}", avatar="whale")
    with drawing_from(Random(seed)):
        walk = Walk(Random(seed), time)
        listening.append(readers := Readers(walk.event.felts[0].id, [*walk.names[:5], "Watcher"]))
        for _ in range(sized(100, brief=50)):
            walk.step(PUSHED_STEPS)
            readers.catch_up()
    assert readers.seen["data-at"]


def test_a_chair_is_sent_whole_until_this_process_knows_that_the_page_has_its_name(
    committed_db, time, listening
):
    table = Felt.opened("Ada", "Ben", time=time)
    listening.append(readers := Readers(table.id, ["Watcher"]))
    User.objects.filter(name="Ben").update(name="Benedict")
    changes._pushed.clear()
    table.deal()
    readers.catch_up()
    assert readers.seen["comparisons"] == 1
    assert "Benedict" in readers.pages[known("Watcher").pk][2].shown()["chair-1"]
