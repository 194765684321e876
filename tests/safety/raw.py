"""Requests and sockets that no browser would make, to a site that the test has started."""

import re
import socket
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.vocabulary import session_of

MEGABYTE = b"x" * 2**20


@contextmanager
def posting(site, header):
    """A connection on which a POST's headers have been sent."""
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as connection:
        connection.sendall(f"POST /open/ HTTP/1.1\r\nHost: 127.0.0.1\r\n{header}\r\n\r\n".encode())
        yield connection


def send_megabytes(connection, count, *, is_chunked=False):
    with suppress(ConnectionError):
        for _ in range(count):
            connection.sendall(b"100000\r\n%b\r\n" % MEGABYTE if is_chunked else MEGABYTE)


def peak_megabytes(process):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


def open_socket(port, path, user=None, *, address=None):
    headers = {"Cookie": f"{settings.SESSION_COOKIE_NAME}={session_of(user)}"} if user else {}
    headers |= {"X-Forwarded-For": address} if address else {}
    origin = f"http://127.0.0.1:{port}"
    return connect(
        f"ws://127.0.0.1:{port}{path}", origin=origin, additional_headers=headers, proxy=None, max_queue=None
    ).__enter__()


def last_words(wire):
    """The last message before the site closed it, and the code."""
    text = ""
    try:
        while True:
            text = wire.recv(30)
    except ConnectionClosed as closed:
        return text, closed.rcvd and closed.rcvd.code
