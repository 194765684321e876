import re
import tomllib
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from django.conf import settings as site_settings
from django.template.loader import render_to_string
from django.utils.html import escape

from engine.cards import RANKS, parse_cards
from engine.games import FOLLOW_THE_QUEEN, HOLDEM, NAIKO, OMAHA, SEVEN_CARD_STUD
from engine.legal import Legal
from engine.notation.phh_reader.play import play
from engine.ranking import Category
from tables import catalogue
from tables.help.examples import FILE, examples
from tables.help.facts import Facts
from tables.help.figures import duration, figures
from tables.help.rankings import COMPARISONS, chart, charts
from tables.help.sample import sample_hand, typical_hand
from tables.help.topics import TOPICS
from tests.engine.flavours import BASEBALL, random_flavour

TEMPLATES = "".join(
    path.read_text() for path in (site_settings.ASSETS_DIR / "templates/help").rglob("*.html")
)
FIELDS = tomllib.loads(FILE.read_text())


def moment(example, name):
    return examples()[example].picture_at(name)


def hands(picture):
    return {holder.name: holder.hand.partition(" (")[0] for holder in picture.holders if holder.hand}


@pytest.mark.parametrize("name", FIELDS)
def test_every_worked_hand_is_legal_and_ends_as_written(name):
    outcome = play(examples()[name].written)
    assert outcome.refused is None, outcome.error
    assert FIELDS[name].get("finishing_stacks") == (
        list(outcome.hand.stacks) if outcome.hand.is_over else None
    )


def test_the_pages_draw_all_of_the_examples_and_no_cards_of_their_own():
    moments = {(name, at) for name, example in examples().items() for at in example.moments if at != "start"}
    assert set(re.findall(r'{% example "(.+?)" "(.+?)"', TEMPLATES)) == moments
    assert set(re.findall(r'{% comparison "(.+?)"', TEMPLATES)) == set(COMPARISONS)
    assert "{% cards" not in TEMPLATES


@pytest.mark.parametrize("wild", [{2}, {14}, {3, 9}, set(RANKS)])
def test_the_chart_holds_every_hand_under_its_name_best_first(wild):
    rungs = chart(frozenset(wild))
    for rung in rungs:
        made = rung.example.made
        assert len(set(parse_cards(rung.example.cards))) == 5
        category = made.category.name.replace("_", " ").capitalize()
        assert rung.title == (made.name if made.name == "Royal flush" else category)
    assert {rung.example.made.category for rung in rungs} == set(Category)
    assert all(a.example.made.strength > b.example.made.strength for a, b in pairwise(rungs))
    assert chart(frozenset()) == rungs[1:]


@pytest.mark.parametrize(
    ("key", "wild", "best"),
    [
        ("razz", set(), ["5-4-3-2-A low"]),
        ("razz", {2, 13}, ["5-4-3-2-A low"]),
        ("2-7-single-draw", set(), ["7-5-4-3-2 low"]),
        ("stud-hi-lo", set(), ["Royal flush", "5-4-3-2-A low"]),
        ("stud-hi-lo", {5}, ["Five aces", "5-4-3-2-A low"]),
    ],
)
def test_a_game_has_a_chart_for_each_way_to_win_best_first(key, wild, best):
    drawn = charts(replace(catalogue.STANDARD[key], wild=frozenset(wild)))
    assert [each.rungs[0].example.made.name for each in drawn] == best
    for each in drawn:
        assert all(a.example.made.strength > b.example.made.strength for a, b in pairwise(each.rungs))
        assert all(len(set(parse_cards(rung.example.cards))) == 5 for rung in each.rungs)
        assert any(face.is_wild for face in each.rungs[0].example.faces) == bool(wild)


@pytest.mark.parametrize("name", COMPARISONS)
def test_every_comparison_is_true_and_could_be_dealt(name):
    first, second = COMPARISONS[name].first, COMPARISONS[name].second
    assert len(set(parse_cards(first.cards + second.cards))) == 10 and first.wild == second.wild
    lead = first.made.strength - second.made.strength
    assert lead == 0 if COMPARISONS[name].is_tie else lead > 0


@pytest.mark.parametrize(
    ("example", "name", "to_act", "options"),
    [
        ("least-raise", "choice", "Ada", Legal(200, (350, 2000))),
        ("pot-limit", "choice", "Ada", Legal(60, (120, 300))),
        ("short-all-in", "choice", "Ada", Legal(30, None)),
        ("fixed-limit", "flop", "Ada", Legal(20, (40, 40))),
        ("fixed-limit", "capped", "Ada", Legal(40, None)),
        ("bring-in", "due", "Ada", Legal(6, (20, 20))),
        ("bring-in", "completed", "Ada", Legal(14, (40, 40))),
        ("blinds-order", "preflop", "Dev", Legal(50, (100, 2000))),
        ("blinds-order", "flop", "Ben", Legal(0, (50, 1950))),
        ("two-players", "preflop", "Ada", Legal(25, (100, 2000))),
        ("stud-order", "third", "Ada", Legal(0, (20, 1980))),
        ("stud-order", "fourth", "Ben", Legal(0, (20, 1980))),
        ("anchor", "used", "Ben", Legal(0, (50, 100))),
        ("shield", "used", "Ada", Legal(0, (50, 1950))),
    ],
)
def test_the_choices_are_those_that_the_text_explains(example, name, to_act, options):
    picture = moment(example, name)
    assert (picture.to_act, picture.options) == (to_act, options)


def test_the_first_hand_shows_all_five_actions_and_hides_cleos_cards_until_the_showdown():
    pictures = [moment("first-hand", name) for name in examples()["first-hand"].moments]
    log = " ".join(line.text for picture in pictures for line in picture.log)
    assert all(verb in log for verb in ("folds", "checks", "calls", "bets", "raises"))
    assert hands(pictures[-2]) == {"Ada": "Flush, ace high"}
    assert hands(pictures[-1]) == {"Ada": "Flush, ace high", "Cleo": "Pair of kings"}


def test_the_pots_are_those_that_the_text_explains():
    assert moment("side-pot", "all-in").pots == (("Main pot", 900), ("Side pot", 1000))
    assert [holder.winnings for holder in moment("split-pot", "showdown").holders] == [0, 63, 62]
    assert hands(moment("exactly-two", "showdown")) == {"Ada": "Pair of kings", "Ben": "Flush, king high"}


@pytest.mark.parametrize(
    ("example", "halves"),
    [
        ("hi-lo", [[("Low", 100)], [("High", 100)]]),
        ("no-low", [[], []]),
        ("scoop", [[("High", 100), ("Low", 100)], []]),
        ("quartered", [[("Low", 75)], [("High", 150)], [("Low", 75)]]),
    ],
)
def test_the_halves_go_where_the_text_says(example, halves):
    holders = moment(example, "showdown").holders
    assert [[(half.name, half.amount) for half in holder.halves] for holder in holders] == halves


def test_the_draw_tells_only_how_many_cards_the_others_took():
    drawn = moment("draw", "drawn")
    assert [holder.roles[-1] for holder in drawn.holders] == ["Discarded 1", "Stood pat", "Discarded 3"]
    assert hands(drawn) == {"Ada": "Three jacks"}


def test_the_wild_rank_moves_as_the_worked_hand_says():
    second, third, fourth, fifth, showdown = (
        moment("follow-the-queen", name) for name in examples()["follow-the-queen"].moments
    )
    assert [at.wild for at in (second, third, fourth, fifth)] == ["Q and 7", "Q and 7", "Q and 4", "Q and J"]
    assert hands(third)["Ben"] == "Three kings"
    assert (hands(fourth)["Ben"], hands(fourth)["Cleo"]) == ("Pair of kings", "Four nines")
    assert str(fifth.extra_card.card) == "Js"
    assert hands(showdown) == {"Ada": "Straight flush, eight high", "Cleo": "Four nines"}


def test_the_peek_shows_the_card_that_comes():
    assert moment("peek", "used").peeked.card == moment("peek", "after").board[-1].card
    assert hands(moment("peek", "after")) == {"Ada": "Flush, king high"}


def test_a_games_facts_come_from_its_definition():
    assert Facts(OMAHA).summary == "Four private, five shared · use exactly two · pot limit"
    assert Facts(BASEBALL).summary == "Stud, three down and four up · nines and threes wild · no limit"
    assert Facts(SEVEN_CARD_STUD).rounds[0].words == "Two cards down and one up"
    assert "Wild cards" not in dict(Facts(HOLDEM).rules)
    assert "latest face-up queen" in dict(Facts(FOLLOW_THE_QUEEN).rules)["Wild cards"]
    rules = dict(Facts(replace(OMAHA, exactly=3, ante=2, seats=4)).rules)
    assert rules["Your hand"] == "Exactly three of your own cards with exactly two from the board."
    assert "antes 2 times" in rules["Forced bets"] and "big blind" in rules["Forced bets"]
    assert rules["Players"] == "From 2 to 4."


@pytest.mark.parametrize(
    ("key", "label", "words"),
    [
        ("limit-holdem", "Limit", "first two rounds, and twice that afterwards"),
        ("limit-holdem", "Limit", "capped at four bets, and the big blind counts as one"),
        ("omaha-hi-lo", "What wins", "eight or under"),
        ("stud-hi-lo", "First to act", "The lowest first up card (aces are high) brings it in"),
        ("stud-hi-lo", "First to act", "later rounds, whoever shows the highest"),
        ("razz", "First to act", "The highest first up card (aces are low) brings it in"),
        ("razz", "First to act", "later rounds, whoever shows the lowest"),
        ("razz", "Forced bets", "a fifth of the smallest bet"),
        ("holdem", "Forced bets", "The table sets the big blind"),
        ("five-card-stud", "Forced bets", "the table’s ante, which is also the smallest bet"),
        ("limit-holdem", "Limit", "one big blind in the first two rounds"),
        ("razz", "Limit", "the smallest bet in the first two rounds"),
        ("five-card-draw", "The draw", "With six dealt in, the most is three"),
        ("2-7-single-draw", "What wins", "7-5-4-3-2"),
        ("2-7-single-draw", "First to act", "Before the draw, the player after the big blind"),
    ],
)
def test_each_part_of_a_game_has_its_words(key, label, words):
    assert words in dict(Facts(catalogue.STANDARD[key]).rules)[label]


def test_the_rounds_of_a_limit_game_say_which_bet_they_use():
    razz = Facts(catalogue.STANDARD["razz"])
    assert [each.betting for each in razz.rounds] == ["small bets"] * 2 + ["big bets"] * 3
    assert razz.summary == "Stud, three down and four up · ace-to-five low wins · fixed limit"


def test_the_sample_of_each_hi_lo_game_is_a_split_pot():
    for key, game in catalogue.STANDARD.items():
        holders = typical_hand(game, Random(key)).showdown.holders
        assert {half.name for each in holders for half in each.halves} == (
            {"High", "Low"} if game.is_hi_lo else set()
        )


def test_any_flavour_is_described_and_dealt_to_a_showdown():
    for seed in range(100):
        game = random_flavour(Random(seed))
        sample = sample_hand(game, Random(seed))
        context = {"facts": Facts(game), "sample": sample}
        assert "Wins" in render_to_string("flavours/preview.html", context)
        assert len(sample.showdown.board) == game.board_size
        assert all(holder.hand and len(holder.cards) == len(game.faces) for holder in sample.showdown.holders)


@pytest.mark.django_db
def test_every_topic_and_game_is_linked_and_every_link_leads_somewhere(client):
    assert 'href="/help/"' in client.get("/").text
    pages, links = {}, {"/help/"}
    while unread := {link.partition("#")[0] for link in links} - set(pages):
        for path in unread:
            response = client.get(path)
            assert response.status_code == 200, path
            pages[path] = response.text
            links |= set(re.findall(r'href="(/help/.*?)"', response.text))
    assert len(pages) == 1 + len(TOPICS) + len(catalogue.on_offer())
    for path, _, anchor in (link.partition("#") for link in links):
        assert not anchor or f'id="{anchor}"' in pages[path]
    for key, game in catalogue.on_offer().items():
        assert all(escape(words) in pages[f"/help/games/{key}/"] for _, words in Facts(game).rules)


@pytest.mark.django_db
@pytest.mark.parametrize("path", ["/help/base/", "/help/games/badugi/", "/help/games/flavour-999/"])
def test_an_unknown_page_is_not_found(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.django_db
def test_figures_follow_the_settings(client, settings):
    settings.STARTING_CREDITS, settings.TOP_UP_CREDITS, settings.BOT_TABLE_MOST_BUY_IN = 7_001, 7_002, 7_003
    settings.RECONNECT_SECONDS, settings.SHIELD_SECONDS = 120.0, 11.0
    tables = client.get("/help/tables/").text
    assert all(figure in tables for figure in ("7,001", "7,002", "7,003", "held for 2 minutes"))
    assert "11 seconds" in client.get("/help/powers/").text
    assert "11 seconds" in client.get("/help/games/naiko/").text


def test_every_figure_that_a_page_quotes_exists(db):
    assert set(re.findall(r"figures\.(\w+)", TEMPLATES)) == set(figures())


def test_durations_read_naturally():
    words = ["1 second", "1.5 seconds", "90 seconds", "1 minute", "24 hours"]
    assert [duration(seconds) for seconds in (1, 1.5, 90, 60, 86_400)] == words


def test_the_rules_at_the_table_come_from_its_own_copy(db):
    def rules(game, key):
        return render_to_string("help/rules_at_table.html", {"game": game, "key": key})

    older = rules(replace(BASEBALL, wild=frozenset({4})), "flavour-3")
    assert "Fours are wild" in older and "Sneak Peek" not in older
    assert 'href="/help/games/flavour-3/" target="_blank"' in older
    assert all('href="/help/"' in rules(BASEBALL, key) for key in ("flavour-999", "own-1", ""))
    assert all(power in rules(NAIKO, "naiko") for power in ("Sneak Peek", "Seal Shield", "8 seconds"))
