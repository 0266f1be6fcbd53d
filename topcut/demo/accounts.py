"""The accounts that a visitor to the demo signs in with."""

from dataclasses import dataclass

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.core.management import CommandError
from django.utils.crypto import get_random_string

from topcut.keyfiles import kept_secret
from tournaments.accounts.models import User

# Easy to type on a phone: lower case, and nothing that looks like something else.
ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


@dataclass(frozen=True)
class SampleAccount:
    user: User
    password: str | None  # None once somebody has changed it


def sample_account(username: str) -> SampleAccount:
    """The demo's account of this name, created with a generated password if it is new."""
    path = settings.DATA_FOLDER / f"demo-{username}-password"
    user = User.objects.filter(username__iexact=username).first()
    if user and not path.exists():
        raise CommandError(
            f"The demo needs the username '{username}', which somebody on this site has. "
            "Set TOPCUT_DATA to another folder to try the demo."
        )
    password, hashed = kept_secret(path, _password_and_hash).split()
    user = user or User.objects.create(username=username, password=hashed, creates_events=username == "organizer")
    # The kept hash spares each start a deliberately slow check.
    return SampleAccount(user, password if user.password == hashed or user.check_password(password) else None)


def _password_and_hash() -> str:
    password = "-".join(get_random_string(4, ALPHABET) for _ in range(3))
    return f"{password}\n{make_password(password)}"
