from django.apps import AppConfig


class AnalyticsConfig(AppConfig):
    name = "analytics"

    def ready(self) -> None:
        from analytics.models import recount_game
        from analytics.tasks import wake_for_revision
        from tournaments.cards.signals import cards_changed
        from tournaments.events.signals import revision_raised

        revision_raised.connect(wake_for_revision)
        cards_changed.connect(recount_game)
