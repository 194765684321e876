"""Every route of the permission tables, for every role and in the pseudo-language, has no untranslated text."""

import pytest
from django.template.loader import render_to_string
from django.urls import resolve
from django.utils import translation

from accounts.friends import friendships
from accounts.refusal import Refused
from tests.languages import pseudo
from tests.safety.clubs.table import rows_of
from tests.safety.clubs.test_permissions import each_part
from tests.safety.clubs.world import ClubWorld
from tests.safety.permissions import PAGES
from tests.safety.world import everything, watched
from tests.support import sizes

pytestmark = [pytest.mark.once, pytest.mark.usefixtures("with_pseudo_language")]

READER = {"headers": {"Accept-Language": pseudo.LANGUAGE[0]}}
WRONG = "?"


@pytest.fixture
def with_pseudo_language(settings, pseudo_catalogues):
    pseudo.offer(settings, pseudo_catalogues)


def requests_of(row, places):
    """As the table has it. A form is also sent wrong and empty, for its refusals."""
    fields = {name: value for name, value in row.fields(places).items() if name != "language"}
    yield fields
    if row.verb == "POST" and fields:
        yield dict.fromkeys(fields, WRONG)
        if not sizes.is_brief:
            yield {}


def visits(world, rows):
    """Each role to which a page is shown has its own. One role is enough for a form, and for each kind of refusal.

    The quick pass takes one row for each view and answer, two roles for a page, and no refusal that comes twice.
    """
    seen = set()
    for row in (row for row in rows if not row.target.startswith("/admin/")):
        route = resolve(row.path(world.places).partition("?")[0])
        step = route.kwargs.get("name") or route.kwargs.get("verb") or route.kwargs.get("kind")
        for answer in dict.fromkeys(row.expected):
            roles = [role for role, its in zip(world.users, row.expected, strict=True) if its == answer]
            if answer + row.verb != "yGET":
                roles = roles[-1:]
            if sizes.is_brief:
                kind = (answer, row.verb, *((route.view_name, step) if answer in "y-" else ()))
                roles = [] if kind in seen else dict.fromkeys([roles[0], roles[-1]])
                seen.add(kind)
            for role in roles:
                for fields in list(requests_of(row, world.places))[: 3 if answer == "y" else 1]:
                    yield row, role, fields


def missed_in(response, typed):
    if "html" not in response.get("Content-Type", ""):
        return []
    assert response["Content-Language"] == pseudo.LANGUAGE[0], response.request
    # The request may have added names, but looking them up is slow.
    return pseudo.untranslated(response.text, typed) and pseudo.untranslated(
        response.text, typed | pseudo.typed_by_people()
    )


def walk(world, rows):
    before, typed, found = everything(), pseudo.typed_by_people(), {}
    for row, role, fields in visits(world, rows):
        names = {part for value in fields.values() for part in value.split(",") if part.istitle()}
        with watched(before):
            send = getattr(world.browser(role, **READER), row.verb.lower())
            response = send(row.path(world.places), fields, follow=True)
            if not any(path.startswith("/admin/") for path, _ in response.redirect_chain):
                for missed in missed_in(response, typed | names):
                    found.setdefault(missed, f"{row}, by {role}: {missed}")
    assert not found, "\n".join(found.values())


def test_the_sites_routes(world):
    walk(world, PAGES)


def test_the_walk_finds_a_refusal_that_is_not_marked(world, monkeypatch):
    def refuse(**_):
        raise Refused("Nobody marked this.")

    monkeypatch.setattr(friendships, "ask", refuse)
    with pytest.raises(AssertionError, match="Nobody marked this"):
        walk(world, [row for row in PAGES if "/friends/add/" in row.target])


@each_part
def test_a_clubs_routes(committed_db, time, part):
    walk(ClubWorld(time, part), rows_of(part))


@pytest.mark.parametrize("name", ["400", "403", "404", "500", "errors/stale_form", "accounts/locked_out"])
def test_the_error_pages(db, name):
    with translation.override(pseudo.LANGUAGE[0]):
        assert pseudo.untranslated(render_to_string(f"{name}.html"), set()) == []


def test_the_search_finds_words_and_numbers_and_leaves_what_people_typed():
    html = '<p title="Missed">Ада 1,500 <code>make</code><b translate="no">Español</b></p><p>Ada Пас</p><p>Ben</p>'
    assert pseudo.untranslated("<p>5858P-RBZN4</p>", {"58"}) == []
    assert pseudo.untranslated(html, {"Ada"}) == [
        "“1,500” in “Ада 1,500”",
        "“Ben” in “Ben”",
        "“Missed” in “Missed”",
    ]
