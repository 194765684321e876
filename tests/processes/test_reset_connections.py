"""A connection that is reset with its last bytes unread, as when a phone changes network."""

import socket
import struct
from pathlib import Path

import psutil
import pytest

from tests.safety.raw import open_socket
from tests.support.programs import eventually
from tests.support.vocabulary import Felt, known

pytestmark = pytest.mark.once


def test_the_site_lets_go_of_it_and_logs_nothing(site):
    code = Felt.opened("Ada").table.code
    site.serve()
    wire = open_socket(site.port, f"/ws/t/{code}/", known("Ada"))
    wire.recv(30)
    request = socket.create_connection(("127.0.0.1", site.port))
    server, logged = psutil.Process(site.processes[0].pid), site.log.read_text()
    ports = {each.getsockname()[1] for each in (wire.socket, request)}

    def accepted():
        fds = [each.fd for each in server.net_connections() if each.raddr and each.raddr.port in ports]
        return [Path(f"/proc/{server.pid}/fd/{fd}") for fd in fds]

    eventually(lambda: len(accepted()) == 2)
    held = {link: link.resolve() for link in accepted()}
    with site.frozen():
        wire.ping()
        request.sendall(b"GET /help/ HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        for each in (wire.socket, request):
            each.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            each.shutdown(socket.SHUT_RD)
            each.close()
    eventually(lambda: all(link.resolve() != was for link, was in held.items()), 10)
    assert site.log.read_text() == logged
