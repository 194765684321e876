from channels.auth import AuthMiddlewareStack
from channels.routing import ProtocolTypeRouter, URLRouter
from channels.security.websocket import WebsocketDenier
from daphne.server import twisted_loop
from django.core.asgi import get_asgi_application
from django.urls import re_path

# This sets Django up, so it comes before any import of a model.
pages = get_asgi_application()

from config import process  # noqa: E402
from config.security import SameOriginSockets  # noqa: E402
from tables.sockets import upkeep  # noqa: E402
from tables.sockets.turnstile import Turnstile  # noqa: E402
from tables.urls import socket_patterns  # noqa: E402

sockets = URLRouter([*socket_patterns, re_path("", WebsocketDenier.as_asgi())])
application = ProtocolTypeRouter(
    {"http": pages, "websocket": SameOriginSockets(Turnstile(AuthMiddlewareStack(sockets)))}
)

# Daphne sends no lifespan events.
process.start()
upkeep.start(twisted_loop)
