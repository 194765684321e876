"""Rules for every template, script and style sheet, which no one page would show to be broken."""

import re

from tests.support.site import ROOT


def found(pattern, files):
    return [
        (file.name, match[0])
        for file in ROOT.glob(files)
        for match in re.finditer(pattern, file.read_text(), re.M)
    ]


def test_no_form_that_changes_something_can_be_submitted_as_get():
    forms = found(r"<form\b(?s:.*?)</form>", "templates/**/*.*")
    for_the_socket = [(name, form) for name, form in forms if "data-send" in form]
    with_a_token = [(name, form) for name, form in forms if "csrf_token" in form]
    assert for_the_socket and with_a_token
    assert [name for name, form in for_the_socket if 'method="dialog"' not in form] == []
    assert [name for name, form in with_a_token if not re.search('method="(post|dialog)"', form)] == []


def test_the_style_sheets_give_a_fallback_for_what_safari_15_lacks():
    without_fallback = [
        r'(?<!"; )content: "[^"]*" / ',
        r"@media[^{]*[<>]",
        r"(?<!--stage-width: 100)cqw|(?<!--stage-height: 100)cqh",
        r"color-mix\(|subgrid|^\s*&",
        # All that static/js/table/container_fallback.js can read.
        r"@container stage (?!\(max-[a-z-]+: [\d.]+(px)?\)( or \(max-[a-z-]+: [\d.]+(px)?\))* \{\n)",
    ]
    assert found("|".join(without_fallback), "static/css/**/*.css") == []
    for name in ("user-select", "mask"):
        plain, prefixed = (found(f" {prefix}{name}:", "static/css/**/*.css") for prefix in ("", "-webkit-"))
        assert [file for file, _ in plain] == [file for file, _ in prefixed]


def test_the_scripts_call_nothing_that_safari_15_lacks():
    newer = r"new FormData\(\w+,|\.(requestSubmit|checkVisibility|toSorted|toReversed|groupBy)\(|\(\?<[=!]"
    assert found(newer, "static/js/**/*.js") == []
