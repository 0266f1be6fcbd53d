from allauth.account import views as allauth
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from tournaments.accounts.forms import SignUpForm
from tournaments.accounts.invitations import accept_invitation, open_invitations
from tournaments.accounts.owner import create_owner, has_owner, opens_site
from tournaments.pages import posted


@never_cache
def owner(request: HttpRequest, token: str) -> HttpResponse:
    if not opens_site(token):
        return render(request, "account/owner_link_spent.html", {"has_owner": has_owner()}, status=404)
    form = SignUpForm(posted(request))
    if form.is_valid():
        fields = form.cleaned_data
        user = create_owner(token=token, username=fields["username"], password=fields["password1"])
        form.custom_signup(request, user)
        login(request, user)
        messages.success(request, "You own this site now.")
        return redirect(settings.LOGIN_REDIRECT_URL)
    return render(request, "account/owner.html", {"form": form})


@never_cache
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    if request.user.is_authenticated:
        # A double click lands here too, and must not take a second place.
        messages.info(request, "You are signed in already, so you need no invitation.")
        return redirect(settings.LOGIN_REDIRECT_URL)
    if not open_invitations(token).exists():
        return render(request, "account/invitation_spent.html", status=404)
    form = SignUpForm(posted(request))
    if form.is_valid():
        fields = form.cleaned_data
        if user := accept_invitation(token=token, username=fields["username"], password=fields["password1"]):
            form.custom_signup(request, user)
            login(request, user)
            return redirect(settings.LOGIN_REDIRECT_URL)
        form.add_error("username", "Somebody has just taken that username.")
    return render(request, "account/signup.html", {"form": form})


def forgotten_password(request: HttpRequest) -> HttpResponse:
    if not settings.SENDS_EMAIL:
        return render(request, "account/password_forgotten.html")
    page: HttpResponse = allauth.password_reset(request)
    return page


@never_cache
def new_password(request: HttpRequest, uidb36: str, key: str) -> HttpResponse:
    """allauth moves the key from the address into the session before it shows the form."""
    page: HttpResponse = allauth.password_reset_from_key(request, uidb36=uidb36, key=key)
    return page
