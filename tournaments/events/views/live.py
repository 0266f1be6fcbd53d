"""Playing a match on the site, and replaying its games."""

from django.urls import URLPattern

live_urls: list[URLPattern] = []
