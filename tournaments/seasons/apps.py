from django.apps import AppConfig


class SeasonsConfig(AppConfig):
    name = "tournaments.seasons"
    # Released databases and backups know the app by this label.
    label = "leagues"

    def ready(self) -> None:
        from tournaments.events import signals
        from tournaments.jobs import chore
        from tournaments.seasons.services import base, matching, personal, seasons

        signals.members_entered.connect(matching.on_members_entered)
        signals.removing_entry.connect(personal.on_removing_entry)
        signals.event_copied.connect(seasons.on_event_copied)
        signals.event_repeated.connect(seasons.on_event_repeated)
        chore(base.update_busy_events)
