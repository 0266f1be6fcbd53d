from datetime import timedelta

from django.db import models


class KeyedWrite(models.Model):
    """A write that came through the API with an Idempotency-Key, and took effect. It holds no reply, and no secret."""

    KEPT_FOR = timedelta(days=1)

    key = models.CharField(max_length=64, primary_key=True, help_text="A hash of the caller and their key.")
    request = models.CharField(max_length=64, help_text="A hash of the request, salted with the key.")
    made = models.JSONField(default=dict, help_text="The ids of whatever the write made.")
    at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.key
