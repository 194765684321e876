"""Who may do what in a club. Each part of this package has its routes in `PAGES`, with the letters of permissions.py.

The columns are visitor, outsider, applicant, removed member, member, manager and owner. A part's `furnish(world)`
makes what its rows name, and returns their places.
"""

import re

from django.urls import resolve

from tests.safety.clubs import evenings, games, members, news, recap, seasons
from tests.safety.permissions import Row, cells

PARTS = (members, games, evenings, seasons, recap, news)


def rows_of(part):
    return [Row(*each) for each in cells(part.PAGES, 4)]


def club_routes():
    paths = (re.sub("{.*?}", "1", row.target) for part in PARTS for row in rows_of(part))
    return {resolve(path).view_name for path in paths}
