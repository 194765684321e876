"""The limits and permissions that only a running server shows."""

import json
import re
import signal
from contextlib import suppress

import pytest
from django.contrib.sessions.models import Session
from websockets.exceptions import ConnectionClosed, InvalidStatus

from accounts.models import User
from accounts.sockets.consumer import TRY_AGAIN
from accounts.sockets.message_rate import MAX_BURST
from accounts.sockets.refusals import OVER_A_LIMIT
from tables import codes
from tables.models import Heartbeat
from tables.play.host_controls import Host
from tests.safety.permissions import SOCKETS
from tests.safety.raw import last_words, open_socket, peak_megabytes, posting, send_megabytes
from tests.safety.world import ROLES, someone
from tests.support.programs import eventually, free_port, stop
from tests.support.site import procfile
from tests.support.vocabulary import Felt, known

pytestmark = pytest.mark.once

HOME, GUESSER = "93.184.216.34", "93.184.216.36"
"""Only ever named in a header."""
SMALL_LIMITS = """
import runpy, sys, django
django.setup()
from accounts.plumbing import rate_limits
from config.guards import socket_limit
from config.startup import periodic_jobs
socket_limit.MAX_PER_USER, socket_limit.MAX_PER_ADDRESS, periodic_jobs.LOG_IN_SECONDS = 3, 2, 0.3
vars(rate_limits.GUESSES).update(limit=4, minutes=10**6)
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


def start_web(site, port):
    return site.start("-c", SMALL_LIMITS, *procfile("web", port)[1:], port=port)


def is_let_in(wire):
    return 'id="refusal"' not in wire.recv(30)


def flood(site, path, messages, padding):
    with open_socket(site.port, path, known("Seated")) as wire:
        with suppress(ConnectionClosed):
            for _ in range(messages):
                wire.send(json.dumps({"do": "come_back", "padding": "x" * padding}))
        return last_words(wire)


def test_too_much_is_refused_and_a_socket_shows_each_role_what_is_theirs(site):
    users = {role: someone(role) for role in ROLES}
    table = Felt.opened("Host", "Seated", turn_seconds=300)
    shut = Felt.opened("Host", "Seated", turn_seconds=300)
    Host(**shut.by("Host")).allow_spectators(False)
    server = site.start("-c", SMALL_LIMITS, "manage", "serve", "--port", site.port, port=site.port)
    path = f"/ws/t/{table.table.code}/"

    places = {"table": table.table.code, "shut": shut.table.code}
    for route, expected in SOCKETS.items():
        answers = ""
        for role in ROLES:
            with open_socket(site.port, route.format(**places), users[role]) as wire:
                answers += "y" if re.search("Seated|<!--noticed-->", wire.recv(30)) else "-"
        assert answers == expected, route

    before = peak_megabytes(server)
    # The answer comes before any of the body has been sent.
    with posting(site, f"Content-Length: {2**40}") as connection:
        assert re.match(rb"HTTP/1.1 413 .*can hold 1 MB", connection.recv(4096), re.S)
        send_megabytes(connection, 64)
    with posting(site, f"Accept-Language: es\r\nContent-Length: {2**40}") as connection:
        assert b"pueden sumar 1 MB" in connection.recv(4096)
    with posting(site, "Transfer-Encoding: chunked") as connection:
        send_megabytes(connection, 64, is_chunked=True)
        assert connection.recv(4096).startswith(b"HTTP/1.1 413 ")
    with open_socket(site.port, path) as wire, suppress(ConnectionClosed):
        wire.send("x" * 2**20)
        assert last_words(wire)[1] in (1009, None)
    text, code = flood(site, path, messages=2 * MAX_BURST, padding=0)
    assert "over 40 messages a second" in text and code == OVER_A_LIMIT
    # One that is still sending a second after the refusal is cut off, and may never read it.
    assert flood(site, path, messages=2_000, padding=15_000)[1] in (OVER_A_LIMIT, None)
    assert peak_megabytes(server) - before < 20

    changed, cleared, staying = (open_socket(site.port, path, known(name)) for name in ("Ada", "Ben", "Cy"))
    User.objects.filter(name="Ada").update(password="another")
    next(
        row for row in Session.objects.all() if row.get_decoded()["_auth_user_id"] == str(known("Ben").pk)
    ).delete()
    assert last_words(changed)[1] == last_words(cleared)[1] == TRY_AGAIN
    assert staying.ping().wait(30)


def test_sockets_and_guesses_are_counted_across_processes(redis_url, site):
    site.environment["REDIS_URL"] = redis_url
    one, two = ports = free_port(), free_port()
    first, _ = (start_web(site, port) for port in ports)
    path, ada = f"/ws/t/{Felt.opened('Ben').table.code}/", known("Ada")

    held = [open_socket(port, path, ada) for port in (one, one, two)]
    assert all(map(is_let_in, held))
    text, code = last_words(open_socket(two, "/ws/watch/", ada))
    assert "You have 3 pages of this site open" in text and code == OVER_A_LIMIT
    held.pop().close()
    held.append(eventually(lambda: is_let_in(wire := open_socket(two, path, ada)) and wire))

    visitors = [open_socket(port, path, address=HOME) for port in (one, two, one)]
    assert list(map(is_let_in, visitors)) == [True, True, False]
    assert is_let_in(open_socket(one, path, address="93.184.216.35"))

    for port in ports:
        with pytest.raises(InvalidStatus):
            open_socket(port, f"/ws/t/{codes.new_code()}/", address=GUESSER)
        open_socket(port, f"/ws/watch/tournament.{codes.new_code()}/", known("Eve"), address=GUESSER).close()
    assert "Too many wrong codes" in last_words(open_socket(one, path, address=GUESSER))[0]
    assert is_let_in(open_socket(one, path, known("Ben"), address=GUESSER))

    # The sockets of a process that is killed stop counting once its heartbeat is forgotten.
    stop(first, signal.SIGKILL)
    Heartbeat.objects.update(webs={})
    assert eventually(lambda: is_let_in(open_socket(two, path, ada)))
