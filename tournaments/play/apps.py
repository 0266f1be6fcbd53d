from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete


class PlayConfig(AppConfig):
    name = "tournaments.play"

    def ready(self) -> None:
        from tournaments.play.personal import forget_player

        pre_delete.connect(forget_player, settings.AUTH_USER_MODEL)
