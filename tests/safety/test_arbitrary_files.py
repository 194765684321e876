"""Any proof and any blind structure. tests/engine/test_phh_read.py does the same for PHH files."""

import json
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Malformed
from engine.games import GAMES
from engine.notation import proof_file
from engine.notation.blind_structures.spreadsheet import read_structure_file, write_structure
from engine.proof.proof import Disproved, check
from engine.tournament.levels import check_structure
from engine.tournament.structures import PRESETS
from tests.engine.proofs import proved_hand
from tests.engine.random_play import examples
from tests.safety.arbitrary import json_values, texts

HONEST = proof_file.dump(proved_hand(GAMES["XNK"], 1)[1][0])
noise = st.binary(max_size=20) | texts.map(str.encode)
steps = st.builds(
    "{} {}".format, st.sampled_from("deal board fold peek swap extra".split()), st.integers(0, 99)
)


@st.composite
def damaged(draw, whole):
    at = draw(st.integers(0, len(whole)))
    return whole[:at] + draw(noise) + whole[at + draw(st.integers(0, 20)) :]


def assert_judged(content):
    try:
        proof = proof_file.read(content)
        check(proof)
    except (Malformed, Disproved) as error:
        assert str(error).endswith(".") and len(str(error)) < 300
    else:
        assert {each.card for each in proof.cards} <= {each.card for each in honest().cards}


def honest():
    return proof_file.read(json.dumps(HONEST).encode())


@examples(150, brief=50)
@given(noise | damaged(json.dumps(HONEST).encode()))
def test_a_proof_with_any_bytes_in_it(content):
    assert_judged(content)


@examples(150, brief=50)
@given(st.sampled_from(sorted(HONEST)), json_values)
def test_a_proof_with_any_value_in_a_field(key, value):
    assert_judged(json.dumps(HONEST | {key: value}).encode())


@examples(150, brief=50)
@given(st.lists(steps, max_size=12), st.integers(0, 6), st.integers(2, 10))
def test_a_proof_of_any_deal(more, kept, players):
    assert_judged(json.dumps(HONEST | {"steps": HONEST["steps"][:kept] + more, "players": players}).encode())


@examples(200, brief=60)
@given(noise | damaged(write_structure(PRESETS["turbo"]).encode()))
def test_a_blind_structure_with_any_bytes_in_it_is_refused_or_sound(content):
    structure = None
    with suppress(Malformed):
        structure = read_structure_file(content)
    if structure:
        check_structure(structure)
        assert read_structure_file(write_structure(structure).encode()) == structure
