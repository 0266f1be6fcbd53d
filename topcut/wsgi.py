"""The site, for a WSGI server."""

import gc
import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from topcut.middleware.chunked import with_chunked_bodies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "topcut.settings")

application = with_chunked_bodies(get_wsgi_application())

from topcut.operations.keys import require_the_sites_key  # noqa: E402

require_the_sites_key()

# Import every view now, so that the first visitor does not wait and a broken install fails at start.
get_resolver().reverse_dict  # noqa: B018

# A full collection would walk all that was just imported, and stop every request for a tenth of a second.
gc.freeze()
gc.set_threshold(20_000)
