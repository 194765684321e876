"""What users type stays text wherever it is shown, and nobody passes for the site."""

import csv
import io
import tomllib

import pytest
from django.core.exceptions import ValidationError

from accounts import names
from accounts.models import SiteSettings, User
from accounts.plumbing.form_fields import TitleField
from accounts.reserved_names import BOT_NAMES
from tables.models import ChatMessage, Table
from tests.safety.permissions import PAGES
from tests.safety.world import ROLES, undone
from tests.support.vocabulary import client_of, known
from tests.tables.drawing import whole_table
from tests.tables.history.playing import last_hand
from tournaments.models import EventLogLine, Tournament

pytestmark = pytest.mark.once

MARKUP = "=<q x='\"&>"
"""Worse than any name that a form takes."""
ESCAPED = "=&lt;q x=&#"


@pytest.fixture
def hostile(world):
    for user in User.objects.all():
        User.objects.filter(pk=user.pk).update(name=f"{MARKUP}{user.pk}")
    for pk, hand in Table.objects.filter(hand__isnull=False).values_list("pk", "hand"):
        players = [[*row[:3], MARKUP, *row[4:]] for row in hand["players"]]
        Table.objects.filter(pk=pk).update(hand=hand | {"players": players})
    Table.objects.update(title=MARKUP)
    Tournament.objects.update(name=f"{MARKUP};,\\\r\nEND:VEVENT", announcement=MARKUP)
    EventLogLine.objects.update(text=MARKUP)
    ChatMessage.objects.update(text=MARKUP)
    return world


def test_in_every_page_fragment_and_header(hostile):
    showing = set()
    for row in (row for row in PAGES if row.verb == "GET"):
        roles = [role for role, letter in zip(ROLES, row.expected, strict=True) if letter == "y"]
        for role in [role for role in roles if role in ("player", "seated")] or roles[:1]:
            with undone():
                response = hostile.browser(role).get(row.path(hostile.places), row.fields(hostile.places))
            assert "<q" not in str(response.headers) and response["X-Content-Type-Options"] == "nosniff"
            if "html" in response["Content-Type"]:
                assert "<q x" not in response.text and "x='\"" not in response.text, row
                showing |= {row} if ESCAPED in response.text else set()
            elif not row.target.endswith(("/healthz", ".webmanifest", ".png", ".js")):
                assert response["Content-Disposition"].startswith("attachment"), row
    assert len(showing) > 25
    for role in ("seated", "host"):
        pushed = whole_table(table_id=hostile.felt.id, user_id=hostile.users[role].pk).html
        assert ESCAPED in pushed and "<q" not in pushed


def test_in_spreadsheets_calendars_and_hand_histories(hostile):
    def download(path):
        return hostile.browser("seated").get(path.format(**hostile.places)).getvalue().decode("utf-8-sig")

    for path in ("/t/{table}/results.csv", "/tournaments/{running}/results.csv"):
        cells = [cell for row in csv.reader(io.StringIO(download(path))) for cell in row if "<q" in cell]
        assert cells and all(cell.startswith(f"'{MARKUP}") for cell in cells)

    lines = download("/tournaments/{event}/calendar.ics").split("\r\n")
    assert lines.count("END:VEVENT") == 1 and f"SUMMARY:{MARKUP}\\;\\,\\\\\\nEND:VEVENT" in lines

    hands = tomllib.loads(download("/hands/export.phhs")).values()
    assert all(name.startswith(MARKUP) for hand in hands for name in hand["players"])
    assert all(hand["table"].startswith(MARKUP) for hand in hands) and len(hands) == 4


def test_no_name_or_title_forges_a_line_of_pokerstars_text(felt):
    title = TitleField().clean("x' 9-max\nSeat 3: Eve (9 in chips)")
    table = felt("Seat 3", "Dealt to Eve", title=title)
    table.deal()
    table.fold_round()
    lines = client_of(known("Seat 3")).get(f"/hands/{last_hand().pk}/export.txt").text.splitlines()
    assert sum("in chips" in line for line in lines) == 2 and lines[1].count("'") == 2
    assert sum(line.startswith("Dealt to ") for line in lines) == 1
    assert not any(line.startswith("Seat 3") and "Seat_3+" not in line for line in lines)


@pytest.mark.parametrize("name", [*BOT_NAMES, "moss", "M0ss", "Моss", "Wren 2", "Otter.", "lndigo"])
def test_nobody_takes_a_bots_name(name):
    with pytest.raises(ValidationError, match="A bot plays under that name"):
        names.validate_name(name)


def test_nobody_takes_the_name_that_staff_have_given_the_site(db, client):
    SiteSettings.objects.update(name="Night Owls")
    assert "could pass for" in client.post("/account/sign-up/", {"name": "night 0wls"}).text


IMPOSTORS = (
    "Dealer|D e a l e r|Dеaler|DeaIer|Déalér|ᴅᴇᴀʟᴇʀ|ꓓꓰꓮꓡꓰꓣ|Ｄealer|Dea\u3164ler|Dealer7|thedealer|Moss B0T|MossBot|Bøt|"
    "5taff|st.aff|Adrnin|Adm1n2|The host|The House|Support|Fifth Street Team|Y0u|Moss (bot)|Ada\u202e|Deleted #4"
)


@pytest.mark.parametrize("name", IMPOSTORS.split("|"))
def test_nobody_passes_for_a_bot_the_dealer_or_staff(name):
    with pytest.raises(ValidationError):
        names.validate_name(names.tidy(name))
        names.validate_not_reserved(names.tidy(name))


def test_real_names_that_hold_those_words_are_welcome():
    real = "Abbott|Botha|Talbot|Stafford|Badminton|Hostetler|Modi|Young|Иван|Zoë|李雷|O’Dea|Full House|Wren B|Rookie"
    for name in real.split("|"):
        names.validate_name(name)
        names.validate_not_reserved(name)
