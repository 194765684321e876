"""Every setting comes from the environment; docs/operating.md lists them."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import environ
from jinja2 import StrictUndefined
from platformdirs import user_data_path

from config.environment import data_folder, servers
from config.environment import variables as env
from config.static_files.static_versions import version_of

# A wheel keeps templates/ and static/ inside this package; a checkout keeps them beside it.
_HERE = Path(__file__).resolve().parent
ASSETS_DIR = _HERE if (_HERE / "templates").is_dir() else _HERE.parent
DATA_DIR = Path(env.text("FIFTHSTREET_DATA") or user_data_path("fifthstreet", appauthor=False)).expanduser()

# The game

STARTING_CREDITS = env.whole_number("FIFTHSTREET_STARTING_CREDITS", 10_000)
TOP_UP_CREDITS = env.whole_number("FIFTHSTREET_TOP_UP_CREDITS", STARTING_CREDITS)
BOT_TABLE_MOST_BUY_IN = env.whole_number("FIFTHSTREET_BOT_TABLE_MOST_BUY_IN", 10_000, least=4)
RECONNECT_SECONDS = env.number("FIFTHSTREET_RECONNECT_SECONDS", 300, least=1, most=24 * 3600)
SHIELD_SECONDS = env.number("FIFTHSTREET_SHIELD_SECONDS", 8, least=1, most=300)
BOT_SECONDS = 0  # A rehearsal fixes the bots' pause.
QUEUES_WAKE_UPS = True  # A rehearsal wakes whatever is due by itself.
PACE = env.number("FIFTHSTREET_PACE", 1, most=100)
SITE_SETTINGS_SECONDS = 2.0  # How long a process keeps its copy of the settings that staff can change.
HEARTBEAT_COPY_SECONDS = 1.0  # And of a heartbeat that says that the site is up.

# The address

DEBUG = env.switch("FIFTHSTREET_DEBUG")
SECRET_KEY = data_folder.secret_key(DATA_DIR, given=env.text("SECRET_KEY"))
SITE_URL = env.site_url("FIFTHSTREET_URL")
BIND_ADDRESS = env.ip("FIFTHSTREET_BIND", "127.0.0.1")  # The Procfile's web line reads it too.
PROXIES = env.networks("FIFTHSTREET_PROXIES")
LISTEN_HOST = ""  # `serve` says where it listens.
_host = re.sub(":[0-9]+$", "", urlsplit(SITE_URL).netloc)
ALLOWED_HOSTS = [_host, "localhost", "127.0.0.1", "[::1]"] if SITE_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = SITE_URL.startswith("https:")
if SECURE_SSL_REDIRECT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 180 * 24 * 3600
# A guest's cookie is their only key.
SESSION_COOKIE_AGE = 365 * 24 * 3600
CSRF_FAILURE_VIEW = "config.pages.views.stale_form"

# Django

INSTALLED_APPS = [
    "config",
    "config.staff",
    "tournaments",
    "tables",
    "accounts",
    "config.staff.admin_app.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "axes",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "config.static_files.middleware.serve_static_files",
    "accounts.middleware.browser_language.browsers_language",
    "django.middleware.gzip.GZipMiddleware",
    "config.guards.security.content_security_policy",
    "accounts.middleware.sessions.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.middleware.language.readers_language",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "config.pages.upgrades.reload_outdated_pages",
    "axes.middleware.AxesMiddleware",
    "accounts.middleware.barred_users.BarredUserMiddleware",
    "config.guards.rate_limiting.RateLimitMiddleware",
    "config.guards.members_only.MembersOnlyMiddleware",
]
ASGI_APPLICATION = "config.asgi.application"
ROOT_URLCONF = "config.urls"
# The structure editor sends six fields for each of up to 200 levels.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 1_400
FORM_RENDERER = "config.pages.form_renderer.Renderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "django.templatetags.i18n",
                "django.templatetags.l10n",
                "accounts.templatetags.site",
                "accounts.templatetags.wording",
                "tables.templatetags.cards",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
    # Several of these are rendered for every action, and Django's own templates take three times as long.
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS_DIR / "templates/table/parts"],
        "OPTIONS": {"environment": "tables.display.fragment.jinja_environment", "undefined": StrictUndefined},
    },
]
DATABASES = {"default": servers.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español"), ("el", "Ελληνικά")]
LOCALE_PATHS = [_HERE / "locale"]
FORMAT_MODULE_PATH = "config.formats"
TIME_ZONE = "UTC"

STATICFILES_DIRS = [ASSETS_DIR / "static"]
PAGE_VERSION = version_of(*STATICFILES_DIRS, ASSETS_DIR / "templates", *LOCALE_PATHS)
STATIC_URL = f"/static/{PAGE_VERSION}/"
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_MAX_AGE = 0

METRICS_ADDRESS = env.address("FIFTHSTREET_METRICS")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "()": "config.logs.formatter.Formatter",
            "fmt": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"repeats": {"()": "config.logs.rate_limit.RepeatFilter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["repeats"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"level": "ERROR"}, "axes": {"level": "ERROR"}},
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "accounts.backend.Backend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SILENCED_SYSTEM_CHECKS = [
    # Names are unique through `name_key`, which the user manager looks them up by.
    "auth.W004",
    # A club's other subdomains, and the browsers' preload list, are not this site's to decide.
    "security.W005",
    "security.W021",
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "lobby"
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = 0.25
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_FORM_FIELD = "username"
AXES_USERNAME_CALLABLE = "accounts.names.attempted_name"
AXES_CLIENT_IP_CALLABLE = "accounts.plumbing.ip_addresses.network_of"
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False

EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.text("FIFTHSTREET_EMAIL_FROM", f"poker@{_host or 'localhost'}")
if _mail := env.url("EMAIL_URL", "smtp", "smtp+tls", "smtp+ssl"):
    if not SITE_URL:
        env.stop("EMAIL_URL needs FIFTHSTREET_URL, the address that reset links lead to.")
    globals().update(environ.Env.email_url_config(_mail))

# Pushes and timers

REDIS_URL = servers.redis_url()
CHANNEL_LAYERS = {"default": servers.channel_layer(REDIS_URL)}
CELERY_BROKER_URL = REDIS_URL or "memory://localhost"
CELERY_BROKER_TRANSPORT = None if REDIS_URL else "config.startup.memory_broker:Transport"
CELERY_BROKER_USE_SSL = servers.broker_tls(REDIS_URL)
# The sweep makes up for a wake-up that could not be queued; a player should not wait for retries.
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {"max_retries": 0, "socket_connect_timeout": 2, "socket_timeout": 3} if REDIS_URL else {}
)
CELERY_WORKER_CONSUMER = "config.startup.celery_classes:Consumer"
# No task is acknowledged late, so this only spares the log a warning that the default will change.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_IMPORTS = [
    "tables.coach.tasks",
    "tables.history.tasks",
    "tournaments.clubs.evenings.tasks",
    "tournaments.clubs.news.tasks",
    "tournaments.clubs.out_of_play",
    "tournaments.clubs.recap.tasks",
    "config.startup.process",
    "config.startup.upkeep",
]
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
# Threads share the database pool, which a forking worker would close after every task.
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = 4
# Countdowns wait in the worker, and must not use up its allowance of messages.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_TIMER = "config.startup.celery_classes:Timer"
# PostgreSQL's connection goes back to the pool after each task. SQLite's is slow to open, and cannot break.
CELERY_DB_REUSE_MAX = 10**9 if "sqlite" in DATABASES["default"]["ENGINE"] else None
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_REDIRECT_STDOUTS = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BEAT_SCHEDULER = "config.startup.celery_classes:Scheduler"
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": 2 * seconds}}
    for task, seconds in (("config.startup.upkeep.run", 2.0), ("config.staff.tasks.clear_away", 600.0))
}

env.refuse_unknown_names()
