from django.apps import AppConfig
from django.db.models.signals import pre_delete


class EventsConfig(AppConfig):
    name = "tournaments.events"

    def ready(self) -> None:
        from tournaments.events.services.logs import live_games
        from tournaments.jobs import chore
        from tournaments.play.signals import game_settled

        game_settled.connect(live_games.record_game)
        pre_delete.connect(live_games.clear_tables, self.get_model("Match"))
        chore(live_games.watch_tables)
