"""The Django project: settings, routes, the Celery app and the commands that run the site."""
