"""What the fork server of `tests.support.forking` imports once: most of the cost of a site's start.

Nothing here may read a setting, start a thread or open an event loop, since each fork needs its own.
"""

import gc
import sys
from importlib import import_module
from pkgutil import walk_packages

from django.conf import settings

import engine

LIBRARIES = """
    autobahn.twisted.websocket celery.app.amqp celery.app.base celery.apps.beat celery.apps.worker
    celery.bin.celery celery.worker.consumer channels_redis.pubsub charset_normalizer daphne.http_protocol
    daphne.ws_protocol django.contrib.admin django.contrib.staticfiles.finders django.core.asgi
    django.core.mail django.core.management.commands.migrate django.db.backends.postgresql.base
    django.db.backends.sqlite3.base django.templatetags.static django.test django.views.generic environ filelock
    icalendar ifaddr jinja2 kombu.transport.redis numpy.random platformdirs prometheus_client psycopg_pool segno
    twisted.internet.asyncioreactor twisted.internet.endpoints
"""

for name in [*LIBRARIES.split(), *(module.name for module in walk_packages(engine.__path__, "engine."))]:
    import_module(name)
assert not settings.configured and "twisted.internet.reactor" not in sys.modules
gc.freeze()
