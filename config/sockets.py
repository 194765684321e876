"""What a socket goes through before it reaches its consumer."""

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.urls import re_path

from config.guesses import CountedGuesses
from config.security import SameOriginSockets
from tables.sockets.headcount import Headcount
from tables.sockets.turnstile import Turnstile
from tables.urls import socket_patterns

_routes = URLRouter([*socket_patterns, re_path("", WebsocketDenier.as_asgi())])
sockets = SameOriginSockets(Turnstile(AuthMiddlewareStack(Headcount(CountedGuesses(_routes)))))
