"""The pages on which somebody gives an address, confirms it, and chooses what is sent there."""

from typing import Any
from zoneinfo import available_timezones

from allauth.core import ratelimit
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from tournaments.accounts import emails
from tournaments.accounts.forms import AddressField
from tournaments.accounts.models import User
from tournaments.accounts.visitors import SignedInRequest


class AddressForm(forms.Form):
    address = AddressField()
    password = forms.CharField(
        label="Your password",
        help_text="Whoever reads that address can replace your password, so we check that this is you.",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(data, initial={"address": user.unconfirmed_email})
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")


def _zones() -> list[tuple[str, str]]:
    return [("", "Each event's time zone"), *((zone, zone.replace("_", " ")) for zone in sorted(available_timezones()))]


class ChoicesForm(forms.Form):
    mail_pairings = forms.BooleanField(label="My pairing, when a round is published", required=False)
    mail_reports = forms.BooleanField(label="A result that waits for me to confirm it", required=False)
    mail_deadlines = forms.BooleanField(label="A deadline that is near, or has changed", required=False)
    time_zone = forms.ChoiceField(label="Give times in", choices=_zones, required=False)


@never_cache
@login_required
def email(request: SignedInRequest) -> HttpResponse:
    user, action = request.user, request.POST.get("do")
    address = AddressForm(user, request.POST if action == "address" and settings.SENDS_EMAIL else None)
    chosen = {name: getattr(user, name) for name in ChoicesForm.base_fields}
    choices = ChoicesForm(request.POST if action == "choose" else None, initial=chosen)
    if address.is_bound and not ratelimit.consume(request, action="manage_email"):
        return render(request, "429.html", status=429)
    if address.is_valid():
        emails.ask_to_confirm(request, user, address.cleaned_data["address"])
    elif choices.is_valid():
        emails.choose_mail(user, **choices.cleaned_data)
        messages.success(request, "Your choices are saved.")
    elif action == "remove":
        emails.remove_address(user)
        messages.success(request, "Your address is removed.")
    else:
        return render(request, "account/email.html", {"address": address, "choices": choices})
    return redirect("account_email")


@never_cache
def confirm(request: HttpRequest, token: str) -> HttpResponse:
    """It takes a click, since mail scanners open links by themselves."""
    holder = emails.user_of(token, "confirm_address")
    if holder and request.method == "POST":
        emails.confirm_address(holder, request.POST.get("time_zone", ""))
        messages.success(request, f"{holder.unconfirmed_email} is confirmed.")
        return redirect("account_email" if request.user == holder else settings.LOGIN_REDIRECT_URL)
    return render(request, "account/email_confirm.html", {"holder": holder}, status=200 if holder else 404)


@never_cache
@csrf_exempt
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """A mail program posts here with no cookie, and expects no redirect (RFC 8058)."""
    holder = emails.user_of(token, "unsubscribe")
    if holder and request.method == "POST":
        emails.choose_mail(holder, **dict.fromkeys(emails.MAIL_CHOICES, False))
        holder.refresh_from_db()
    return render(request, "account/email_stop.html", {"holder": holder}, status=200 if holder else 404)
