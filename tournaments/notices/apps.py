from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "tournaments.notices"

    def ready(self) -> None:
        from tournaments.notices import receivers  # noqa: F401
