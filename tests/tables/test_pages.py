from types import SimpleNamespace
from unittest.mock import patch

import pytest

from accounts.models import SiteSettings, User
from tables.codes import read_code
from tables.models import Table
from tests.support.vocabulary import client_of, credits, person

DEFAULTS = {
    "game": "holdem",
    "size": 6,
    "min_bet": "20",
    "buy_in": "2,000",
    "turn_seconds": 30,
    "access": "private",
}


@pytest.mark.parametrize(
    "typed",
    [
        "K7M4QX",
        "k7m 4qx",
        " K7M-4QX\n",
        "k7m–4qx",
        "Ｋ７Ｍ４ＱＸ",
        "http://192.168.1.20:8000/t/K7M4QX/",
        "poker.example/t/k7m-4qx?from=chat#invite",
        "Come and play! https://poker.example/t/K7M4QX/ see you",
    ],
)
def test_a_code_is_read_however_it_was_typed_or_pasted(typed):
    assert read_code(typed) == "K7M4QX"


@pytest.mark.parametrize(
    ("typed", "message"), [("k7m 4qx", "No table has the code K7M-4QX"), ("<b>\0", "six letters and digits")]
)
def test_a_wrong_code_gets_a_plain_message(db, client, typed, message):
    response = client.get("/join/", {"code": typed})
    assert response.status_code == 404 and message in response.text and "<b>" not in response.text


def test_a_link_in_another_spelling_leads_to_the_table(felt, client):
    table = felt("Ada").table
    assert client.get(f"/t/{table.spaced_code.lower()}/").url == table.get_absolute_url()


def test_the_lobby_lists_your_own_tables_first_and_nobody_elses_private_one(felt, client):
    felt("Ada", title="Open game", is_private=False)
    mine = felt("Ben", title="Ben <i>only</i>")
    page = client_of(mine.seat("Ben").user).get("/").text
    assert page.index("Ben &lt;i&gt;only") < page.index("Open game")
    outside = client.get("/").text
    assert "Open game" in outside and "only&lt;" not in outside and mine.table.code not in outside


def test_a_visitor_opens_a_table_with_the_defaults_alone(db, client):
    assert client.get("/open/").context["form"]["buy_in"].value() == "2,000"
    response = client.post("/open/", DEFAULTS)
    table = Table.objects.get()
    assert response.url == f"/t/{table.code}/#invite" and table.host.is_guest and credits(table.host) == 8_000


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({"size": 10}, "seats at most 9"),
        ({"size": 1}, "greater than or equal to 2"),
        ({"size": 2, "bot_1": "wild", "bot_2": "tight"}, "You and 2 bots need 3 seats"),
        ({"min_bet": 1}, "at least 1/2"),
        ({"min_bet": "lots"}, "not a whole number"),
        ({"buy_in": 39}, "at least 40"),
        ({"buy_in": "10,001", "bot_1": "solid"}, "at most 10,000"),
        ({"buy_in": "20k"}, "That takes 20,000 credits, and you have 10,000"),
        ({"game": "snap"}, "not on offer"),
    ],
)
def test_impossible_terms_are_refused_and_what_was_typed_is_kept(db, client, terms, message):
    response = client.post("/open/", DEFAULTS | {"name": "Ada", "title": "Friday"} | terms)
    assert message in response.text and 'value="Friday"' in response.text and not Table.objects.exists()
    assert client.post("/open/", DEFAULTS | {"name": "Ada"}).status_code == 302


def test_a_guest_with_a_drawn_name_chooses_one_on_sitting_with_friends(felt, client):
    path = felt("Ada").table.get_absolute_url()
    client.post("/practice/")
    assert "Type a name" in client.post(path).text
    assert "already has that name" in client.post(path, {"name": " a DA"}).text
    assert "That seat is taken" in client.post(path, {"name": "Ben", "position": 0}).text
    client.post(path, {"name": "Ben"})
    assert User.objects.get(name="Ben").seats.count() == 2


@pytest.mark.parametrize(("bots", "seats"), [("", 4), (1, 2), (5, 6), (6, None), ("x", None)])
def test_practice_takes_one_to_five_bots(db, client, bots, seats):
    page = client.post("/practice/", {"bots": bots}, follow=True).text
    assert [table.seats.count() for table in Table.objects.all()] == ([seats] if seats else [])
    assert ("Choose from 1 to 5 bots" in page) == (not seats)


def test_the_invitation_works_on_a_friends_device_or_says_how_it_could(felt, client, settings):
    path = felt("Ada").table.get_absolute_url()
    assert "works only on this computer" in client.get(path, HTTP_HOST="127.0.0.1:8000").text
    settings.LISTEN_HOST = "0.0.0.0"
    adapter = SimpleNamespace(
        ips=[SimpleNamespace(ip=ip, is_IPv4=True) for ip in ("127.0.0.1", "172.17.0.1", "192.168.1.20")]
    )
    with patch("ifaddr.get_adapters", lambda: [adapter]):
        page = client.get(path, HTTP_HOST="127.0.0.1:8000").text
    assert f"http://192.168.1.20:8000{path}" in page and "works only on this computer" not in page
    settings.SITE_URL = "https://poker.example"
    assert f"https://poker.example{path}" in client.get(path).text


def test_the_admin_shows_a_live_table_without_its_cards(felt):
    table = felt("Ada", "Ben")
    table.deal()
    page = client_of(person("Root", is_staff=True, is_superuser=True)).get(
        f"/admin/tables/table/{table.id}/change/"
    )
    assert table.table.code in page.text and table.table.hand["record"]["deck"][:8] not in page.text


def test_a_request_under_another_name_gets_a_plain_page(db, client, settings):
    settings.ALLOWED_HOSTS = ["poker.example"]
    response = client.get("/", HTTP_HOST="192.0.2.1")
    assert response.status_code == 400 and "check the name" in response.text


def test_an_announcement_reaches_the_open_page_of_a_visitor(db, client):
    assert 'hx-get="/notices/' in client.get("/help/").text
    SiteSettings.objects.update_or_create(pk=1, defaults={"announcement": "Back at nine"})
    assert "Back at nine" in client.get("/notices/").text


def test_pages_carry_a_policy_without_inline_script_or_eval(db, client):
    for path in ("/", "/admin/login/", "/nowhere/"):
        policy = client.get(path).headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy and "unsafe" not in policy
