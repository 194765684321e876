"""The rest of the table in games.py: the pass holder's column, the sockets and the host's steps."""

import json
import re
from contextlib import suppress

import pytest
from django.urls import resolve

from accounts.refusal import Refused
from tables.models import Table
from tables.sockets import commands
from tables.sockets.club_rights import rights_at
from tables.sockets.watching import topics_for
from tests.clubs.access.games import let_in
from tests.safety.clubs import games
from tests.safety.clubs.table import rows_of
from tests.safety.clubs.world import ROLES, ClubWorld
from tests.safety.permissions import MESSAGES, PAGES, Row, cells
from tests.safety.test_permissions import letter, send
from tests.safety.world import everything, watched
from tests.support.vocabulary import Felt, client_of, known

pytestmark = pytest.mark.once


def test_the_pass_holder_the_sockets_and_the_hosts_steps_are_as_the_table_says(committed_db, time):
    world = ClubWorld(time, games)
    users = [*(world.users[role] for role in ROLES), known("Holder")]
    faults = [*_of_the_holder(world), *_of_sockets(world, users), *_of_host_steps(world, users)]
    assert not faults, "\n".join(faults)


def test_every_route_that_names_a_game_or_a_hand_is_in_the_table():
    def names(rows):
        paths = [re.sub("{.*?}", "1", row.target) for row in rows]
        of_a_game = [path for path in paths if re.match("/(t|tables|tournaments|hands)/(shared/)?1/", path)]
        return {resolve(path).view_name for path in of_a_game}

    assert names(PAGES) - names(rows_of(games)) == set()


def _of_the_holder(world):
    browser, before = client_of(known("Holder")), everything()
    for row in (Row(*each) for each in cells(games.WITH_A_PASS, 4)):
        with watched(before) as watch:
            response = send(browser, row, world.places)
            if (answer := letter(row, response, watch.changed)) != row.expected[-1]:
                yield f"{row} gives the pass holder {answer}"
        text = response.getvalue().decode()
        if "{club}" not in row.target and world.club.code in text + response.get("Location", ""):
            yield f"{row} gives the pass holder the club’s code"
        if "{game_next}" not in row.target and world.places["game_next"] in text and row.verb == "GET":
            yield f"{row} tells the pass holder of another game"


def _of_sockets(world, users):
    """What each socket asks. tests/clubs/access/test_sockets.py opens real ones."""
    for route, expected in games.SOCKETS.items():
        _, _, kind, name, _ = route.format(**world.places).split("/")
        if kind == "t":
            table = Table.objects.get(code=name)
            heard = [rights_at(table, user.pk if user else 0).can_see for user in users]
        else:
            heard = [topics_for(name, user) == {name} for user in users]
        if (answers := "".join("-y"[each] for each in heard)) != expected:
            yield f"{route} gives {answers}"


def _of_host_steps(world, users):
    felt = Felt(Table.objects.get(pk=world.places["game_table_id"]), world.time)
    felt.send("Owner", "host", step="approval on")
    felt.send("Owner", "host", step="house_rules", bomb_ante=20)
    asking = let_in(felt.table.evening, "Asking")
    felt.join("Asking")
    places, before = (
        {"style": "tight", "player": asking.user_id, "seat": felt.seat("Hush Pal").pk},
        everything(),
    )
    for row in (row for row in MESSAGES if row.verb == "host"):
        text, answers = json.dumps({"do": "host", **row.fields(places)}), ""
        for user in users:
            with watched(before) as watch:
                with suppress(Refused):
                    commands.run(text, table_id=felt.id, user_id=user.pk if user else 0)
                answers += "y" if watch.changed else "-"
        is_left_out = any(word in row.query for word in games.NOT_IN_A_CLUB)
        if answers != ("-" * len(users) if is_left_out else games.HOST_STEPS):
            yield f"{row} gives {answers}"
