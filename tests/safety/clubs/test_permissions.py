"""The tables of this package, tried on the site."""

import pytest

from config.guards.security import POLICY
from tests.safety.clubs.table import PARTS, rows_of
from tests.safety.clubs.world import ROLES, ClubWorld
from tests.safety.test_permissions import INLINE, letter, send
from tests.safety.world import everything, watched

pytestmark = pytest.mark.once
each_part = pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__.rpartition(".")[2])


@each_part
def test_every_route_answers_each_role_as_the_table_says_and_only_a_post_with_its_token_changes_anything(
    committed_db, time, part
):
    world = ClubWorld(time, part)
    before, faults = everything(), []
    for row in rows_of(part):
        answers = ""
        for role in ROLES:
            with watched(before) as watch:
                response = send(world.browser(role), row, world.places)
                changed = watch.changed
            answers += letter(row, response, changed)
            if changed and answers[-1] + row.verb != "yPOST":
                faults.append(f"{row} by {role} changes {changed}")
            assert response["Content-Security-Policy"] == POLICY, row
            assert "html" not in response["Content-Type"] or not INLINE.search(response.text), row
        if answers != row.expected:
            faults.append(f"{row} gives {answers}, not {row.expected}")
        if row.verb == "POST":
            role = ROLES[max(0, row.expected.find("y"))]
            with watched(before) as watch:
                assert (
                    send(world.browser(role, enforce_csrf_checks=True), row, world.places).status_code == 403
                )
                send(world.browser(role), row, world.places, "GET")
                assert not watch.changed, row
    assert not faults, "\n".join(faults)
