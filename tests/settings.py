"""The site's settings on a scratch data folder. TEST_DATABASE is `sqlite` (the default) or `postgresql`."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("FIFTHSTREET_")]:
    del os.environ[name]
for name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "SECRET_KEY"):
    os.environ.pop(name, None)
os.environ["FIFTHSTREET_DATA"] = tempfile.mkdtemp(prefix="fifthstreet-")
atexit.register(shutil.rmtree, os.environ["FIFTHSTREET_DATA"], ignore_errors=True)
# Playwright keeps an event loop running in the tests' thread.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES, MIDDLEWARE  # noqa: E402

if os.environ.get("TEST_DATABASE") == "postgresql":
    # The port is filled in when the tests start their server.
    DATABASES = {"default": {"ENGINE": "django.db.backends.postgresql", "NAME": "postgres"}}
    DATABASES["default"] |= {"USER": "postgres", "HOST": "127.0.0.1"}
else:
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    # As on the tests' PostgreSQL, a commit does not wait for the disk.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

MIDDLEWARE = [name for name in MIDDLEWARE if "static" not in name]
# Each test has a database of its own, and counts its queries.
SITE_SETTINGS_SECONDS = HEARTBEAT_COPY_SECONDS = 0
PASSWORD_HASHERS = ["tests.support.hashers.Quick"]
