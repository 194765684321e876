import pytest
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from tables.history import tasks
from tables.models import HandPlayer, StoredHand
from tests.support.vocabulary import Felt
from tests.tables.history.playing import browser_of, listed_ids, play_at_random, regulars, text_at, words_of


@pytest.mark.exhaustive
def test_hands_stored_before_the_history_open_replay_and_count(committed_db, time):
    """Going back drops everything that the history added, and leaves the hands as they were once stored."""
    regulars("Ada", "Ben")
    for game in ("holdem", "naiko", "follow-the-queen"):
        play_at_random(
            table := Felt.opened("Ada", "Ben", game=game, buy_in=300, is_private=False, time=time), 2
        )
    path = f"/t/{table.table.code}/previous/"
    MigrationExecutor(connection).migrate([("tables", "0007_chat_and_invites")])
    assert "tables_uncountedhand" not in connection.introspection.table_names()
    call_command("migrate", verbosity=0)
    tasks.count()

    ada, ids = browser_of("Ada"), list(StoredHand.objects.order_by("-pk").values_list("pk", flat=True))
    assert listed_ids(text_at(ada, "/hands/")) == ids and len(ids) == 6
    for pk in ids:
        assert 'data-street="Result"' in text_at(ada, f"/hands/{pk}/")
    net = sum(HandPlayer.objects.filter(user__name="Ada").values_list("net", flat=True))
    figures = f" 6 {net:+,} ".replace("-", "−")
    assert f"All games{figures}" in words_of(text_at(ada, "/profile/"))
    assert f"Ada you{figures}" in words_of(text_at(ada, "/leaderboards/", period="all"))
    assert "only to those who played it" in text_at(browser_of(None), path)

    for change in (lambda: StoredHand.objects.update(number=0), lambda: HandPlayer.objects.update(net=0)):
        with pytest.raises(DatabaseError, match="append-only"), transaction.atomic():
            change()
    for name in ("tables_handplayer", "tables_storedhand"):
        with (
            pytest.raises(DatabaseError, match="append-only"),
            transaction.atomic(),
            connection.cursor() as cursor,
        ):
            cursor.execute(f"DELETE FROM {name}")
