from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "tournaments.notifications"
    # Released databases and backups know the app by this label.
    label = "notices"

    def ready(self) -> None:
        from tournaments.notifications import receivers  # noqa: F401
