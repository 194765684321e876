"""Long lists come in pages: the console's tables, the standings and the log."""

import re

import pytest
from django.test import Client

from tests.support.vocabulary import client_of
from tests.tournaments.event import director, user
from tournaments.running import directing

pytestmark = pytest.mark.light


@pytest.fixture
def large(event):
    friday = event(most_players=100, table_size=4).add_bots(60)
    friday.register("Zoë")
    return friday


def tables_in(text):
    return [int(number) for number in re.findall(r'<div id="table-(\d+)"', text)]


def test_the_console_pages_its_tables_and_finds_a_player_or_a_number(large):
    large.start()
    dee, path = client_of(director()), f"{large.row.get_absolute_url()}console/"
    assert tables_in(dee.get(path).text) == list(range(1, 13))
    second = dee.get(f"{path}?tables=2&page=2").text
    assert tables_in(second) == [13, 14, 15, 16] and "51–61 of 61" in second
    assert "?page=2&amp;tables=1#floor" in second and "?tables=2&amp;page=1#standings" in second
    assert tables_in(dee.get(f"{path}?name=zoe").text) == [large.entry("Zoë").seat.table.in_tournament.number]
    assert 16 in tables_in(dee.get(f"{path}?name=16").text)
    assert tables_in(dee.get(f"{path}?tables=-1&page=%00").text) == list(range(1, 13))


def test_a_step_leads_back_to_the_same_page_and_search(large):
    dee, path = client_of(director()), f"{large.row.get_absolute_url()}console/"
    action = re.search(r'action="([^"]*/announce/[^"]*)"', dee.get(f"{path}?name=o+e&page=2&x=1").text)[1]
    assert dee.post(action.replace("&amp;", "&"), {"text": "Hello"}).url == f"{path}?name=o+e&page=2"


def test_an_entrant_is_led_to_their_own_row(large):
    zoe, path, pk = client_of(user("Zoë")), large.row.get_absolute_url(), large.entry("Zoë").pk
    assert f'href="?page=own#entry-{pk}"' in zoe.get(path).text and "Find me" not in Client().get(path).text
    assert f'<tr id="entry-{pk}" class="you' in zoe.get(f"{path}?page=own").text
    assert "1–50 of 61" in Client().get(f"{path}?page=own").text


def test_the_page_has_the_latest_of_the_log_and_leads_to_the_rest(event):
    friday = event(players=2)
    for number in range(21):
        friday.direct(directing.announce, text=f"News {number}.")
    page = Client().get(path := friday.row.get_absolute_url()).text
    assert "News 1." in page and "News 0." not in page and f'href="{path}log/"' in page
    assert "News 0." in Client().get(f"{path}log/?page=7").text
