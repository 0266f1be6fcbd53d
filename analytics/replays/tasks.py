from analytics.replays.services import read_replay  # noqa: F401 (Celery finds tasks here)
