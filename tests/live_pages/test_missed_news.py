"""A table's page that has just been loaded is told to fetch its notices and chat only if it may have missed any."""

from datetime import timedelta

import pytest

from accounts import clock
from tables.models import ChatMessage, SeatNotice
from tables.sockets.missed_news import may_have_missed
from tests.safety.raw import open_socket
from tests.support.vocabulary import Felt, known
from tests.tournaments.event import Event


def has_news(name, table):
    return may_have_missed(name and known(name), table_id=table.pk, code=table.code, connected_at=clock.now())


def test_only_recent_chat_is_news(felt):
    table = felt("Ada").table
    ChatMessage.objects.create(
        table=table, author=known("Ada"), text="Old", sent_at=clock.now() - timedelta(minutes=2)
    )
    assert not has_news("Ada", table) and not has_news(None, table)
    ChatMessage.objects.create(table=table, author=known("Ada"), text="New")
    assert has_news(None, table)


@pytest.mark.light
def test_a_tournament_seat_is_news_only_at_another_table(committed_db, time):
    one, other = Event.scheduled(time=time, players=6).start().felts
    assert not has_news(one.dealt_in[0], one.table) and has_news(one.dealt_in[0], other.table)


@pytest.mark.once
@pytest.mark.exhaustive
def test_a_fresh_page_with_no_news_hears_only_the_keep_alive(site):
    table = Felt.opened("Ada").table
    SeatNotice.objects.create(table=table, user=known("Ben"), kind=SeatNotice.Kind.values[0])
    site.serve()

    def first_word(name, query):
        with open_socket(site.port, f"/ws/t/{table.code}/?{query}", known(name)) as wire:
            assert 'id="felt"' in wire.recv(30)
            return next(text for text in iter(lambda: wire.recv(30), None) if text.startswith("<!--"))

    assert first_word("Cy", "fresh=1") == "<!--beat-->"
    assert first_word("Cy", "") == first_word("Ben", "fresh=1") == "<!--noticed-->"
