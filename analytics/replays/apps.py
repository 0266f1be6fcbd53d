from django.apps import AppConfig
from django.db.models.signals import post_delete


class ReplaysConfig(AppConfig):
    name = "analytics.replays"

    def ready(self) -> None:
        from analytics.replays.models import SentReplay, delete_file

        post_delete.connect(delete_file, SentReplay)
