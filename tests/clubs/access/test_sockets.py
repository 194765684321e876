"""Sockets that are open while somebody's place in a club changes, on a running site."""

from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from accounts.sockets.consumer import RELOAD
from tests.clubs.access.games import club_table
from tests.clubs.club import club_of
from tests.safety.raw import last_words, open_socket
from tests.support.vocabulary import known, session_of
from tests.support.wire import Wire

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]


def test_sockets_follow_a_promotion_a_demotion_and_a_removal(site, settings):
    club = club_of("Ola", "Ada", "Ben", "Cy")
    felt = club_table(club, "Ada", turn_seconds=300)
    path, token = f"/ws/t/{felt.table.code}/", "x" * 32
    cookies = (
        f"{settings.SESSION_COOKIE_NAME}={session_of(known('Ola'))}; {settings.CSRF_COOKIE_NAME}={token}"
    )
    site.serve()

    def step(word, name):
        address = f"{site.url}/c/{club.code}/members/{club.members.get(user__name=name).pk}/step/"
        sent = urlencode({"step": word, "csrfmiddlewaretoken": token}).encode()
        build_opener(ProxyHandler({})).open(Request(address, sent, {"Cookie": cookies})).close()

    for user in (None, known("Zed")):
        with open_socket(site.port, path, user) as wire:
            assert last_words(wire) == ("", RELOAD)

    owner, ben = (Wire(site.url, felt.table, known(name)) for name in ("Ola", "Ben"))
    owner.sees("Pause between hands")
    owner.send("host", step="pause on")
    owner.sees("Resume the game")
    ben.sees("host-paused")
    assert 'host-pause"' not in ben.read()
    step("promote", "Ben")
    ben.sees("Resume the game")
    ben.received.clear()
    step("demote", "Ben")
    ben.sees('id="host-panel"')
    owner.send("host", step="pause off")
    ben.sees("host-resumed")
    assert 'host-pause"' not in ben.read()

    watching = {
        name: open_socket(site.port, f"/ws/watch/{club.topic}/", known(name)) for name in ("Ada", "Zed")
    }
    for wire in watching.values():
        assert (wire.recv(30), wire.recv(30)) == ("<!--noticed-->", "<!--changed-->")
    with open_socket(site.port, path, known("Cy")) as wire:
        assert "Ada" in wire.recv(30)
        step("remove", "Cy")
        assert last_words(wire)[1] == RELOAD
    # The outsider's next word is the keep-alive, seconds after the member has heard of the change.
    assert [wire.recv(30) for wire in watching.values()] == ["<!--changed-->", "<!--beat-->"]
