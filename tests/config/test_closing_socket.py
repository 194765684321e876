"""Daphne goes on passing pushes to a socket until its connection has gone, a moment after it was closed."""

from unittest.mock import Mock

import pytest
from daphne.ws_protocol import WebSocketFactory

from config.guards.size_limits import BoundedSocket

PUSH = {"type": "websocket.send", "text": "Hand 2"}


@pytest.mark.parametrize("close", [BoundedSocket.sendClose, BoundedSocket.dropConnection])
def test_a_push_to_a_socket_that_has_just_closed_is_dropped_without_an_error(close):
    socket, wire = BoundedSocket(), Mock()
    socket.factory = WebSocketFactory(Mock())
    socket.makeConnection(wire)
    socket.state, socket.websocket_version, socket.client_addr = socket.STATE_OPEN, 13, None
    socket.handle_reply(PUSH)
    close(socket)
    socket.handle_reply(PUSH)
    assert sum(b"Hand 2" in call.args[0] for call in wire.write.call_args_list) == 1
