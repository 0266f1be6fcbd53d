"""The store or club that a site belongs to."""

from django.db import models
from django.urls import reverse

SITE_NAME_LENGTH = 60
ADDRESS_LENGTH = 200
ABOUT_LENGTH = 300


class SiteProfile(models.Model):
    """What the front page says of its owner. There is one row at most."""

    name = models.CharField(max_length=SITE_NAME_LENGTH, blank=True)
    about = models.CharField(max_length=ABOUT_LENGTH, blank=True)
    address = models.CharField(max_length=ADDRESS_LENGTH, blank=True)
    links = models.JSONField(default=list, blank=True, help_text="Each with a label and a url.")
    logo = models.BinaryField(default=b"")
    logo_digest = models.CharField(max_length=16, blank=True, help_text="Empty with no logo.")

    def __str__(self) -> str:
        return self.name or "Topcut"

    @classmethod
    def current(cls) -> "SiteProfile":
        """Without the logo's bytes."""
        return cls.objects.defer("logo").filter(pk=1).first() or cls(pk=1)

    @property
    def logo_path(self) -> str:
        """It changes with the picture, so browsers may keep that."""
        return reverse("events:logo", args=[self.logo_digest]) if self.logo_digest else ""
