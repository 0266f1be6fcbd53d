"""allauth's forms, with plainer labels and with no placeholder that repeats one."""

from typing import Any

from allauth.account import forms as allauth
from django.forms import Form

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


class SignInForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _make_plain(self)


class SignUpForm(allauth.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _make_plain(self)
        self.fields["username"].help_text = "Letters, digits and . _ - @ +, with no spaces."


class PasswordChangeForm(allauth.ChangePasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _make_plain(self)
