"""No refusal or message is given bare English. Many are too rare for a walk through the site to meet."""

import ast
import re

import pytest

from accounts.refusal import Refused
from config.catalogues.extraction import ROOT

PACKAGES = ("accounts", "tables", "tournaments", "config")
FOR_STAFF = re.compile(r"/(migrations|management|rehearsal|staff|backups)/|/admin\.py")
ONLY_IN_THE_ADMIN = {
    "accounts/credits/adjusting.py",
    "accounts/plumbing/stale_forms.py:conflict",
    "tables/models/flavour.py:clean",
    "tournaments/models/standing_event.py:clean",
}
TELLING = {"ValidationError", "PermissionDenied", "add_error", "outcome"}
LEVELS = {"debug", "info", "success", "warning", "error", "add_message"}


def kinds_of(error):
    return {error.__name__}.union(*map(kinds_of, error.__subclasses__()))


def is_telling(call, names):
    match call:
        case ast.Call(ast.Attribute(ast.Name("messages"), level)):
            return level in LEVELS
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
            return name in names
    return False


def bare_words(node, constants):
    """The literals that an argument can come to, without passing through gettext."""
    match node:
        case ast.Constant(str(words)):
            if re.search(r"[A-Z][a-z]|[a-z] | [a-z]", words):
                yield words
            return
        case ast.Name(name) if name in constants:
            parts = [constants.pop(name)]
        case ast.Call(ast.Name("fill" | "str"), [first, *_]) | ast.Call(ast.Attribute(first, "format")):
            parts = [first]
        case ast.IfExp(_, body, otherwise):
            parts = [body, otherwise]
        case ast.BinOp(left, _, right):
            parts = [left, right]
        case ast.JoinedStr(parts) | ast.BoolOp(_, parts) | ast.Dict(_, parts) | ast.List(parts):
            pass
        case ast.Subscript(inner) | ast.FormattedValue(inner):
            parts = [inner]
        case _:
            return
    for part in parts:
        yield from bare_words(part, constants)


def assigned(nodes):
    return {
        node.targets[0].id: node.value
        for node in nodes
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
    }


def unmarked_refusals(source):
    """Each function's name, and the words."""
    module, names = ast.parse(source), TELLING | kinds_of(Refused)
    for function in ast.walk(module):
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
            for call in (node for node in ast.walk(function) if is_telling(node, names)):
                for argument in call.args:
                    constants = assigned(module.body) | assigned(ast.walk(function))
                    yield from ((function.name, words) for words in bare_words(argument, constants))


def test_every_refusal_and_message_is_marked():
    files = (file for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    found = [
        f"{path}, in {function}: {words}"
        for path in (file.relative_to(ROOT).as_posix() for file in files)
        if not FOR_STAFF.search(path)
        for function, words in unmarked_refusals((ROOT / path).read_text())
        if not {path, f"{path}:{function}"} & ONLY_IN_THE_ADMIN
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("line", "is_found"),
    [
        ('raise Refused("Not now.")', True),
        ('raise Refused(f"{name} has left.")', True),
        ("raise Refused(FULL)", True),
        ('raise Refused(fill("{name} has left.", name=name))', True),
        ('raise forms.ValidationError({"name": _("Taken.") if taken else "Too long."})', True),
        ('messages.info(request, "Saved.")', True),
        ('raise Refused(fill(_("{name} has left."), name=name))', False),
        ('form.add_error("buy_in", _("Too much."))', False),
    ],
)
def test_what_counts_as_unmarked(line, is_found):
    assert bool(list(unmarked_refusals(f'FULL = "It is full."\ndef view():\n    {line}'))) == is_found
