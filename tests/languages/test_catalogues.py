"""The catalogues are those of the source as it stands, whole, and fit their English."""

from functools import cache

import pytest
from babel.messages import Message

from config.catalogues import files
from config.catalogues.extraction import ROOT, SOURCES, marked
from config.catalogues.faults import fault_of, faults
from tests.languages.unmarked import unmarked

source_of = cache(marked)
each_catalogue = pytest.mark.parametrize(
    ("language", "domain"),
    [(language, domain) for language in files.translated_languages() for domain in SOURCES],
)


@each_catalogue
def test_a_catalogue_is_up_to_date_and_compiled(language, domain):
    wanted = files.contents(files.brought_up_to_date(files.read(language, domain), source_of(domain)))
    path = files.po_path(language, domain)
    stale = [ending for ending, content in wanted.items() if path.with_suffix(ending).read_bytes() != content]
    assert not stale, "Run `make messages`."


@each_catalogue
def test_every_message_is_translated_with_its_placeholders_and_markup(language, domain):
    catalogue = files.read(language, domain)
    assert len(catalogue) > 20
    assert list(faults(catalogue)) == []


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Call {amount:,}", "Igualar {amount:,}", ""),
        ("Call {amount:,}", "", "is not translated"),
        ("Call {amount:,}", "Igualar {amount}", "placeholders"),
        ("Call {amount:,}", "Igualar {cantidad:,}", "placeholders"),
        ("Call {amount:,}", "Igualar {amount:,} {", "placeholders"),
        ("%(name)s wins", "Gana", "placeholders"),
        ("%(share)s%% wins", "Gana el %(share)s%% o el 5 %", "%%"),
        ("<b>Fold</b>", "<i>Retirarse</i>", "markup"),
        ("Fold", 'Di "paso"', "markup"),
        (("One hand", "{count} hands"), ("Una mano", "{count} manos"), ""),
        (("One hand", "{count} hands"), ("{count} mano", "{count} manos"), ""),
        (("One hand", "{count} hands"), ("Una mano", "Manos"), "placeholders"),
        (("One hand", "{count} hands"), ("Una mano", ""), "is not translated"),
    ],
)
def test_what_counts_as_a_fault(english, translation, fault):
    found = fault_of(Message(english, translation))
    assert fault in found and bool(found) == bool(fault)


def test_no_template_script_or_style_sheet_has_text_that_is_not_marked():
    read_by_players = [
        file
        for pattern in ("templates/**/*.*", "static/js/**/*.js", "static/css/**/*.css")
        for file in ROOT.glob(pattern)
        if "admin" not in file.relative_to(ROOT).parts
    ]
    found = [
        f"{file.relative_to(ROOT)}:{line}: {text}"
        for file in read_by_players
        for line, text in unmarked(file)
    ]
    assert not found, "\n".join(found)


def test_a_percent_sign_that_a_translation_brings_to_a_jinja_part_is_a_fault():
    assert fault_of(Message("Pot", "100% bote", locations=[("templates/table/parts/controls.jinja", 1)]))
    assert not fault_of(Message("Pot", "100% bote", locations=[("tables/display/controls.py", 1)]))
