"""Requests that have taken effect, so that sending one again does nothing."""

from datetime import timedelta

from django.db import models


class Receipt(models.Model):
    """For a page's form, or an API write with an Idempotency-Key. It holds no reply and no secret."""

    KEPT_FOR = timedelta(days=1)

    digest = models.CharField(max_length=64, primary_key=True, help_text="A hash of the form, or of a caller's key.")
    request = models.CharField(max_length=64, blank=True, help_text="A hash of the request that a key was used for.")
    location = models.TextField(blank=True, help_text="The page that a form led to.")
    made = models.JSONField(default=dict, help_text="The ids of whatever an API write made.")
    at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.digest
