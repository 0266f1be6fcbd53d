"""Settings, from environment variables that docs/deployment.md lists. Importing this module writes nothing."""

import secrets
from functools import cache
from pathlib import Path

import django_stubs_ext
import environ
import platformdirs
from django.utils.functional import lazy

from topcut.keyfiles import kept_secret

django_stubs_ext.monkeypatch()
env = environ.Env()

DATA_FOLDER = Path(env.str("TOPCUT_DATA", "") or platformdirs.user_data_dir("topcut", False)).expanduser().resolve()


@cache
def _secret_key() -> str:
    return kept_secret(DATA_FOLDER / "secret-key", lambda: secrets.token_urlsafe(50))


SECRET_KEY = env.str("TOPCUT_SECRET_KEY", "") or lazy(_secret_key, str)()
DEBUG = False
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]

INSTALLED_APPS = [
    "topcut",
    "analytics",
    "tournaments.events",
    "tournaments.play",
    "tournaments.cards",
    "tournaments.accounts",
    "allauth",
    "allauth.account",
    "django_htmx",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]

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
            ]
        },
    }
]

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

TIME_ZONE = "UTC"
USE_I18N = False

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_FOLDER / "topcut.sqlite3",
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 30, "init_command": "PRAGMA journal_mode=WAL"},
    }
}

CELERY_BROKER_URL = "memory://"
CELERY_TASK_IGNORE_RESULT = True

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
