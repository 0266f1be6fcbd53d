"""The site, for a WSGI server."""

import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "topcut.settings")

application = get_wsgi_application()

# Import every view now, so that the first visitor does not wait and a broken install fails at start.
get_resolver().reverse_dict  # noqa: B018
