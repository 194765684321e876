"""The permission table of an evening's page, the archive, and the pictures of links."""

from tests.clubs.club import finished_night

PAGES = """
VOARMGW
>>>>yyy GET  /c/{club}/archive/
>>>>yyy GET  /c/{club}/evenings/{recap}/
yyyyyyy GET  /c/{club}/preview.png
yyyyyyy GET  /preview.png
yyyyyyy GET  /preview/table.png
yyyyyyy GET  /preview/tournament.png
"""


def furnish(world):
    return {"recap": finished_night(world.club, "Hush Pal", "Member", title="Hush night").pk}
