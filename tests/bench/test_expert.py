import json
import sys
from functools import partial
from random import Random

import numpy as np
import pytest

from engine.actions import Call, Check, Fold, Raise
from engine.arena.figures import Winnings
from engine.arena.lineup import game_named
from engine.arena.match import Match
from engine.arena.sides import SIDES
from engine.bots import ranges
from engine.bots.batch_ranking import card_numbers
from engine.bots.starts import _fitted
from engine.cards import parse_cards
from engine.games import HOLDEM
from tests.bench.expert import command, matches, speed
from tests.bench.expert.best_response import BestResponse
from tests.bench.expert.matches import BEST_RESPONSE, RELEASE_1, Fixture, Result
from tests.bench.expert.range_luck import range_luck
from tests.bench.expert.ranges import Policy, only, shares_against
from tests.bench.expert.running import play
from tests.bench.expert.targets import PARTS, fixtures, verdict
from tests.engine.table import Table

pytestmark = pytest.mark.once


@pytest.fixture
def run(monkeypatch, capsys):
    def run(words):
        monkeypatch.setattr(sys, "argv", ["benchmark", *words.split()])
        status = command.main()
        report = json.loads(capsys.readouterr().out.splitlines()[-1])
        assert status == bool(report["failures"])
        return report

    return run


def test_neither_jobs_nor_resuming_changes_a_result(monkeypatch, tmp_path):
    monkeypatch.setattr(matches, "BLOCK_HANDS", 8)
    fixture, state = Fixture("NT", 2, "loose", RELEASE_1, 30, seed=2), tmp_path / "state"
    whole = play([fixture])[fixture]
    assert whole.sides["loose"].hands == 30
    assert whole.plain != whole.less_cards
    assert play([fixture], jobs=2)[fixture][:3] == whole[:3]
    assert play([fixture], state=state, seconds=0) == {}
    assert play([fixture], state=state)[fixture][:3] == whole[:3]


def test_an_expert_that_only_folds_misses_the_targets(run, monkeypatch):
    monkeypatch.setitem(SIDES, "expert", SIDES["fold"])
    report = run("--parts families --games five-card-draw --hands 40")
    assert report["failures"] == ["a target was missed"]


def test_a_slow_expert_misses_the_target(run, monkeypatch):
    words = "--parts speed --games razz --hands 2 --side solid"
    monkeypatch.setattr("tests.bench.expert.targets.MAX_MEAN_MS", 0)
    report = run(words)
    assert [(each["seats"], each["is_cold"]) for each in report["fixtures"]] == [
        (2, False),
        (2, True),
        (7, False),
        (7, True),
    ]
    assert report["failures"] == ["a target was missed"]


def test_cold_timings_forget_hands_but_not_games():
    caches = speed.hand_caches()
    assert ranges._sample in caches
    assert _fitted not in caches


@pytest.mark.parametrize(
    ("rival", "mean", "low", "said"),
    [
        (RELEASE_1, 15, 6, "met"),
        (RELEASE_1, 20, 5, "unproven"),
        (RELEASE_1, 14, 10, "missed"),
        ("stab", 2, 1, "met"),
        ("stab", 2, -1, "unproven"),
        ("stab", -1, -2, "missed"),
    ],
)
def test_the_targets(rival, mean, low, said):
    result = Result(None, Winnings(mean, (low, 2 * mean - low)), None, {}, {})
    assert verdict(Fixture("NT", 2, "expert", rival, 4, 0), result) == said


def test_every_match_in_the_table_can_be_played():
    played = [each for part in PARTS if part != "speed" for each in fixtures(part, side="expert", seed=1)]
    assert {each.rival for each in played} >= {RELEASE_1, "solid", "expert", "stab", "call"}
    for fixture in played:
        fixture.check()


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("--match razz 2 release-1", "Release 1 could not play Razz"),
        ("--match NT two solid", "not a number of seats"),
        ("--match NT 2 shark", "no side “shark”"),
        ("--match NT 2 expert", "against itself"),
        ("--match NT 6 solid --hands 6", "two decks"),
        ("--match NT 6 solid --side best-response", "only heads-up"),
        ("--match NT 2 call --side best-response", "looks at its cards"),
        ("--depth 10", "need --match"),
        ("--jobs 0", "invalid positive_number"),
    ],
)
def test_bad_options_are_refused(run, capsys, words, reason):
    with pytest.raises(SystemExit):
        run(words)
    assert reason in capsys.readouterr().err


def test_sampled_shares_have_the_true_mean():
    generator, aces, board = np.random.default_rng(0), parse_cards("AsAh"), parse_cards("2c7d9h3s")
    shares = np.mean([shares_against(aces, board, generator) for _ in range(100)], axis=0)
    for cards, outs in [("KsKh", 2), ("Tc8c", 8), ("9c9d", 42), ("2d2h", 42)]:
        assert shares @ only(parse_cards(cards)) == pytest.approx(outs / 44, abs=0.04)


def by_height(seen, hands):
    """A strategy that is known for every hand: the higher its cards, the more often it raises and the less it folds."""
    height, seat, options = hands.mean(axis=0) / 51, seen.seat, seen.legal
    chances = (
        {Call(seat): height, Fold(seat): 1 - height} if options.call else {Check(seat): np.ones_like(height)}
    )
    if options.raise_to:
        to = min(options.raise_to[1], 2 * options.raise_to[0])
        chances = {move: each * (1 - height**2) for move, each in chances.items()} | {
            Raise(seat, to): height**2
        }
    return chances


@pytest.mark.exhaustive(but=["NT"])
@pytest.mark.parametrize("code", ["NT", "X7S", "FO/8"])
def test_range_luck_has_a_mean_of_zero_and_explains_most_of_the_result(code):
    policies, lucks, results, game = [], [], [], game_named(code)

    def known(seen, generator, habits):
        down = [card for card, face in zip(seen.cards, game.faces, strict=False) if face == "d"]
        by_move = by_height(seen, card_numbers(down))
        policies.append((lambda hands: None) if generator.random() < 0.03 else partial(by_height, seen))
        return generator.choices(list(by_move), list(by_move.values()))[0]

    for seed in range(300):
        lineup = ["known", "call"][:: 1 if seed % 2 else -1]
        record, names = next(Match(game, lineup, seed=seed, sides=SIDES | {"known": known}).play(1))
        seat = names.index("known")
        lucks.append(range_luck(record, seat, policies, seed))
        results.append(record.replay().stacks[seat] - 10_000)
        policies.clear()
    assert abs(np.mean(lucks)) < 3 * np.std(lucks) / 300**0.5
    assert np.std(np.subtract(results, lucks)) < 0.6 * np.std(results)


def test_range_luck_refuses_a_side_that_strays_from_its_strategy():
    table = Table(HOLDEM, [5000] * 2)
    policies = [partial(by_height, table.seen_by("p2"))]
    with pytest.raises(ValueError, match="never does"):
        range_luck(table.play("p2 raises 123, p1 folds").record, 1, policies, 0)


def test_the_expert_plays_by_the_strategy_that_it_shows(run):
    (match,) = run("--match NT 2 solid --hands 4")["fixtures"]
    (response,) = run(f"--match NT 2 expert --side {BEST_RESPONSE} --hands 4")["fixtures"]
    assert match["adjusted"] != match["plain"]
    assert response["adjusted"] != response["plain"]


def bets_only_aces(seen, generator, habits):
    """Checks or calls to the river, and there bets only with an ace, and calls only with one."""
    has_ace = any(card.rank == 14 for card in seen.cards)
    if seen.street == 3 and has_ace and not seen.bet:
        return Raise(seen.seat, seen.pot)
    if not seen.legal.call:
        return Check(seen.seat)
    return Call(seen.seat) if has_ace or seen.street < 3 else Fold(seen.seat)


@pytest.mark.parametrize(("bots_move", "answer"), [("p1 checks", Raise), ("p1 bets 100", Fold)])
def test_the_best_response_reads_the_range_from_the_policy(bots_move, answer):
    table = Table(HOLDEM, [5000] * 2, holding=["QcQd", "7c4d"], board="Ah9s7d 3c Kh")
    seen = table.check_round().check_round().check_round().play(bots_move).seen_by("p2")
    assert type(BestResponse(Policy(bets_only_aces))(seen, Random(0), ())) is answer


def test_the_best_response_crushes_a_side_that_gives_up_on_the_turn(monkeypatch):
    def gives_up(seen, generator, habits):
        return SIDES["call" if seen.street < 2 else "fold"].move(seen.game, seen.decision, generator)

    monkeypatch.setitem(SIDES, "gives-up", gives_up)
    fixture = Fixture("NT", 2, BEST_RESPONSE, "gives-up", 20, seed=0)
    assert play([fixture])[fixture].plain == (100, (100, 100))
