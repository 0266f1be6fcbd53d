"""The Celery app. A worker sweeps for pending work when it starts, and then on a timer."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "topcut.settings")

app = Celery("topcut")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Request threads look the app up too, and the "current" app is set for this thread alone.
app.set_default()
