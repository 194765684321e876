import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.actions import Peek, Swap
from engine.cards import DECK
from engine.errors import Malformed
from engine.games import GAMES
from engine.notation import proof_file
from engine.proof.proof import Disproved, Seed, check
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


def holds_for_everybody(game, seed, choose=any_move):
    hand, proofs = proved_hand(game, seed, choose)
    for seat, proof in proofs.items():
        assert proof_file.read(json.dumps(proof_file.dump(proof)).encode()) == proof
        check(proof)
        assert {each.card for each in proof.cards} == may_know(hand, seat)
    return proofs


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@examples(25)
@given(seeds)
def test_a_proof_holds_and_opens_exactly_what_its_viewer_saw(game, seed):
    holds_for_everybody(game, seed)


@examples(40)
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


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_changing_any_card_salt_seed_position_or_hash_fails(game):
    honest = proof_file.dump(proved_hand(game, 1)[1][0])
    for forged in forgeries(honest):
        with pytest.raises(Disproved):
            check(proof_file.read(json.dumps(forged).encode()))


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
