"""An account's e-mail address, and the links that are sent to it."""

from typing import Literal
from zoneinfo import available_timezones

from allauth.account.utils import user_pk_to_url_str
from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.auth.tokens import default_token_generator
from django.core.signing import Signer
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from tournaments.accounts.models import User
from tournaments.accounts.signals import address_given, password_forgotten
from tournaments.pages import whole_number

Purpose = Literal["confirm_address", "unsubscribe"]
MAIL_CHOICES = ("mail_pairings", "mail_reports", "mail_deadlines")


def ask_to_confirm(request: HttpRequest, user: User, address: str) -> None:
    """An address that is confirmed already stays in use until the new one is."""
    if not ratelimit.consume(request, action="confirm_email", key=address.lower()):
        messages.error(request, f"No link was sent to {address}, since too many have been. Try again in an hour.")
        return
    with transaction.atomic():
        user.unconfirmed_email = address
        user.save(update_fields=["unconfirmed_email"])
        address_given.send(User, user=user, address=address)
    messages.success(request, f"A link is on its way to {address}. Open it to confirm the address.")


def confirm_address(user: User, time_zone: str = "") -> None:
    """`time_zone` is the browser's, for an account that has not chosen one."""
    if time_zone in available_timezones():
        User.objects.filter(pk=user.pk, time_zone="").update(time_zone=time_zone)
    unchanged = User.objects.filter(pk=user.pk, unconfirmed_email=user.unconfirmed_email).exclude(unconfirmed_email="")
    unchanged.update(email=user.unconfirmed_email, unconfirmed_email="")


def remove_address(user: User) -> None:
    User.objects.filter(pk=user.pk).update(email="", unconfirmed_email="")


def choose_mail(user: User, **choices: bool | str) -> None:
    """Set any of `MAIL_CHOICES`, and the time zone."""
    User.objects.filter(pk=user.pk).update(**choices)


def send_password_links(address: str) -> None:
    for user in User.objects.filter(email__iexact=address, is_active=True):
        password_forgotten.send(User, user=user)


def password_path(user: User) -> str:
    """It stops working after a day, or once the account has signed in or changed its password or address."""
    key = default_token_generator.make_token(user)
    return reverse("account_reset_password_from_key", args=[user_pk_to_url_str(user), key])


def signed_path(user: User, purpose: Purpose) -> str:
    return reverse(f"account_{purpose}", args=[_token(user, purpose)])


def user_of(token: str, purpose: Purpose) -> User | None:
    user = User.objects.filter(pk=whole_number(token.partition(".")[0]) or 0).first()
    return user if user and constant_time_compare(token, _token(user, purpose)) else None


def _token(user: User, purpose: Purpose) -> str:
    # A link dies with what it is tied to. A new password thus also voids an address that an intruder has asked for.
    tied_to = (user.unconfirmed_email, user.password) if purpose == "confirm_address" else (user.username,)
    return Signer(salt=f"topcut.{purpose}.{tied_to}", sep=".").sign(str(user.pk))
