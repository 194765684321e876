"""The middleware stack for WebSockets."""

from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.urls import re_path

from accounts.sockets.language import PageLanguage
from config.guards.code_guessing import CodeGuessLimit
from config.guards.handshake_queue import HandshakeQueue
from config.guards.security import SameOriginSockets
from config.guards.socket_limit import SocketLimit
from config.guards.socket_users import SocketUser
from tables.urls import socket_patterns

_routes = URLRouter([*socket_patterns, re_path("", WebsocketDenier.as_asgi())])
_known = SocketUser(SocketLimit(CodeGuessLimit(_routes)))
sockets = SameOriginSockets(PageLanguage(HandshakeQueue(_known)))
