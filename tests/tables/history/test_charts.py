"""A cash table's charts, and rates that wait for enough play."""

import re

import pytest
from django.utils import translation

from tables.history import rates, table_chart
from tables.history.line_chart import Line, line_chart
from tables.history.rates import Rate
from tables.results import results_of
from tests.support.vocabulary import known
from tests.tables.history.playing import browser_of, fold_a_hand, play_at_random, text_at, words_of


def lines_of(felt, reader="Ada"):
    chart = table_chart.net_chart(felt.table, results_of(felt.table), known(reader).pk)
    return {each.line.name: each.line for each in chart.lines}


def test_each_line_runs_from_nothing_to_the_players_net(felt):
    table = felt("Ada", "Ben", "Cy")
    play_at_random(table, 5)
    lines = lines_of(table)
    for result in results_of(table.table):
        assert (lines[result.name].points[0], lines[result.name].points[-1][1]) == ((0, 0), result.net)
    assert [name for name, line in lines.items() if line.is_own] == ["Ada"]


def test_a_long_game_is_drawn_from_its_latest_hands_in_a_few_points(
    felt, monkeypatch, django_assert_num_queries
):
    table = felt("Ada", "Ben", "Cy")
    for _ in range(10):
        fold_a_hand(table)
    whole = dict(lines_of(table)["Ada"].points)
    monkeypatch.setattr(table_chart, "MAX_HANDS", 8)
    monkeypatch.setattr(table_chart, "MAX_STRETCHES", 3)
    assert lines_of(table)["Ada"].points == [(hand, whole[hand]) for hand in (2, 5, 8, 10)]
    row, results = table.table, results_of(table.table)
    with django_assert_num_queries(2):
        table_chart.net_chart(row, results, 0)


def test_a_hand_in_play_changes_nothing_in_the_chart(felt):
    table = felt("Ada", "Ben")
    fold_a_hand(table)
    fold_a_hand(table)
    before = lines_of(table)
    table.deal()
    table.act(table.to_act, "raise", 500)
    assert lines_of(table) == before


def test_the_results_page_has_a_chart_and_bars_whose_coordinates_are_the_same_in_greek(felt):
    table = felt("Ada", "Ben", "Cy")
    play_at_random(table, 3)
    path, ada = f"{table.table.get_absolute_url()}results/", browser_of("Ada")
    pages = [ada.get(path, headers={"accept-language": language}).text for language in ("en", "el")]
    english, greek = (re.findall(r' (?:points|x|cx|cy|y1|width)="([^"]*)"', page) for page in pages)
    assert english == greek and pages[0].count('class="net-bar') == 3
    assert "Ada: from 0 to " in pages[0]


def test_a_chart_writes_its_numbers_as_the_reader_does():
    with translation.override("es"):
        chart = line_chart([Line("Ada", [(0, 0), (1, 1500), (2, -200)])], label="")
        assert "1.500" in chart.lines[0].line.summary and chart.grid[-1][1].startswith("1,5")


@pytest.mark.parametrize(
    ("rate", "shown"),
    [
        (lambda: rates.share(33, 99, needs=100), Rate(missing=1)),
        (lambda: rates.share(33, 100, needs=100), Rate("33%")),
        (lambda: rates.win_rate(-25, 999), Rate(missing=1)),
        (lambda: rates.win_rate(-25, 1000), Rate("−2.5")),
        (lambda: rates.win_rate(-0.1, 1000), Rate("0")),
        (lambda: rates.return_on_entries(0, 0, 0), Rate(missing=50)),
        (lambda: rates.return_on_entries(600, 5000, 50), Rate("+12%")),
    ],
)
def test_a_rate_waits_for_its_threshold(rate, shown):
    assert rate() == shown


def test_a_newcomers_profile_has_no_rate_and_says_how_many_hands_are_missing(felt):
    fold_a_hand(felt("Ada", "Ben"))
    page = words_of(text_at(browser_of("Ada"), "/profile/"))
    assert "%" not in page
    assert all(words in page for words in ("999 more hands", "99 more hands", "50 more showdowns"))
