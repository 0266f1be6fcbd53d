"""The site's settings, with a throwaway data folder and a quick password hash."""

import atexit
import os
import shutil
import tempfile

# Set in the environment, so that no command started by a test can reach the developer's own data either.
os.environ["TOPCUT_DATA"] = tempfile.mkdtemp(prefix="topcut-test-")
atexit.register(shutil.rmtree, os.environ["TOPCUT_DATA"], ignore_errors=True)
for name in (
    *("DATABASE_URL", "REDIS_URL", "TOPCUT_URL", "TOPCUT_HOSTS", "TOPCUT_SECRET_KEY"),
    *("EMAIL_URL", "TOPCUT_EMAIL_FROM", "TOPCUT_WEBHOOK_HOSTS", "TOPCUT_DECK_HOSTS"),
):
    os.environ.pop(name, None)
# With `SERVICES`, conftest.py starts both servers, and puts their ports in place of these.
SERVICES = bool(os.environ.get("TOPCUT_TEST_SERVICES"))
if SERVICES:
    os.environ |= {"DATABASE_URL": "postgres://topcut@127.0.0.1:1/postgres", "REDIS_URL": "redis://127.0.0.1:1"}
elif _own_server := os.environ.get("TOPCUT_TEST_DATABASE_URL"):
    os.environ["DATABASE_URL"] = _own_server

from topcut.settings import *  # noqa: E402, F403
from topcut.settings import DATA_FOLDER, DATABASES  # noqa: E402

os.environ.pop("REDIS_URL", None)
if not os.environ.pop("DATABASE_URL", None):
    # A file, since threads cannot race on a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_FOLDER / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += ";PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True
# Otherwise what a test is answered would depend on the machine's speed.
SLOW_REQUEST_SECONDS = float("inf")
if not SERVICES:
    CELERY_BROKER_TRANSPORT = "memory"
