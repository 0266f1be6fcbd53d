from importlib import import_module

from django.apps import AppConfig


class TopcutConfig(AppConfig):
    name = "topcut"

    def ready(self) -> None:
        # Every app's shared tasks bind to the Celery app that this import creates.
        import_module("topcut.celery")
