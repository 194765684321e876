"""Each of a club's pages takes as many queries for a large club as for a small one."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.clubs.large_club import LargeClub
from tests.support.vocabulary import client_of

MAX_QUERIES = 40


def queries_of(club):
    """Of each page that opens, as the owner sees it."""
    client, counts = client_of(club.owner), {}
    for name, path in club.pages().items():
        with CaptureQueriesContext(connection) as queries:
            response = client.get(path)
            response.getvalue()
        if response.status_code == 200:
            # The site's settings are read again every two seconds, by whichever page comes.
            counts[name] = sum("sitesettings" not in query["sql"] for query in queries)
    return counts


@pytest.mark.exhaustive
@pytest.mark.once
@pytest.mark.parametrize(("members", "years", "weeks_a_year"), [(60, 2, 6), (500, 5, 52)])
def test_the_number_of_queries_does_not_grow_with_the_club(committed_db, time, members, years, weeks_a_year):
    small = queries_of(LargeClub(time, members=6, years=2, weeks_a_year=2))
    large = queries_of(LargeClub(time, members=members, years=years, weeks_a_year=weeks_a_year))
    assert large == small
    assert len(large) > 55 and max(large.values()) <= MAX_QUERIES
