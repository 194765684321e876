"""What an action, the sweeps and the lists cost on a site with a long past, and on one a tenth of its size.

    [TEST_DATABASE=postgresql] python -m tests.bench.scale [--hands N]

The site and the count of work are those of tests.bench.history. The last line is JSON.
"""

import sys
from argparse import ArgumentParser
from functools import partial
from statistics import median
from unittest.mock import patch

# It sets Django up.
from tests.bench import history

# isort: split
from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.test import override_settings
from django.test.utils import CaptureQueriesContext

from accounts import clock
from accounts.models import Transfer
from tables import tasks
from tables.play import heartbeat, moves, presence
from tests.bench import history_site
from tests.bench.verdict import conclude
from tests.support.vocabulary import Felt, Time, client_of, known
from tournaments import tasks as tournament_tasks

PAGES = ("/", "/tournaments/", "/account/credits/", "/account/friends/", "/notices/")


def ledger(had, hands):
    """A transfer for every five hands, and an end to each tournament."""
    made = Transfer(amount=1, reason="buy-in", source_balance=0, target_balance=0)
    wallet = f"{history_site.REGULAR} + 1 + i / 4"
    rows = history_site._series(had // 5, hands // 5 - 8)
    history_site._copy(made, rows, key="'made up ' || i", source_id=wallet, target_id=f"{wallet} + 1")
    history_site.sql("UPDATE tournaments_tournament SET ended_at = started_at")
    if history.ON_POSTGRESQL:
        history_site.sql("VACUUM ANALYZE accounts_transfer, tournaments_tournament")


def undone(step):
    def run():
        with transaction.atomic():
            step()
            transaction.set_rollback(True)

    return run


def pages_touched(step):
    with CaptureQueriesContext(connection) as queries:
        step()
    total = 0
    for sql in [query["sql"] for query in queries if query["sql"].startswith(("SELECT", "UPDATE"))]:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(f"EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) {sql}")
            plan = cursor.fetchone()[0][0]["Plan"]
            transaction.set_rollback(True)
        total += plan["Shared Hit Blocks"] + plan["Shared Read Blocks"]
    return total


def cost(step):
    times = []
    for _ in range(7):
        began = history.cpu_seconds()
        step()
        times.append(history.cpu_seconds() - began)
    work = pages_touched if history.ON_POSTGRESQL else history.instructions
    return {"ms": round(1000 * median(times), 1), "work": work(step)}


def evening():
    """The costs with twenty public tables open, which are then taken away again."""
    time = Time()
    with transaction.atomic(), clock.replaced_by(lambda: time.now), patch("accounts.plumbing.wake_ups.send"):
        for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
            history_site.sql(statement)
        felts = [
            Felt.opened(*(f"N{t}-{s}" for s in range(6)), time=time, is_private=False) for t in range(20)
        ]
        for felt in felts:
            felt.deal()
        tournament_tasks.sweep()
        if history.ON_POSTGRESQL:
            # As autovacuum would have by now. Otherwise the planner believes that nobody is seated.
            history_site.sql("ANALYZE tables_seat, tables_table")
        felt, player = felts[0], known(felts[0].to_act)
        client, call = (
            client_of(player),
            {"decision": felt.live.current.decision, "choice": moves.Choice("call")},
        )

        def get(path):
            assert client.get(path).status_code == 200, path

        steps = {
            "an action": undone(lambda: moves.act(table_id=felt.id, user_id=player.pk, **call)),
            "the tables' sweep": undone(tasks.sweep),
            "the tournaments' sweep": undone(tournament_tasks.sweep),
            "renewing a lease": undone(lambda: presence.renew({(felt.id, player.pk)})),
            "a table's page": partial(get, felt.table.get_absolute_url()),
            **{path: partial(get, path) for path in PAGES},
        }
        # While the site counts as down, the sweeps look at nothing.
        assert heartbeat.is_up()
        costs = {name: cost(step) for name, step in steps.items()}
        transaction.set_rollback(True)
    return costs


@override_settings(QUEUES_WAKE_UPS=False)
def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=1_000_000, help="a multiple of 50,000")
    hands, sizes = parser.parse_args().hands, []
    if hands < 1 or hands % 50_000:
        parser.error("--hands must be a multiple of 50,000.")
    with history.scratch_database():
        history_site.prepare()
        for had, size in ((0, hands // 10), (hands // 10, hands)):
            print(f"Writing {size:,} hands…", file=sys.stderr)
            history_site.grow(had, size, uncounted=0)
            ledger(had, size)
            sizes.append(evening())
    small, large = sizes
    print(f"{'':26}{'ms':>8}{'ms ×10':>8}{'work':>9}{'work ×10':>10}")
    for name, less in small.items():
        print(f"{name:26}{less['ms']:8}{large[name]['ms']:8}{less['work']:9}{large[name]['work']:10}")
    grown = [name for name in small if large[name]["work"] > history.MAX_GROWTH * small[name]["work"]]
    idle = [name for name in small if not all(size[name]["work"] for size in sizes)]
    return conclude(
        {"database": connection.vendor, "hands": hands, "grown": grown, "small": small, "large": large},
        {"work grew with the site": grown, **{f"{name} did no work": True for name in idle}},
    )


if __name__ == "__main__":
    sys.exit(main())
