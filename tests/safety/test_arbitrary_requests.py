"""Any socket message and any form: done, or refused in words with nothing changed."""

import json
import re
from urllib.parse import quote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given
from hypothesis import strategies as st

from accounts.refusal import Refused
from config.checks.audit import audit
from tables.models import Table
from tables.play.change import FAULTY
from tables.sockets import commands
from tests.engine.random_play import examples
from tests.safety.arbitrary import json_values, texts
from tests.safety.permissions import MESSAGES, PAGES
from tests.safety.test_permissions import set_the_scene
from tests.safety.world import ROLES, everything, watched

FAILED_LOG_INS = {"axes_accessattempt"}
TOOLS = {
    "generate": {"generate-entrants": "30", "generate-minutes": "120", "generate-break_every": "60"},
    "breaks": {"breaks-every_minutes": "60", "breaks-minutes": "5"},
    "import": {"import-cells": "25/50, 0, 15"},
    "undo": {"replaced": "10|20||5"},
    **{tool: {} for tool in ("export", "follow", "level:0", "remove:0", "preset:turbo", "big-blind-antes")},
}


def role_for(row):
    """One who gets as far as the form, and is logged in if that may be."""
    return ROLES[found if (found := row.expected.find("y", 1)) > 0 else 2]


def ask(world, before, row, path, fields):
    with watched(before) as watch:
        client = world.browser(role_for(row))
        response = (
            client.generic("GET", path, query_params=fields)
            if row.verb == "GET"
            else client.post(path, fields)
        )
        response.getvalue()
        told = [each.level_tag for each in response.wsgi_request._messages]
        is_accepted = row.verb == "POST" and response.status_code == 302 and "error" not in told
        # A form that htmx sends is answered in place.
        is_accepted |= row.verb == "POST" and b'class="message success' in response.getvalue()
        assert response.status_code < 500 or row.target == "/healthz"
        assert (
            is_accepted or not watch.changed - FAILED_LOG_INS or "/chat/say/" in path or "/dismiss/" in path
        )
        assert not watch.written or not Table.objects.filter(status=Table.Status.FAULTY).exists()
        if row.verb == "POST" and response.status_code == 200 and not watch.changed and "tool" not in fields:
            assert (
                re.search('class="[^"]*error', response.text)
                or "y" not in row.expected
                or "/dismiss/" in path
            )


def worst_for(usual):
    nul, huge = "a\0b", str(2**63)
    return [nul, huge] if usual == "" else [huge if str(usual).isdigit() else nul]


def with_one_part_spoilt(places):
    """The forms that make, copy and edit a tournament are one form, which is tried once."""
    for row in PAGES:
        fields = row.fields(places)
        for name in fields if not re.search("/edit/|/copy/", row.target) else ():
            for value in worst_for(fields[name]):
                yield row, row.path(places), fields | {name: value}
        for part in re.findall("{(.*?)}", row.target) if row.target.startswith("/") else ():
            for value in worst_for(places[part]):
                yield row, row.path(places | {part: quote(value)}), fields


@pytest.mark.exhaustive
@pytest.mark.postgresql
def test_a_nul_or_a_huge_number_in_any_field_or_part_of_an_address(world):
    before, faults = everything(), []
    for row, path, fields in with_one_part_spoilt(world.places):
        try:
            ask(world, before, row, path, fields)
        except Exception as error:
            faults.append(
                f"{row.verb} {path} {set(fields.items()) - set(row.fields(world.places).items())}: {error!r:.150}"
            )
    assert not faults, "\n".join(faults)


@pytest.mark.once
def test_any_values_in_a_form(world):
    before = everything()

    @examples(60, brief=20)
    @given(st.sampled_from([row for row in PAGES if row.query]), st.data())
    def check(row, data):
        fields = row.fields(world.places)
        typed = data.draw(st.dictionaries(st.sampled_from(sorted(fields)), texts, min_size=1, max_size=3))
        ask(world, before, row, row.path(world.places), fields | typed)

    check()


@pytest.mark.once
def test_any_values_or_file_in_a_tool_for_blind_structures(world):
    before = everything()
    row = next(row for row in PAGES if (row.verb, row.target) == ("POST", "/tournaments/new/event/"))
    usual = row.fields(world.places)

    @examples(30, brief=10)
    @given(st.sampled_from(sorted(TOOLS)), st.none() | st.binary(max_size=40), st.data())
    def check(tool, content, data):
        names = [*TOOLS[tool], "stack", "antes", "late_levels", *(name for name in usual if "row_" in name)]
        typed = data.draw(st.dictionaries(st.sampled_from(names), texts, min_size=1, max_size=2))
        file = {} if content is None else {"import-file": SimpleUploadedFile("levels.csv", content)}
        ask(world, before, row, row.target, usual | TOOLS[tool] | typed | file | {"tool": tool})

    check()


def test_any_socket_message(world):
    places = set_the_scene(world, "fold")
    before = everything()
    usual = st.sampled_from([{"do": row.verb, **row.fields(places)} for row in MESSAGES])
    steps = st.tuples(st.sampled_from(["approve", "remove", "hand_over", "add_bot", "pause"]), texts).map(
        " ".join
    )

    @st.composite
    def damaged(draw):
        fields = draw(usual)
        changed = draw(
            st.dictionaries(st.sampled_from(sorted(fields)[::-1]), json_values | steps, max_size=2)
        )
        return json.dumps(fields | changed)

    @examples(150, brief=50)
    @given(
        st.sampled_from(["seated", "host"]),
        st.one_of(damaged(), texts, json_values.map(json.dumps)) | damaged(),
    )
    def check(role, text):
        with watched(before) as watch:
            try:
                commands.run(text, table_id=world.felt.id, user_id=world.users[role].pk)
            except Refused as refusal:
                assert str(refusal).endswith(".") and str(refusal) != FAULTY and str(refusal).encode()
                assert not watch.changed
            else:
                assert audit() == []

    check()
