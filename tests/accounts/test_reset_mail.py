"""Reset links, sent through a real mail server that EMAIL_URL names."""

import re
import runpy
import socket
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest
from django.test import Client
from django.urls import reverse

from accounts.plumbing.rate_limits import local_counts
from tests.support.mail_server import MailServer, make_certificate
from tests.support.programs import eventually
from tests.support.site import ROOT
from tests.support.vocabulary import known, person

pytestmark = pytest.mark.once

SITE = "https://poker.example.org"
KNOWN, UNKNOWN = "zoe@example.org", "eve@example.org"


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return make_certificate(tmp_path_factory.mktemp("mail"))


@pytest.fixture
def mail_server(certificate, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate[0]))
    servers = []

    def start(scheme="smtp+tls"):
        servers.append(server := MailServer(scheme, *certificate))
        server.controller.start()
        return server

    yield start
    for server in servers:
        server.may_take_message.set()
        server.controller.stop()


@pytest.fixture
def send_through(db, settings, monkeypatch):
    """Takes the mail settings that the site would have with that EMAIL_URL."""
    local_counts.clear()
    person("Zoë", email=KNOWN, password="forgotten by now")

    def configure(url):
        monkeypatch.setenv("EMAIL_URL", url)
        monkeypatch.setenv("FIFTHSTREET_URL", SITE)
        for name, value in runpy.run_path(ROOT / "config" / "settings.py").items():
            if name.isupper() and ("EMAIL" in name or name == "SITE_URL"):
                setattr(settings, name, value)

    return configure


def answer_to_both():
    """The page that a known address gets, having checked that an unknown one gets the same."""
    pages = [
        Client().post(reverse("password_reset"), {"email": each}, follow=True) for each in (KNOWN, UNKNOWN)
    ]
    known, unknown = (
        (page.status_code, page.redirect_chain, re.sub('value="[^"]*"', "", page.text)) for page in pages
    )
    assert known == unknown
    return pages[0].text


@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl", "smtp"])
def test_the_link_arrives_and_sets_a_new_password(mail_server, send_through, client, scheme):
    send_through((server := mail_server(scheme)).url())
    assert "a link is on its way" in answer_to_both()
    (message,) = server.received
    assert (message["From"], message["To"]) == ("poker@poker.example.org", KNOWN)
    text = message.get_content()
    assert "Hello Zoë" in text
    form = client.get(re.search(rf"{SITE}(\S+)", text)[1]).url
    client.post(form, {"new_password1": "turn-and-river", "new_password2": "turn-and-river"})
    assert known("Zoë").check_password("turn-and-river")


@pytest.mark.parametrize("fault", ["down", "silent", "password", "certificate", "no TLS", "MAIL", "RCPT"])
def test_when_no_mail_can_be_sent_every_address_is_told_so(
    mail_server, send_through, settings, monkeypatch, tmp_path, caplog, fault
):
    server = mail_server("smtp" if fault == "no TLS" else "smtp+tls")
    server.refused_command = fault
    if fault == "certificate":
        monkeypatch.setenv("SSL_CERT_FILE", str(make_certificate(tmp_path)[0]))
    with socket.create_server(("127.0.0.1", 0)) as silent, socket.socket() as down:
        down.bind(("127.0.0.1", 0))
        urls = {
            "down": f"smtp+tls://127.0.0.1:{down.getsockname()[1]}",
            "silent": f"smtp+tls://127.0.0.1:{silent.getsockname()[1]}",
            "password": server.url("a wrong one"),
            "no TLS": server.url().replace("smtp:", "smtp+tls:"),
        }
        send_through(urls.get(fault, server.url()))
        if fault == "silent":
            settings.EMAIL_TIMEOUT = 0.1
        page = answer_to_both()
    assert "No link was sent" in page and f'value="{KNOWN}"' in page
    assert "No reset link can be sent" in caplog.text and not server.received


def test_a_message_that_is_refused_at_the_last_step_is_logged_and_gives_no_address_away(
    mail_server, send_through, caplog
):
    send_through((server := mail_server()).url())
    server.refused_command = "DATA"
    assert "If none comes" in answer_to_both() and "Try again later" in caplog.text


def test_the_answer_does_not_wait_for_the_message(mail_server, site):
    person("Zoë", email=KNOWN, password="forgotten by now")
    server = mail_server()
    server.may_take_message.clear()
    site.serve(EMAIL_URL=server.url(), FIFTHSTREET_URL=site.url, SSL_CERT_FILE=server.certificate)
    token, browser = "x" * 32, HTTPConnection("127.0.0.1", site.port, timeout=8)
    headers = {"Cookie": f"csrftoken={token}", "Content-Type": "application/x-www-form-urlencoded"}
    browser.request(
        "POST", reverse("password_reset"), urlencode({"email": KNOWN, "csrfmiddlewaretoken": token}), headers
    )
    answer = browser.getresponse()
    assert (answer.status, answer.read(), server.received) == (302, b"", [])
    browser.close()
    server.may_take_message.set()
    assert f"{site.url}/account/reset/" in eventually(lambda: server.received)[0].get_content()
