"""The account's pages, mail, refusals and previews, as a Spanish or Greek reader gets them."""

import re
from pathlib import Path

import django
import pytest
from django.core import mail
from django.test import Client
from django.utils.translation import override

from accounts.models import User
from accounts.plumbing.rate_limits import RateLimit, RateLimited
from accounts.previews.lettering import fitted
from config.pages import django_messages
from tables.codes import read_code
from tests.support.vocabulary import person

GREEK = re.compile("[α-ω]{3}")


def browser(language):
    return Client(headers={"Accept-Language": language})


@pytest.mark.parametrize("name", ["Δημήτρης", "ΖΩΗ Π.", "Ευφροσύνη-Αϊβαλή", "José Ñúñez", "Jose\u0301"])
def test_greek_and_accented_names_sign_up_and_log_in(db, name):
    typed = {"name": name, "password": "correct horse"}
    assert Client().post("/account/sign-up/", typed).status_code == 302
    typed = {"username": name.lower(), "password": "correct horse"}
    assert Client().post("/account/log-in/", typed).status_code == 302


def test_djangos_own_refusals_are_informal(db):
    page = browser("es").post("/account/sign-up/", {"name": "Ada", "password": "abc", "email": "x"}).text
    assert "Necesita al menos 8 caracteres." in page and "Escribe una dirección de correo válida." in page
    assert "Συμπλήρωσε αυτό το πεδίο." in browser("el").post("/account/log-in/", {"username": "Ada"}).text


def test_the_messages_that_stand_in_for_djangos_are_still_djangos():
    folder = Path(django.__file__).parent
    files = ["core/validators.py", "forms/fields.py", "forms/models.py"]
    files += ["contrib/auth/forms.py", "contrib/auth/password_validation.py"]
    source = re.sub(r'"\n\s*"', "", "".join((folder / file).read_text() for file in files))
    marked = re.findall(r'(?<!")"([A-Z][^"\n]+)"', Path(django_messages.__file__).read_text())
    assert len(marked) > 20 and [text for text in marked if f'"{text}"' not in source] == []


@pytest.mark.parametrize(("chosen", "subject"), [("", "Restablece"), ("el", "Επαναφορά")])
def test_a_reset_mail_is_in_the_accounts_language_or_else_the_requests(db, chosen, subject):
    person("Ada", password="correct horse", email="ada@example.com", language=chosen)
    browser("es").post("/account/reset/", {"email": "ada@example.com"})
    (sent,) = mail.outbox
    assert sent.subject.startswith(subject) and "Open this link" not in sent.body


def test_a_guest_without_a_name_is_named_in_their_language(db):
    browser("el").post("/practice/")
    assert re.fullmatch(r"Επισκέπτης \d+", User.objects.get().name)


def test_a_banned_player_is_told_in_the_language_that_they_chose(db):
    user, client = person("Ada", language="el"), browser("es")
    client.force_login(user)
    User.objects.update(is_banned=True, is_active=False, barred_for="Collusion")
    assert "Αιτία: Collusion" in client.get("/").text


def test_error_pages_follow_the_browser(db, settings):
    assert "Δεν υπάρχει τέτοια σελίδα" in browser("el").get("/nowhere/").text
    settings.ALLOWED_HOSTS = ["poker.example"]
    refused = browser("el").get("/")
    assert refused.status_code == 400 and "δεν κατάλαβε" in refused.text


def test_a_rate_limit_is_worded_for_whoever_meets_it():
    with override("es"), pytest.raises(RateLimited, match=r"Vuelve a intentarlo en 1 minuto\."):
        RateLimit("none", 0, 1, "").check("key")


def test_previews_and_the_manifest_follow_the_language(db):
    english, greek = (browser(language).get("/preview.png") for language in ("en", "el"))
    assert english.content != greek.content and english["ETag"] != greek["ETag"]
    assert "Accept-Language" in greek["Vary"]
    assert fitted("Πόκερ με φίλους", size=40, width=900).text == "Πόκερ με φίλους"
    assert GREEK.search(browser("el").get("/manifest.webmanifest").json()["description"])


def test_a_code_can_be_typed_on_a_greek_keyboard():
    assert read_code("κ7μ-4Qχ") == "K7M4QX"
