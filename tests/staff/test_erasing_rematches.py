from config.privacy import erasure
from tables.models import Table
from tests.tournaments.event import user
from tests.tournaments.test_rematch import SIT_AND_GO, again, finished, press
from tournaments.models import Tournament


def test_a_deleted_name_leaves_the_titles_of_rematches_that_others_opened(committed_db, time):
    first = finished(time, name="P1’s game", **SIT_AND_GO)
    for name in ("P2", "P3", "P1"):
        press(first, name)
    second = again(first).start()
    second.showdown("P1", "P2", "P3")
    press(second, "P3")
    erasure.erase(gone := user("P1"))
    assert list(Tournament.objects.values_list("name", flat=True)) == [f"{gone.name}’s game"] * 3
    assert not Table.objects.filter(title__contains="P1").exists()
