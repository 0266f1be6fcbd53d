"""allauth's forms, with plainer labels and with no placeholder that repeats one."""

from typing import Any

from allauth.account import forms as allauth
from django.conf import settings
from django.forms import EmailField, EmailInput, Form
from django.http import HttpRequest

from tournaments.accounts.emails import ask_to_confirm, send_password_links
from tournaments.accounts.models import User

LABELS = {"oldpassword": "Current password", "password2": "The same password again"}


def _make_plain(form: Form) -> None:
    form.label_suffix = ""
    next(iter(form.fields.values())).widget.attrs["autofocus"] = True
    for name, field in form.fields.items():
        field.label = LABELS.get(name, str(field.label).capitalize())
        field.widget.attrs.pop("placeholder", None)
        if name == "password1":
            field.help_text = "At least 8 characters, and not a common password."
        elif name in {"login", "username"}:
            field.widget.attrs |= {"autocapitalize": "none", "spellcheck": "false"}


class AddressField(EmailField):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            label="E-mail address", max_length=254, widget=EmailInput({"autocomplete": "email"}), **options
        )


class SignInForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _make_plain(self)


class SignUpForm(allauth.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _make_plain(self)
        self.fields["username"].help_text = "Letters, digits and . _ - @ +, with no spaces."
        if settings.SENDS_EMAIL:
            # Under another name than "email", which allauth would store unconfirmed.
            why = "Optional. For your pairings, and for when you forget your password. No other player sees it."
            self.fields["address"] = AddressField(required=False, help_text=why)

    def custom_signup(self, request: HttpRequest, user: User) -> None:
        if address := self.cleaned_data.get("address"):
            ask_to_confirm(request, user, address)


class PasswordChangeForm(allauth.ChangePasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _make_plain(self)


class ForgottenPasswordForm(Form):
    email = AddressField()

    def save(self, request: HttpRequest) -> None:
        send_password_links(self.cleaned_data["email"])


class NewPasswordForm(allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _make_plain(self)
