"""Each model has one `visible_to`, and every list and export of it starts from there."""

import pytest
from django.urls import reverse

from accounts.models import Transfer
from accounts.plumbing import compiled
from tables.history import counting
from tables.models import PlayedHand, StoredHand, Table
from tables.play.host_controls import Host
from tests.staff.desk import staff
from tests.support.vocabulary import client_of, known
from tests.tournaments.event import Event
from tournaments.models import Tournament


def titles(tables):
    return sorted(tables.values_list("title", flat=True))


def test_who_sees_a_table_and_who_knows_its_code(felt):
    private = felt("Ada", "Ben", title="Private")
    felt("Cy", title="Public", is_private=False)
    host = Host(**private.by("Ada"))
    host.remove(private.seat("Ben").pk)
    host.renew_code()
    both, public = ["Private", "Public"], ["Public"]
    for viewer, visible, with_code in (
        (None, public, public),
        (known("Cy"), public, public),
        (known("Ada"), both, both),
        (known("Ben"), both, public),
        (staff("Directors"), public, public),
        (staff("Administrators"), both, both),
    ):
        assert titles(Table.objects.visible_to(viewer)) == visible, viewer
        assert titles(Table.objects.with_code_known_to(viewer)) == with_code, viewer


def test_who_sees_a_private_tournament(felt, time):
    Event.scheduled(time=time, players=1, by=known("Ada"), is_private=True)
    viewers = [known("Ada"), known("P1"), staff("Administrators"), known("Ben"), staff("Directors"), None]
    assert [Tournament.objects.visible_to(viewer).count() for viewer in viewers] == [1, 1, 1, 0, 0, 0]


def test_the_admin_shows_a_director_no_private_game_that_they_only_play_in(felt, time):
    dee = staff("Directors", "Dee")
    felt("Ada", "Dee", title="Ada’s")
    felt("Dee", title="Dee’s")
    Event.scheduled(time=time, by=known("Ada"), is_private=True).register("Dee")
    assert titles(Table.objects.in_admin_for(dee)) == ["Dee’s"]
    assert Tournament.objects.visible_to(dee) and not Tournament.objects.in_admin_for(dee)


@pytest.mark.once
@pytest.mark.parametrize(
    ("model", "sign", "pages"),
    [
        (Table, "Pantry", ["/admin/tables/table/"]),
        (Tournament, "Friday", ["/tournaments/", "/admin/tournaments/tournament/"]),
        (PlayedHand, "Pantry", ["/hands/export.phhs"]),
        (StoredHand, "Pantry", ["/hands/{hand}/", "/hands/{hand}/export.phh"]),
        (Transfer, "at table #", ["{credits}", "{own_data}"]),
    ],
)
def test_a_list_shows_nothing_that_visible_to_leaves_out(felt, time, monkeypatch, model, sign, pages):
    browser = client_of(staff("Superuser", "Ada"))
    table = felt("Ada", "Ben", title="Pantry", is_private=False)
    table.deal()
    table.fold_round()
    counting.count_hands()
    Event.scheduled(time=time).register("Ada")
    paths = [
        page.format(
            hand=StoredHand.objects.get().pk, credits=reverse("credits"), own_data=reverse("own_data")
        )
        for page in pages
    ]

    def showing():
        return [path for path in paths if sign in browser.get(path).getvalue().decode()]

    assert showing() == paths
    monkeypatch.setattr(type(model.objects.all()), "visible_to", lambda rows, user: rows.none())
    assert showing() == []


@pytest.mark.parametrize(("model", "sign"), [(Table, "Pantry"), (Tournament, "Friday")])
def test_the_lobby_lists_nothing_that_visible_to_leaves_out(felt, time, client, monkeypatch, model, sign):
    """A viewer's own games are found by their seats and entries: tests/live_pages/test_readings.py checks those."""
    felt("Ada", "Ben", title="Pantry", is_private=False)
    Event.scheduled(time=time)
    assert sign in client.get("/").text
    monkeypatch.setattr(type(model.objects.all()), "visible_to", lambda rows, user: rows.none())
    monkeypatch.setattr(compiled, "_goes_through_the_orm", lambda arguments: True)
    assert sign not in client.get("/").text
