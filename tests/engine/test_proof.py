import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.actions import Fold, Peek, Swap
from engine.cards import DECK
from engine.errors import Malformed
from engine.games import GAMES, HOLDEM, SINGLE_DRAW, STANDARD
from engine.notation import proof_file
from engine.proof.proof import Disproved, Seed, check
from engine.view import view
from tests.engine.flavours import random_flavour
from tests.engine.knowledge import may_know
from tests.engine.proofs import forgeries, proved_hand
from tests.engine.random_play import any_move, check_or_call, examples, offered_powers, seeds

NAIKO = GAMES["XNK"]
HONEST = proof_file.dump(proved_hand(NAIKO, 1)[1][0])


def eager(seen, generator):
    """The first to act peeks, and the others swap."""
    powers = [move for move in offered_powers(seen) if isinstance(move, Peek if seen.seat == 2 else Swap)]
    return powers[0] if powers else check_or_call(seen)


def fold_to_the_last(seen, _generator):
    return Fold(seen.seat) if seen.legal else seen.decision.default_move


def holds_for_everybody(game, seed, choose=any_move):
    hand, proofs = proved_hand(game, seed, choose)
    for seat, proof in proofs.items():
        assert proof_file.read(json.dumps(proof_file.dump(proof)).encode()) == proof
        check(proof)
        assert {each.card for each in proof.cards} == may_know(hand, seat)
    return proofs


@pytest.mark.parametrize("game", STANDARD.values(), ids=STANDARD)
@examples(25, brief=6)
@given(seeds)
def test_a_proof_holds_and_opens_exactly_what_its_viewer_saw(game, seed):
    holds_for_everybody(game, seed)


@examples(200, brief=40)
@given(seeds)
def test_so_it_does_in_any_flavour(seed):
    holds_for_everybody(random_flavour(Random(seed)), seed)


def test_proofs_cover_burns_swaps_past_a_peeked_card_and_the_extra_card():
    stories = [
        " ".join(step.split()[0] for step in holds_for_everybody(game, seed, choose)[None].steps)
        for game, choose in ((NAIKO, eager), (GAMES["XFQ"], any_move))
        for seed in range(60)
    ]
    for wanted in ("peek swap swap", "swap board", "extra", "fold deal"):
        assert any(wanted in story for story in stories), wanted


def proved_until(game, is_wanted, choose=any_move):
    """The first hand that `is_wanted`, with its proofs."""
    return next(
        each for each in (proved_hand(game, seed, choose) for seed in range(200)) if is_wanted(each[0])
    )


def assert_holds_and_no_forgery_does(proof):
    check(proof)
    for forged in forgeries(proof_file.dump(proof)):
        with pytest.raises(Disproved):
            check(proof_file.read(json.dumps(forged).encode()))


def test_a_proof_of_a_draw_opens_the_new_cards_and_nobody_elses_discards():
    hand, proofs = proved_until(
        SINGLE_DRAW, lambda hand: len(hand.live_seats) > 1 and hand.players[hand.live_seats[0]].discards
    )
    seat = hand.live_seats[0]
    player, opened = hand.players[seat], {each.card: each.place for each in proofs[None].cards}
    assert opened[player.cards[-1]] == f"p{seat + 1}.{5 + len(player.discards)}"
    for viewer, proof in proofs.items():
        discards = {each.card for each in proof.cards} & set(player.discards)
        assert discards == (set(player.discards) if viewer == seat else set())
    assert proof_file.dump(proofs[seat])["proof"] == 2
    assert_holds_and_no_forgery_does(proofs[seat])


@pytest.mark.parametrize("boards", [2, 1], ids=["two boards", "two runs"])
def test_a_proof_opens_the_second_board(boards):
    hand, proofs = proved_until(
        HOLDEM, lambda hand: hand.opening.boards == boards and len(hand.second_board or ()) == 5
    )
    second = [each.card for each in proofs[None].cards if each.place.startswith("second")]
    assert second == [card for card in hand.second_board if card not in hand.board]
    assert_holds_and_no_forgery_does(proofs[None])


@pytest.mark.parametrize("boards", [1, 2])
def test_a_proof_opens_the_rabbit(boards):
    hand, proofs = proved_until(
        HOLDEM, lambda hand: hand.opening.boards == boards and any(view(hand, None).rabbit), fold_to_the_last
    )
    seen = view(hand, None)
    for owner, board, rabbit in zip(("board", "second"), seen.boards, seen.rabbit, strict=False):
        assert (
            tuple(each.card for each in proofs[None].cards if each.place.startswith(owner)) == board + rabbit
        )
    assert_holds_and_no_forgery_does(proofs[None])


@pytest.mark.parametrize("name", ["proof_1.jsonl", "proof_2.jsonl"])
def test_a_downloaded_proof_verifies_for_ever(name):
    """People keep proofs like these. Never change or regenerate a line."""
    for line in Path(__file__).with_name(name).read_bytes().splitlines():
        check(proof := proof_file.read(line))
        assert proof.is_shuffle_proved and proof_file.dump(proof) == json.loads(line)


@pytest.mark.parametrize(
    "game", [GAMES[code] for code in ("NT", "XNK", "XFQ", "FR")], ids=lambda game: game.code
)
def test_changing_any_card_salt_seed_position_or_hash_fails(game):
    assert_holds_and_no_forgery_does(proved_hand(game, 1)[1][0])


def test_the_shuffle_is_proved_only_with_every_listed_seed():
    proof = proved_hand(NAIKO, 1)[1][0]
    assert proof.is_shuffle_proved and not replace(proof, seeds=()).is_shuffle_proved
    assert not replace(proof, seeds=(*proof.seeds, Seed("0" * 64))).is_shuffle_proved


def test_a_spectators_proof_has_no_hidden_card_and_none_of_their_salts():
    hand, proofs = proved_hand(GAMES["NT"], 2)
    text = json.dumps(proof_file.dump(proofs[None]))
    hidden = set(DECK) - may_know(hand, None)
    assert hidden and not any(f" {card} " in text for card in hidden)
    assert not {each.salt for each in proofs[0].cards if each.card in hidden} & set(
        text.replace('"', " ").split()
    )


@examples(200)
@given(
    st.sampled_from(["proof", "root", "seeds", "players", "steps", "cards", "unopened"]),
    st.recursive(
        st.none() | st.integers() | st.text() | st.sampled_from(["deal 99", "fold 0", "swap 1", "board 60"]),
        st.lists,
        max_leaves=4,
    ),
)
def test_any_damage_gets_a_plain_error(name, value):
    if value != HONEST[name]:
        with pytest.raises((Malformed, Disproved)):
            check(proof_file.read(json.dumps(HONEST | {name: value}).encode()))
