"""No page, list, search, feed, preview or export shows an outsider anything of a club."""

import pytest

from tests.safety.clubs import games
from tests.safety.clubs.table import PARTS, rows_of
from tests.safety.clubs.world import SECRET, ClubWorld
from tests.safety.permissions import PAGES, Row
from tests.safety.world import undone
from tests.support.sizes import sized

pytestmark = pytest.mark.once

OUTSIDERS = sized(("visitor", "outsider", "applicant", "removed"), brief=("removed",))
PUBLISHED = ("{results_token}", "{feed}")
"""The places of what a manager has published, and of a member's private feed, whose address is its key."""
NAMING_THE_CLUB = ("/c/{club}/", "/join/", "/guest/{game_pass}/")
"""Its invitations."""
OF_ONES_OWN_STANDING = ("/clubs/", "/account/data.json")
"""They name a club that their reader has asked to join, or was in."""
LIVE_PARTS = {"/": "listing", "/tournaments/": "live", "/account/friends/": "circle"}


def lists():
    """Every page of the site that takes no code, and some searches."""
    rows = [row for row in PAGES if row.verb == "GET" and "{" not in row.target + row.query]
    rows = [row for row in rows if not row.target.startswith(("/admin/", "/help/", "/healthz"))]
    searches = [
        ("/hands/", "tournament={game_over_id}"),
        ("/hands/", "before={game_hand}"),
        ("/hands/export.phhs", ""),
    ]
    return rows + [Row("", "GET", *search) for search in [*searches, ("/leaderboards/", "")]]


def shown(client, row, places):
    """The text and headers of the answer, and of wherever it leads, less what the asker brought."""
    path, fields = row.path(places), row.fields(places)
    response = client.get(path, fields, follow=True)
    text = response.getvalue().decode(errors="replace") + repr(response.headers)
    if part := LIVE_PARTS.get(path):
        text += client.get(path, headers={"HX-Request": "true", "HX-Target": part}).text
    for name, value in places.items():
        if f"{{{name}}}" in row.target + row.query and len(str(value)) > 5:
            text = text.replace(str(value), "")
    return text


def test_an_outsider_finds_nothing_of_a_club_but_its_name_on_an_invitation(committed_db, time):
    world = ClubWorld(time)
    # The games first, as they have the removed member play. Parts may use the same name for different places.
    places = {
        part: world.places | part.furnish(world) for part in sorted(PARTS, key=lambda part: part is not games)
    }
    pages = [(row, places[games]) for row in lists()]
    pages += [(row, places[part]) for part in PARTS for row in rows_of(part) if row.verb == "GET"]
    pages = [(row, at) for row, at in pages if not any(name in row.target for name in PUBLISHED)]
    club = world.club
    codes = [
        *(evening.table.code for evening in club.evenings.exclude(table=None)),
        *(evening.tournament.code for evening in club.evenings.exclude(tournament=None)),
        places[games]["game_event_table"],
    ]
    secrets = [SECRET, SECRET.lower(), *codes, *(f"{code[:3]}-{code[3:]}" for code in codes)]

    def found_by(role, pages):
        for row, at in pages:
            may_name = row.target.startswith(NAMING_THE_CLUB) or (
                role in ("applicant", "removed") and row.target.startswith(OF_ONES_OWN_STANDING)
            )
            # An applicant was given the link.
            may_link = row.target.startswith("/c/{") or (role == "applicant" and may_name)
            with undone():
                text = shown(world.browser(role), row, at)
            sought = secrets + [club.name] * (not may_name) + [club.code] * (not may_link)
            yield from (f"{row} shows {role} {secret}" for secret in sought if secret in text)

    faults = [fault for role in OUTSIDERS for fault in found_by(role, pages)]
    assert not faults, "\n".join(faults)
    # The same search does find them for a member.
    own = [
        page for page in pages if page[0].target in ("/", "/tournaments/", "/hands/", "/account/data.json")
    ]
    assert {fault.split()[1] for fault in found_by("member", own) if fault.endswith(SECRET)} == {
        row.target for row, _ in own
    }
