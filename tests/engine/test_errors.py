import ast
import pickle
from pathlib import Path

import pytest

import engine
from engine import powers
from engine.errors import Illegal, WrongAmount
from engine.games import OMAHA
from engine.step import step
from tests.engine.table import Table, move, naiko

CALLS = [
    node
    for path in Path(engine.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
]
CATALOGUE = {ast.literal_eval(call.args[0]) for call in CALLS if call.func.id == "_"}


def facts(error):
    return type(error), str(error), error.args, error.template, error.values


@pytest.mark.parametrize(
    ("table", "words", "template", "values"),
    [
        (Table(), "p1 calls", "It is not your turn.", {}),
        (Table(), "p3 raises 2001", "The most that you can raise to is {amount:,}.", {"amount": 2000}),
        (Table(), "p3 raises 99", "The minimum raise is to {amount:,}.", {"amount": 100}),
        (Table(), "p3 checks", "You cannot check: it is {amount:,} to call.", {"amount": 50}),
        (
            Table(OMAHA).check_round(),
            "p1 bets 151",
            "The most that you can bet is {amount:,}.",
            {"amount": 150},
        ),
        (Table(stacks=[2000, 2000, 40]), "p3 raises 100", "You do not have enough chips to raise.", {}),
        (
            naiko("peek swap anchor", (1, 1, 1)),
            "p3 anchors p1",
            "You cannot use {power}: needs 2 Glimmers.",
            {"power": "Short Anchor"},
        ),
    ],
)
def test_a_refusal_keeps_its_template_and_values_apart(table, words, template, values):
    with pytest.raises(Illegal) as refused:
        step(table.hand, move(words))
    error = refused.value
    assert (error.template, error.values) == (template, values)
    assert str(error) == template.format(**values)
    assert template in CATALOGUE
    assert facts(pickle.loads(pickle.dumps(error))) == facts(error)


def test_no_refusal_is_built_from_unmarked_text():
    refusals = [call.args[0] for call in CALLS if call.func.id in ("Illegal", "WrongAmount")]
    assert refusals
    assert [ast.unparse(each) for each in refusals if isinstance(each, (ast.Constant, ast.JoinedStr))] == []


def test_a_powers_button_and_its_refusal_give_the_same_reason():
    obstacles = [each for each in vars(powers).values() if isinstance(each, powers._Obstacle)]
    for label, refusal in [*obstacles, *powers._TOO_FEW_GLIMMERS.values()]:
        assert refusal == f"You cannot use {{power}}: {label[0].lower()}{label[1:]}."


def test_plain_text_is_a_refusal_too_braces_and_all():
    error = Illegal("No {such} move.")
    assert facts(error) == (Illegal, "No {such} move.", ("No {such} move.",), "No {such} move.", {})
    assert facts(pickle.loads(pickle.dumps(error))) == facts(error)


@pytest.mark.parametrize("wording", ["It is {} to call.", "It is {amount:,} to call."])
def test_a_wrong_amount_takes_either_placeholder(wording):
    error = WrongAmount(wording, 1500)
    assert (str(error), error.wording, error.amount) == ("It is 1,500 to call.", "It is {} to call.", 1500)
    assert (error.template, error.values) == ("It is {amount:,} to call.", {"amount": 1500})
