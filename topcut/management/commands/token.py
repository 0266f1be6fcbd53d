from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.db import transaction

from topcut.management.base import TopcutCommand, UnreadableInput, open_site
from tournaments.accounts.models import User
from tournaments.accounts.tokens import TokenForm, issue_token


class Command(TopcutCommand):
    help = "Print a new API token for an account, or revoke its tokens."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", metavar="USERNAME", help="the account that the token acts as")
        parser.add_argument("--name", default="Command line", help="what will use it, as /accounts/tokens/ lists it")
        either = parser.add_mutually_exclusive_group()
        either.add_argument(
            "--create", action="store_true", help="if there is no such account, make it, with no password"
        )
        either.add_argument("--revoke", action="store_true", help="revoke the account's tokens of that name instead")

    def handle(self, *, username: str, name: str, create: bool, revoke: bool, **_: Any) -> None:
        if not (username + name).isprintable() or not (form := TokenForm({"name": name})).is_valid():
            raise UnreadableInput("A username and a token's name are plain text, and the name has 1 to 80 characters.")
        name = form.cleaned_data["name"]
        open_site()
        with transaction.atomic():
            user = User.objects.filter(username__iexact=username).first() or _new_account(username, create)
            if revoke:
                if not user.api_tokens.filter(name=name).delete()[0]:
                    raise CommandError(f"{user.get_username()} has no token called '{name}'.")
                return
            if not user.is_active:
                raise CommandError(f"The account {user.get_username()} is closed.")
            token = issue_token(user, name)
        self.stdout.write(token)


def _new_account(username: str, wanted: bool) -> User:
    if not wanted:
        raise CommandError(f"Nobody has the username '{username}'. Add --create to make that account.")
    user = User(username=username)
    user.set_unusable_password()
    try:
        user.full_clean()
    except ValidationError as fault:
        raise UnreadableInput(f"'{username}' cannot be a username. {' '.join(fault.messages)}") from None
    user.save()
    return user
