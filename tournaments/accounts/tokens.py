"""Tokens with which a program acts for an account, and the page that makes and revokes them."""

import hashlib
import secrets

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from tournaments.accounts.models import ApiToken, User
from tournaments.accounts.reloads import is_sent_again
from tournaments.accounts.visitors import SignedInRequest
from tournaments.pages import posted


class TokenForm(forms.Form):
    name = forms.CharField(label="What will use it", max_length=80)


def issue_token(user: User, name: str) -> str:
    token = f"topcut_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(user=user, name=name, digest=digest_of(token))
    return token


def holder_of(token: str) -> User | None:
    return User.objects.filter(api_tokens__digest=digest_of(token), is_active=True).first()


@never_cache
@login_required
def tokens_page(request: SignedInRequest) -> HttpResponse:
    user, token = request.user, None
    if revoked := request.POST.get("revoke"):
        for held in user.api_tokens.all():
            if str(held.pk) == revoked:
                held.delete()
        return redirect("account_tokens")
    form = TokenForm(posted(request))
    if form.is_valid():
        if is_sent_again(request):
            messages.info(request, "That token is made already. If you did not copy it, revoke it and make another.")
            return redirect("account_tokens")
        token, form = issue_token(user, form.cleaned_data["name"]), TokenForm()
    return render(
        request, "account/tokens.html", {"form": form, "token": token, "held": user.api_tokens.order_by("pk")}
    )


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
