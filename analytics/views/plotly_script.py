"""Plotly's script, straight from the installed package: a venue may have no internet."""

import gzip
from functools import cache
from importlib import metadata, resources

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

VERSION = metadata.version("plotly")


def _source() -> bytes:
    return (resources.files("plotly") / "package_data" / "plotly.min.js").read_bytes()


@cache
def _compressed() -> bytes:
    return gzip.compress(_source(), compresslevel=6)


@require_safe
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
@vary_on_headers("Accept-Encoding")
def serve(request: HttpRequest, version: str) -> HttpResponse:
    if version != VERSION:
        raise Http404("Another version of plotly is installed.")
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(_compressed(), "text/javascript; charset=utf-8", headers={"Content-Encoding": "gzip"})
    return HttpResponse(_source(), "text/javascript; charset=utf-8")
