"""The ASGI application. Importing it starts a web process."""

# ruff: noqa: E402
import django
from channels.routing import ProtocolTypeRouter

from config.startup import event_loop

loop = event_loop.install()
# This comes before any import of a model.
django.setup(set_prefix=False)

from accounts.plumbing import hub
from config.guards import size_limits
from config.guards.proxies import RealClient
from config.guards.request_queue import RequestQueue
from config.guards.socket_stack import sockets
from config.startup import connecting, monotonic_clock, periodic_jobs, process
from config.startup.page_handler import PageHandler
from config.static_files.memory import StaticMemory
from tables.sockets import pauses

application = RealClient(
    ProtocolTypeRouter({"http": StaticMemory(RequestQueue(PageHandler())), "websocket": sockets})
)

monotonic_clock.install()
size_limits.install()
connecting.install(loop)
# Daphne sends no lifespan events.
process.start()
periodic_jobs.start(loop)
hub.start(loop)
pauses.start(loop)
