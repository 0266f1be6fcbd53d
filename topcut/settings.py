"""Settings, from the environment variables in docs/reference/settings.md. Importing this module writes nothing."""

import os
import secrets
import ssl
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import lazy

from topcut.keyfiles import kept_secret
from topcut.outgoing import email_settings, origin

django_stubs_ext.monkeypatch()
env = environ.Env()


def _text(name: str) -> str:
    # django-environ would take a value that starts with "$" for the name of another variable.
    return os.environ.get(name, "")


def _items(name: str) -> list[str]:
    return [item.strip() for item in _text(name).split(",") if item.strip()]


DATA_FOLDER = Path(_text("TOPCUT_DATA") or platformdirs.user_data_dir("topcut", False)).expanduser().resolve()


@cache
def _secret_key() -> str:
    return kept_secret(DATA_FOLDER / "secret-key", lambda: secrets.token_urlsafe(50))


SECRET_KEY = _text("TOPCUT_SECRET_KEY") or lazy(_secret_key, str)()
DEBUG = False

# `topcut serve --demo` sets it. A visitor to the demo may practise with no account.
DEMO: bool = env.bool("TOPCUT_DEMO", False)

# `topcut serve` adds the addresses that it listens on to TOPCUT_HOSTS.
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *_items("TOPCUT_HOSTS")]

# `topcut serve` sets it, so that a QR code shown on the serving computer leads phones to that computer.
NETWORK_URL: str = _text("TOPCUT_NETWORK_URL")

SITE_URL: str = _text("TOPCUT_URL").rstrip("/")
if SITE_URL:
    _site = urlsplit(SITE_URL)
    if _site.scheme not in {"http", "https"} or not _site.hostname or _site.path:
        raise ImproperlyConfigured(f"TOPCUT_URL should look like https://events.example.org, and is '{SITE_URL}'.")
    ALLOWED_HOSTS.append(_site.hostname)
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
if SITE_URL.startswith("https://"):
    # One proxy in front ends TLS, and says so in these headers.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    ALLAUTH_TRUSTED_PROXY_COUNT = 1
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = _site.netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 180 * 24 * 3600
# What the rest of the owner's domain does about HTTPS is not ours to promise.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Where webhooks may lead. Each becomes an origin, since a host's other ports are other services.
WEBHOOK_ORIGINS: list[str] = [origin(each) for each in _items("TOPCUT_WEBHOOK_HOSTS")]
DECK_ORIGINS: list[str] = [origin(each, "TOPCUT_DECK_HOSTS") for each in _items("TOPCUT_DECK_HOSTS")]

_email_url: str = _text("EMAIL_URL")
SENDS_EMAIL = bool(_email_url)
EMAIL_TIMEOUT = 10
if SENDS_EMAIL:
    globals().update(email_settings(_email_url, _text("TOPCUT_EMAIL_FROM"), SITE_URL))

# A private link's path never leaves in a Referer header, not even to our own proxy's log.
SECURE_REFERRER_POLICY = "strict-origin"
SESSION_COOKIE_NAME = "topcut_session"

INSTALLED_APPS = [
    "topcut",
    "analytics",
    "analytics.replays",
    "tournaments.notifications",
    "tournaments.seasons",
    "tournaments.events",
    "tournaments.play",
    "tournaments.cards",
    "tournaments.accounts",
    "tournaments.jobs",
    "allauth",
    "allauth.account",
    "django_htmx",
    "ninja",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "topcut.middleware.security.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "topcut.middleware.outages.Outages",
    "topcut.middleware.api_errors.json_errors",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "topcut.middleware.costs.LimitCosts",
    "topcut.middleware.uploads.limit_uploads",
]
# A request that takes more CPU than this counts against its visitor, and its answer may be kept.
SLOW_REQUEST_SECONDS = 0.1

ROOT_URLCONF = "topcut.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "tournaments.accounts.policy.offers",
            ],
        },
    }
]

FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

TIME_ZONE = "UTC"
USE_I18N = False

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_database: dict[str, Any]
if _database_url := _text("DATABASE_URL"):
    if not _database_url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL should start with postgres://. Leave it unset to use SQLite.")
    _database = env.db_url_config(_database_url)
    # Without keepalives, a process would wait hours on a server that has dropped off the network.
    _patience = {"connect_timeout": 5, "keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 4}
    _database["OPTIONS"] = {**_patience, "tcp_user_timeout": 30_000, **_database.get("OPTIONS", {})}
else:
    # Some builds of SQLite would not flush each commit to the disk.
    _pragmas = "PRAGMA journal_mode=WAL;PRAGMA synchronous=FULL"
    # The write-ahead log would otherwise stay as large as it ever was.
    _pragmas += f";PRAGMA journal_size_limit={8 * 2**20}"
    _database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_FOLDER / "topcut.sqlite3",
        # With IMMEDIATE, writers wait their turn. Without it, one that has read first fails as "locked".
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 30, "init_command": _pragmas},
    }
DATABASES = {"default": {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, **_database}}

CACHES: dict[str, dict[str, Any]]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if _redis_url := _text("REDIS_URL"):
    _timeouts = {"socket_connect_timeout": 0.5, "socket_timeout": 2}
    _redis = {"LOCATION": _redis_url, "OPTIONS": _timeouts}
    CACHES = {
        "default": {"BACKEND": "topcut.cache.ForgivingRedisCache", "KEY_PREFIX": "topcut", **_redis},
        "heartbeats": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "KEY_PREFIX": "heartbeat", **_redis},
    }
    CELERY_BROKER_URL = _redis_url
    # The sweep makes up for lost messages. With acknowledgements, a worker whose last one failed would take no more.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"max_retries": 0, "ack_emulation": False, **_timeouts}
    if _redis_url.startswith("rediss://"):
        # Left to itself, Celery would accept any certificate.
        CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
else:
    CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 5000}},
        "heartbeats": {
            "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
            "LOCATION": DATA_FOLDER / "heartbeats",
        },
    }
    CELERY_BROKER_URL = "localhost"
    CELERY_BROKER_TRANSPORT = "topcut.server.broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"folder": str(DATA_FOLDER / "queues")}
# For what a process may keep to itself, since the key changes with the content or the value lasts only a moment.
CACHES["process"] = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "LOCATION": "process"}

# A message lost with its worker is not delivered again: the sweep finds the work in the database.
SWEEP_SECONDS = 15
# `topcut serve` sets it for its workers, which end after so long with no job. It starts them again for the next.
WORKER_IDLE_SECONDS = float(_text("TOPCUT_WORKER_IDLE") or 0)
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {name: {"routing_key": name} for name in ("verify", "count", "send")}
CELERY_TASK_DEFAULT_QUEUE = "count"
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["topcut.sessions.Backend"]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "events:home"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
ACCOUNT_ADAPTER = "tournaments.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "tournaments.accounts.forms.SignInForm",
    "signup": "tournaments.accounts.forms.SignUpForm",
    "change_password": "tournaments.accounts.forms.PasswordChangeForm",
    "reset_password": "tournaments.accounts.forms.ForgottenPasswordForm",
    "reset_password_from_key": "tournaments.accounts.forms.NewPasswordForm",
}
# allauth's own keeps a second table of addresses, which we have no use for.
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "django.contrib.auth.tokens.PasswordResetTokenGenerator"
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
PASSWORD_RESET_TIMEOUT = 24 * 3600
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_SESSION_REMEMBER = True
# A whole venue shares one address, so only the limit for each account is tight.
ACCOUNT_RATE_LIMITS = {
    "signup": "1000/m/ip",
    "login": "3000/m/ip",
    "login_failed": "600/m/ip,10/5m/key",
    "reset_password": "300/h/ip,5/h/key",
    "reset_password_from_key": "300/m/ip",
    "manage_email": "10/5m/user",
    "confirm_email": "1000/h/ip,5/h/key",
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {
        "private_links": {"()": "topcut.middleware.security.HidePrivateLinks"},
        # An outage is logged once in ten seconds, and not for each poll. Every start answers 503 for a moment, too.
        "no_503": {
            "()": "django.utils.log.CallbackFilter",
            "callback": lambda record: getattr(record, "status_code", None) != 503,
        },
    },
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s", "datefmt": "%Y-%m-%d %H:%M:%S"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["private_links"]}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        # Django warns of every page not found, which would bury the sign-in details on the owner's screen.
        "django": {"level": "ERROR"},
        "django.request": {"filters": ["no_503"]},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        # Below this level they log each address, and a webhook's is a secret.
        "httpx": {"level": "WARNING"},
        "httpcore": {"level": "WARNING"},
    },
}
