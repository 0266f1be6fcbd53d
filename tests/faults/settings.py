"""The settings of the processes under test: the site's own, with traps, and with its waits cut short."""

from topcut.settings import *  # noqa: F403
from topcut.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.faults.traps.Traps"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
SWEEP_SECONDS = 1
DEMO = True
