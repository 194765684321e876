import csv
import io

import pytest

from accounts.models import User
from tests.tournaments.event import user
from tournaments.running import directing

pytestmark = pytest.mark.light

AWKWARD = 'Zoë’s "big"; one, \\ <b> ' + "ポーカー" * 8


def calendar_lines(client, tournament):
    answer = client.get(f"{tournament.get_absolute_url()}calendar.ics")
    assert answer["Content-Type"] == "text/calendar; charset=utf-8"
    assert all(len(line) <= 75 and line.decode() for line in answer.content.split(b"\r\n")[:-1])
    return answer.text.replace("\r\n ", "").split("\r\n")


def test_the_calendar_file_keeps_an_awkward_name_as_text(event, client):
    friday = event(name=f"{AWKWARD[:40]}\nEND:VEVENT")
    lines = calendar_lines(client, friday.row)
    assert 'SUMMARY:Zoë’s "big"\\; one\\, \\\\ <b> ' + "ポーカー" * 4 + "\\nEND:VEVENT" in lines
    assert "DTSTART:20270305T191000Z" in lines and lines.count("END:VEVENT") == 1


def test_a_later_calendar_file_replaces_an_earlier_one(event, client):
    friday = event()
    before = calendar_lines(client, friday.row)
    friday.direct(directing.cancel)
    assert set(calendar_lines(client, friday.row)) - set(before) == {"SEQUENCE:1", "STATUS:CANCELLED"}


@pytest.mark.parametrize(
    ("name", "stem"), [(AWKWARD, "zoes-big-one-b"), ("ポーカー", "tournament"), ('a"\r\nX: y', "a-x-y")]
)
def test_any_name_makes_a_plain_file_name(event, client, name, stem):
    path = event(name=name).row.get_absolute_url()
    for file, ending in (
        ("calendar.ics", ".ics"),
        ("levels.csv", "-levels.csv"),
        ("results.csv", "-results.csv"),
    ):
        assert client.get(path + file)["Content-Disposition"] == f'attachment; filename="{stem}{ending}"'


def test_results_keep_names_as_text_and_prizes_as_numbers(event, client):
    friday = event(players=3, shares=(7000, 3000), entry=1000).start()
    friday.rearrange(P1=1500, P2=900, P3=600)
    friday.showdown("P1", "P2", "P3")
    for name, awkward in (("P1", "=SUM(A1)"), ("P2", 'Zoë, "Z"')):
        User.objects.filter(pk=user(name).pk).update(name=awkward)
    content = client.get(f"{friday.row.get_absolute_url()}results.csv").content
    assert list(csv.reader(io.StringIO(content.decode("utf-8-sig")))) == [
        ["Place", "Player", "Bot", "Entries", "Prize", "Chips", "Removed"],
        ["1", "'=SUM(A1)", "", "1", "2100", "", ""],
        ["2", 'Zoë, "Z"', "", "1", "900", "", ""],
        ["3", "P3", "", "1", "0", "", ""],
    ]
