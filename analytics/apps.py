from django.apps import AppConfig


class AnalyticsConfig(AppConfig):
    name = "analytics"

    def ready(self) -> None:
        from analytics.tasks import recount_game, wake_for_revision
        from tournaments.cards.signals import cards_changed
        from tournaments.events.signals import revision_raised

        revision_raised.connect(wake_for_revision)
        cards_changed.connect(recount_game)
