"""A socket writes at once when it can. Its bytes arrive whole and in order, however slowly they are read."""

import socket
from random import Random
from select import select
from unittest.mock import Mock

import pytest
from twisted.internet import tcp

from config.guards.prompt_socket import PromptSocket


@pytest.fixture
def ends():
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.create_connection(server.getsockname()) as reader,
    ):
        accepted, address = server.accept()
        accepted.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2**17)
        writer = PromptSocket()
        writer.transport = tcp.Server(accepted, Mock(), address, Mock(), 0, Mock())
        writer.send_queue, writer.state, writer.logOctets, writer.peer = [], None, False, ""
        reader.settimeout(10)
        with accepted:
            yield writer, reader


def test_a_message_is_written_without_waiting_for_the_event_loop(ends):
    writer, reader = ends
    writer.sendData(b"call")
    assert reader.recv(10) == b"call"
    writer.transport.reactor.addWriter.assert_not_called()


def test_nothing_is_lost_or_overtaken_when_the_reader_is_behind(ends):
    (writer, reader), generator = ends, Random(1)
    sent, received = bytearray(), bytearray()

    def read(most):
        if select([reader], [], [], 0.01)[0]:
            received.extend(reader.recv(most))

    for _ in range(60):
        sent += (message := generator.randbytes(generator.choice([10, 2000, 600_000])))
        writer.sendData(message)
        read(generator.choice([5, 2**20]))
        writer.transport.doWrite()
    assert writer.transport.reactor.addWriter.called
    while len(received) < len(sent):
        writer.transport.doWrite()
        read(2**20)
    assert received == sent


def test_a_broken_connection_is_left_for_twisted_to_find(ends):
    writer, _ = ends
    writer.transport.socket.shutdown(socket.SHUT_WR)
    writer.sendData(b"call")
    assert isinstance(writer.transport.doWrite(), Exception)
