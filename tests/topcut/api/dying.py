"""Sends one write, and is killed just before its commit or just after. Its orders come pickled on standard input."""

import os
import pickle
import shutil
import signal
import sys

import django
from django.conf import settings


def main(database, token, path, body, key, after_commit):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    settings.DATABASES["default"] = database
    settings.ALLOWED_HOSTS.append("testserver")
    django.setup()
    from django.db import connection
    from django.db.models.signals import post_save

    from tests.topcut.api.calling import Caller
    from tournaments.events.models import Receipt

    def die():
        # The throwaway folder that the test settings made for this process would otherwise be left behind.
        shutil.rmtree(os.environ["TOPCUT_DATA"])
        os.kill(os.getpid(), signal.SIGKILL)

    def once_all_is_written(created, **_):
        if not created:
            connection.on_commit(die) if after_commit else die()

    post_save.connect(once_all_is_written, Receipt)
    Caller(token)("POST", path, body, key)


if __name__ == "__main__":
    main(*pickle.load(sys.stdin.buffer))
