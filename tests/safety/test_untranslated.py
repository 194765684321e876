"""Every route of the permission tables, for every role and in the pseudo-language, has no untranslated text."""

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from tests.languages import pseudo
from tests.safety.clubs.table import rows_of
from tests.safety.clubs.test_permissions import each_part
from tests.safety.clubs.world import ClubWorld
from tests.safety.permissions import PAGES
from tests.safety.world import everything, watched

pytestmark = [pytest.mark.once, pytest.mark.usefixtures("with_pseudo_language")]

READER = {"headers": {"Accept-Language": pseudo.LANGUAGE[0]}}
WRONG = "?"


@pytest.fixture
def with_pseudo_language(settings, pseudo_catalogues):
    settings.LANGUAGES = [*settings.LANGUAGES, pseudo.LANGUAGE]
    settings.LOCALE_PATHS = [*settings.LOCALE_PATHS, pseudo_catalogues]


def requests_of(row, places):
    """As the table has it. A form is also sent empty and wrong, for its refusals."""
    fields = {name: value for name, value in row.fields(places).items() if name != "language"}
    yield fields
    if row.verb == "POST" and fields:
        yield {}
        yield dict.fromkeys(fields, WRONG)


def walk(world, rows):
    before, typed, found = everything(), pseudo.typed_by_people(), {}
    for row in (row for row in rows if not row.target.startswith("/admin/")):
        roles = dict(zip(world.users, row.expected, strict=True))
        # Each role to which the page is shown has its own. One refusal of each kind is enough.
        chosen = {
            (answer, role if answer + row.verb == "yGET" else ""): role for role, answer in roles.items()
        }
        for (answer, _), role in chosen.items():
            for fields in list(requests_of(row, world.places))[: 3 if answer == "y" else 1]:
                with watched(before):
                    send = getattr(world.browser(role, **READER), row.verb.lower())
                    response = send(row.path(world.places), fields, follow=True)
                    if "html" in response.get("Content-Type", "") and response["Content-Language"] != "en":
                        known = typed | {
                            part for value in fields.values() for part in value.split(",") if part.istitle()
                        }
                        if pseudo.untranslated(response.text, known):
                            for missed in pseudo.untranslated(
                                response.text, known | pseudo.typed_by_people()
                            ):
                                found.setdefault(missed, f"{row}, by {role}: {missed}")
    assert not found, "\n".join(found.values())


@pytest.mark.parametrize("third", range(3))
def test_the_sites_routes(world, third):
    walk(world, PAGES[third::3])


@each_part
def test_a_clubs_routes(committed_db, time, part):
    walk(ClubWorld(time, part), rows_of(part))


@pytest.mark.parametrize("name", ["400", "403", "404", "500", "errors/stale_form", "accounts/locked_out"])
def test_the_error_pages(db, name):
    with translation.override(pseudo.LANGUAGE[0]):
        assert pseudo.untranslated(render_to_string(f"{name}.html"), set()) == []


def test_the_search_finds_words_and_numbers_and_leaves_what_people_typed():
    html = '<p title="Missed">Ада 1,500 <code>make</code><b translate="no">Español</b></p><p>Ada Пас</p><p>Ben</p>'
    assert pseudo.untranslated(html, {"Ada"}) == [
        "“1,500” in “Ада 1,500”",
        "“Ben” in “Ben”",
        "“Missed” in “Missed”",
    ]
