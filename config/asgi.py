"""The ASGI application. Importing it starts a web process."""

# ruff: noqa: E402
from channels.routing import ProtocolTypeRouter
from daphne.server import twisted_loop
from django.core.asgi import get_asgi_application

# This sets Django up, so it comes before any import of a model.
pages = get_asgi_application()

from accounts.plumbing import hub
from config.guards import size_limits
from config.guards.abandoned_requests import FinishAbandoned
from config.guards.proxies import RealClient
from config.guards.request_queue import RequestQueue
from config.guards.socket_stack import sockets
from config.startup import connecting, monotonic_clock, periodic_jobs, process
from config.static_files.memory import StaticMemory
from tables.sockets import pauses

application = RealClient(
    ProtocolTypeRouter({"http": StaticMemory(RequestQueue(FinishAbandoned(pages))), "websocket": sockets})
)

monotonic_clock.install()
size_limits.install()
connecting.install(twisted_loop)
# Daphne sends no lifespan events.
process.start()
periodic_jobs.start(twisted_loop)
hub.start(twisted_loop)
pauses.start(twisted_loop)
