import re

from django.contrib.auth.models import AbstractUser
from django.db import models

NEUTRAL = "Former player"


def neutral_name(user_id: int) -> str:
    """What a deleted account's owner is called, in every event and list."""
    return f"{NEUTRAL} {user_id}"


def is_neutral(name: str) -> bool:
    """Whether this stands for a deleted account. Release 0.1.0 put an R before a regular's number."""
    return bool(re.fullmatch(rf"{NEUTRAL} R?\d+( \(\d+\))?", name))


class User(AbstractUser):
    """Somebody who can sign in. The site's owner is a superuser; a player in an event need not have an account.

    `email` holds an address only once it is confirmed. Several accounts may share one, as a family does.
    """

    creates_events = models.BooleanField(default=False, help_text="Picked by the owner, for when not everyone may.")
    unconfirmed_email = models.EmailField(blank=True)
    mail_pairings = models.BooleanField(default=True)
    mail_reports = models.BooleanField(default=True)
    mail_deadlines = models.BooleanField(default=True)
    time_zone = models.CharField(
        max_length=64, blank=True, help_text="For times in e-mail. Empty for each event's own."
    )


class Policy(models.Model):
    """What the owner allows. There is one row at most, and a site without it has the defaults."""

    open_sign_up = models.BooleanField(default=True)
    anyone_creates_events = models.BooleanField(default=True)

    def __str__(self) -> str:
        return "The site's policy"

    @classmethod
    def current(cls) -> "Policy":
        return cls.objects.filter(pk=1).first() or cls(pk=1)


class Invitation(models.Model):
    """Lets people sign up while sign-up is closed. Only a hash is stored, so the link is shown once."""

    note = models.CharField(max_length=80)
    digest = models.CharField(max_length=64, unique=True)
    places = models.PositiveSmallIntegerField(help_text="How many more accounts it makes.")
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return self.note


class ApiToken(models.Model):
    """Lets a program act for an account. Only a hash is stored, so the token is shown once."""

    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=80)
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
