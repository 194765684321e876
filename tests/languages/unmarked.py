"""Text in the source that looks as if people read it, and is not marked for translation.

`python -m tests.languages.unmarked PATH…` lists it.
"""

import ast
import re
import sys
from pathlib import Path

_WORD = re.compile(r"[A-Za-z]{2,}")
_MARKED_IN_A_TEMPLATE = re.compile(
    r"\{#.*?#\}|\{%-? (comment|blocktranslate|trans)\b.*?\{%-? end\1 -?%\}|<(code|kbd|pre)\b.*?</\2>"
    r'|<(\w+)[^<>]* translate="no".*?</\3>|<!doctype html>|&#?\w+;|\bUTC\b'
    r"|\{% block (width|watch|\w*class\w*) %\}[^{]*|aria-current=\S+\"|placeholder=\"[A-Z0-9-]+\"",
    re.S,
)
_CODE = re.compile(r"\{%.*?%\}|\{\{.*?\}\}", re.S)
_CALL = re.compile(
    r"""(\b(?:_|n?p?gettext)\(|translate |context |date:|time:|cards )(("[^"]*"|'[^']*'),? ?)+"""
)
_QUOTED = re.compile(r""""([^"\n]*)"|'([^'\n]*)'|`([^`]*)`""")
_SPOKEN = re.compile(
    r' (?:aria-label|aria-valuetext|title|alt|placeholder|label|data-confirm|hx-confirm)="([^"]*)"'
)
_SENTENCE = re.compile(r"^\W*[A-Z][a-z’']+(?:[ .,!?:…]|$)|\b[a-z]+ [a-z]+ [a-z]+\b")
_MARKING = {
    *("_", "gettext", "gettext_lazy", "gettext_noop", "ngettext", "ngettext_lazy", "npgettext"),
    *("pgettext", "pgettext_lazy", "npgettext_lazy", "phrase", "phrase_in", "counted"),
}


def unmarked(file):
    """Each line's number, and the text."""
    finder = {".py": _in_python, ".js": _in_script, ".css": _in_style_sheet}.get(file.suffix, _in_template)
    return sorted(set(finder(file.read_text())))


def _blanked(pattern, text):
    return pattern.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), text)


def _found(matches, text, is_words):
    for match in matches:
        if is_words(words := " ".join(match[match.lastindex or 0].split())):
            yield text.count("\n", 0, match.start()) + 1, words


def _in_template(source):
    text = _blanked(_MARKED_IN_A_TEMPLATE, source)
    for code in _CODE.finditer(text):
        for _, words in _found(_QUOTED.finditer(_CALL.sub("", code[0])), "", _SENTENCE.search):
            yield text.count("\n", 0, code.start()) + 1, words
    text = _blanked(_CODE, text)
    yield from _found(_SPOKEN.finditer(text), text, _WORD.search)
    text = re.sub(r"<[^<>]*>", lambda tag: re.sub(r"[^\n]", "\0", tag[0]), text)
    yield from _found(re.finditer(r"[^\0\n]+", text), text, _WORD.search)


def _in_script(source):
    text = _blanked(_CALL, _blanked(re.compile(r'(^| )//.*|"(Enter|Escape)"|`@media.*`', re.M), source))
    return _found(_QUOTED.finditer(text), text, _SENTENCE.search)


def _in_style_sheet(source):
    return _found(re.finditer(r'(?<![-\w])content: "([^"]*)"', source), source, _WORD.search)


def _in_python(source):
    def within(node):
        match node:
            case ast.Expr(ast.Constant()) | ast.Assert():
                return
            case ast.Call(ast.Name(name)) if name in _MARKING:
                inner = [*(each for each in node.args if not isinstance(each, ast.Constant)), *node.keywords]
            case ast.Call(ast.Attribute(ast.Name("logger"))):
                return
            case ast.keyword("help_text") if "models." in source:
                return
            case ast.JoinedStr(parts):
                words = "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
                if _SENTENCE.search(words) or re.search(r"\} [a-z]{2}|[a-z]{2} \{|[a-z] [a-z]", words):
                    yield node.lineno, words
                inner = [part for part in parts if not isinstance(part, ast.Constant)]
            case ast.Constant(str(words)) if _SENTENCE.search(words):
                yield node.lineno, words
                return
            case _:
                inner = ast.iter_child_nodes(node)
        for child in inner:
            yield from within(child)

    return within(ast.parse(source))


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if (
                file.suffix in (".py", ".js", ".css", ".html", ".jinja", ".txt")
                and "migrations" not in file.parts
            ):
                for line, words in unmarked(file):
                    print(f"{file}:{line}: {words[:90]}")
