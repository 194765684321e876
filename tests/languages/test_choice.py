"""Which language and look somebody gets."""

import pytest
from django.conf import settings
from django.test import Client

from accounts.models import User

pytestmark = [pytest.mark.django_db, pytest.mark.once]

HTMX = {"HX-Request": "true"}


def browser(accepts="", user=None):
    client = Client(headers={"Accept-Language": accepts})
    if user:
        client.force_login(user, "accounts.backend.Backend")
    return client


def language_shown(client, path="/help/"):
    response = client.get(path)
    assert f'lang="{response["Content-Language"]}"' in response.text
    return response["Content-Language"]


@pytest.mark.parametrize(
    ("accepts", "language"),
    [
        ("", "en"),
        ("es-MX,es;q=0.9", "es"),
        ("el-GR", "el"),
        ("fr,el;q=0.8,en;q=0.5", "el"),
        ("fr", "en"),
        ("*;;", "en"),
    ],
)
def test_the_language_follows_the_browser(accepts, language):
    assert language_shown(browser(accepts)) == language
    assert "Accept-Language" in browser(accepts).get("/help/")["Vary"]


def test_a_visitor_chooses_and_goes_back_to_their_browsers():
    client = browser("es")
    client.post("/preferences/", {"language": "el"})
    assert language_shown(client) == "el"
    client.post("/preferences/", {"felt": "blue"})
    assert language_shown(client) == "el"
    client.post("/preferences/", {"language": ""})
    assert language_shown(client) == "es"
    assert not User.objects.exists()


def test_an_accounts_choice_follows_it_to_another_browser():
    ada = User.objects.create_user("Ada")
    assert browser("en", ada).post("/preferences/", {"language": "es"}, headers=HTMX)["HX-Refresh"] == "true"
    assert language_shown(browser("el", ada)) == "es"


def test_the_admin_stays_in_english():
    staff = User.objects.create_superuser("Root", language="el")
    assert language_shown(browser("es", staff), "/admin/") == "en"


def test_a_look_is_kept_part_by_part():
    client = browser()
    assert 'data-felt="green" data-back="stripes"' in client.get("/help/").text
    assert client.post("/preferences/", {"felt": "wine", "theme": "light"}, headers=HTMX).status_code == 204
    client.post("/preferences/", {"back": "rays"})
    page = client.get("/help/").text
    assert 'data-felt="wine" data-back="rays"' in page and 'media="all" id="light-theme"' in page


def test_what_is_not_on_offer_changes_nothing():
    client = browser("es")
    client.cookies.load({"look": "neon.<b>", settings.LANGUAGE_COOKIE_NAME: "xx"})
    response = client.post("/preferences/", {"language": "fr", "felt": "blue"})
    assert 'role="alert"' in response.text and "look" not in response.cookies
    assert language_shown(client) == "es" and 'data-felt="green"' in response.text


def test_the_scripts_messages_are_kept_only_at_their_own_version():
    current = browser("es").get(f"/messages/{settings.PAGE_VERSION}/el.js")
    assert current["Content-Language"] == "el" and "immutable" in current["Cache-Control"]
    assert not current.cookies
    assert "Cache-Control" not in browser().get("/messages/0123abcd/el.js")
    assert browser().get(f"/messages/{settings.PAGE_VERSION}/xx.js").status_code == 404
