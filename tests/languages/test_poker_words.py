"""The log, hands' names and generated rules, as a Spanish and a Greek player read them."""

import re
from dataclasses import replace
from random import Random

import pytest
from django.utils.translation import override

from accounts.languages.words import in_words
from engine.cards import parse_cards, parse_ranks
from engine.commentary import commentary, in_sentence
from engine.errors import Malformed
from engine.games import HOLDEM, OMAHA, STANDARD
from engine.made_hand import made_hand
from engine.stakes import CAP, stakes_for
from engine.view import view
from tables.help.facts import Facts
from tables.help.figures import duration
from tables.models import Flavour
from tables.own_games import names
from tests.engine.flavours import BASEBALL, SHIPPED, random_flavour
from tests.engine.random_play import random_hand
from tests.engine.table import Table

NAMES = "Ana Bo Cy Di Ed Flo Gus Hal Ivy Jo".split()
# What Greek players say in English.
BORROWED = set(
    "all ante bet big blind blinds board bring button call check fixed flop high hunt in it limit low no pot preflop "
    "rabbit raise river run side small straddle stud turn twice".split()
)


def in_both(word):
    with override("es"):
        spanish = word()
    with override("el"):
        return spanish, word()


def english_in(greek):
    return {word.lower() for word in re.findall("[A-Za-z]{2,}", greek) if word not in NAMES} - BORROWED


@pytest.mark.parametrize(
    ("cards", "spanish", "greek"),
    [
        ("AsAdAcKhKs", "Full de ases y reyes", "Φουλ του άσου με ρηγάδες"),
        ("QsQdQcQh2s", "Póker de damas", "Καρέ της ντάμας"),
        ("QsJdTc9h8s", "Escalera a la dama", "Κέντα στην ντάμα"),
        ("As9s7s4s2s", "Color al as", "Χρώμα στον άσο"),
        ("AsAd6c6h2s", "Doble pareja de ases y seises", "Δύο ζευγάρια, άσοι και εξάρια"),
        ("Ks9d7c4h2s", "Carta alta, rey", "Υψηλό φύλλο ρήγας"),
    ],
)
def test_a_rank_agrees_with_the_hand_that_it_names(cards, spanish, greek):
    assert in_both(lambda: in_words(made_hand(parse_cards(cards)).name)) == (spanish, greek)


def test_a_hand_changes_its_case_within_a_sentence():
    name = made_hand(parse_cards("AsAd6c6h2s")).name
    assert in_sentence(name) == in_sentence(str(name)) == "two pair, aces and sixes"
    assert in_both(lambda: in_words(in_sentence(name))) == (
        "doble pareja de ases y seises",
        "δύο ζευγάρια, άσους και εξάρια",
    )


def test_a_split_pot_is_told_with_each_languages_articles_and_numbers():
    game = STANDARD["pot-limit-omaha-hi-lo"]
    table = Table(game, (1500, 1500), holding=("As2dJcTh", "KhKcQs9d"), board="Kd7c4h 8s Jd", min_bet=1000)
    lines = commentary(view(table.play("p2 raises 1500, p1 calls").hand, None), NAMES)
    spanish, greek = in_both(lambda: [in_words(line.text) for line in lines])
    assert set(spanish) >= {
        "Ana pone la ciega grande: 1.000",
        "Bo sube a 1.500 y va all-in",
        "Bo tiene trío de reyes: K♥ K♣ K♦ J♦ 8♠",
        "Ana gana la mitad baja del bote: 1.500",
    }
    assert set(greek) >= {
        "Bo κάνει raise σε 1.500 και είναι all-in",
        "Ana έχει 8-7-4-2-A low: 8♠ 7♣ 4♥ 2♦ A♠",
        "Bo κερδίζει το high μισό του pot: 1.500",
    }


@pytest.mark.parametrize("game", [*STANDARD.values(), *SHIPPED], ids=lambda game: game.name)
def test_no_line_of_a_log_stays_english(game):
    with override("el"):
        for seed in range(4):
            _record, hand = random_hand(game, seed, late_moves=True)[-1]
            for line in commentary(view(hand, None), NAMES):
                assert not english_in(in_words(line.text))


def test_no_rule_of_any_game_stays_english():
    generator = Random(1)
    with override("el"):
        for game in [*STANDARD.values(), *(random_flavour(generator) for _ in range(200))]:
            facts = Facts(game)
            rounds = [f"{each.name} {each.words} {each.betting}" for each in facts.rounds]
            assert not english_in(" ".join([facts.summary, *rounds, *map(" ".join, facts.rules)]))


def test_numbers_agree_with_what_they_count():
    assert in_both(lambda: Facts(STANDARD["five-card-stud"]).summary) == (
        "Stud, una boca abajo y cuatro boca arriba · sin límite",
        "Stud, ένα κλειστό και τέσσερα ανοιχτά · no limit",
    )
    assert in_both(lambda: Facts(OMAHA).rounds[1].words) == ("Tres cartas a la mesa", "Τρία κοινά φύλλα")
    assert in_both(lambda: duration(1.5)) == ("1,5 segundos", "1,5 δευτερόλεπτα")


def test_the_rules_spell_out_the_cap_that_the_engine_has():
    assert CAP == 4
    assert "capped at four bets" in dict(Facts(STANDARD["razz"]).rules)["Limit"]


def test_stakes_cards_and_a_games_faults_are_translated():
    stakes = stakes_for(STANDARD["razz"], 1000)
    with pytest.raises(Malformed) as fault:
        replace(HOLDEM, wild=parse_ranks("2"), follow=2)
    with override("es"):
        assert in_words(stakes.text) == "límite 1.000/2.000, ante 200, bring-in 300"
        assert str(stakes) == "1,000/2,000 limit, ante 200, bring-in 300"
        assert in_words(parse_cards("Qh")[0].name) == "dama de corazones"
        assert in_words(fault.value) == "Solo en un juego de stud se puede seguir un valor."


@pytest.mark.django_db
def test_a_shipped_flavour_is_translated_until_staff_change_it(client):
    blurb = "Three strikes, nine innings: seven-card stud with eight wild cards in the deck."
    definition = {"deal": "dduuuud", "bet_after": [3, 4, 5, 6, 7], "seats": 7, "ante": 1, "wild": "93"}
    flavour, _ = Flavour.objects.get_or_create(
        name=BASEBALL.name, defaults={"blurb": blurb, "definition": definition}
    )

    def page():
        return client.get(f"/help/games/{flavour.key}/", headers={"accept-language": "es"}).text

    assert "<h1>Béisbol</h1>" in page()
    assert "Tres strikes" in page()
    flavour.name, flavour.blurb = "Rounders", "Players"
    flavour.save()
    assert "<h1>Rounders</h1>" in page()
    assert '<p class="lede">Players' in page()


@pytest.mark.django_db
def test_a_hosts_game_cannot_take_a_standard_name_in_another_language():
    assert "take that for Follow the Queen" in names.why_not("Sigue a la dama")
    assert names.why_not("Sigue al rey") is None
