from django.apps import AppConfig
from django.db.models.signals import pre_delete


class EventsConfig(AppConfig):
    name = "tournaments.events"

    def ready(self) -> None:
        from tournaments.events.services import live
        from tournaments.jobs import chore
        from tournaments.play.signals import game_settled

        game_settled.connect(live.record_game)
        pre_delete.connect(live.clear_tables, self.get_model("Match"))
        chore(live.watch_tables)
