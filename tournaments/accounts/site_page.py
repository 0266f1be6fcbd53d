"""The owner's page: who can sign up, who may create events, and links that let somebody in."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from tournaments.accounts import invitations, policy
from tournaments.accounts.emails import password_path
from tournaments.accounts.links import link_to_pass_on
from tournaments.accounts.models import Policy, User
from tournaments.accounts.reloads import is_sent_again
from tournaments.accounts.visitors import SignedInRequest


def _either(label: str, yes: str, no: str) -> forms.TypedChoiceField:
    choices = [(True, yes), (False, no)]
    return forms.TypedChoiceField(label=label, choices=choices, coerce="True".__eq__, widget=forms.RadioSelect)


class PolicyForm(forms.Form):
    open_sign_up = _either("Who can sign up", "Anyone who can reach the site", "Only the people I invite")
    anyone_creates_events = _either("Who may create events", "Anyone with an account", "Only the people I pick")


class AccountForm(forms.Form):
    username = forms.CharField(max_length=150, widget=forms.TextInput({"autocapitalize": "none"}))

    def clean_username(self) -> User:
        name = self.cleaned_data["username"]
        if user := User.objects.filter(username__iexact=name, is_active=True).first():
            return user
        raise forms.ValidationError(f"Nobody has the username “{name}”.")


class InvitationForm(forms.Form):
    note = forms.CharField(label="For whom", max_length=80)
    places = forms.IntegerField(label="How many accounts", min_value=1, max_value=5000, initial=1)


@never_cache
def site(request: SignedInRequest) -> HttpResponse:
    owner, posted = request.user, request.POST
    policy.require_owner(owner)

    def sent(action: str) -> Any:
        return posted if posted.get("do") == action else None

    rules = PolicyForm(sent("policy"), initial=vars(Policy.current()))
    pick, invite = AccountForm(sent("pick"), prefix="pick"), InvitationForm(sent("invite"))
    reset = AccountForm(sent("reset"), prefix="reset")
    creators, invited = User.objects.filter(creates_events=True).order_by("username"), invitations.open_invitations()
    shown: dict[str, str] = {}
    if invite.is_valid():
        if is_sent_again(request):
            messages.info(
                request, "That invitation is made already. If you did not copy it, withdraw it and make another."
            )
            return redirect("account_site")
        shown["invitation"] = link_to_pass_on(request, invitations.invite(owner=owner, **invite.cleaned_data))
        invite = InvitationForm()
    elif reset.is_valid():
        user = reset.cleaned_data["username"]
        shown = {"password": link_to_pass_on(request, password_path(user)), "title": f"A new password for {user}"}
        reset = AccountForm(prefix="reset")
    elif rules.is_valid():
        policy.set_policy(owner=owner, **rules.cleaned_data)
        messages.success(request, "The settings are saved.")
        return redirect("account_site")
    elif pick.is_valid():
        policy.pick_creator(owner=owner, user=pick.cleaned_data["username"], picked=True)
        return redirect("account_site")
    elif "unpick" in posted or "withdraw" in posted:
        for user in (each for each in creators if str(each.pk) == posted.get("unpick")):
            policy.pick_creator(owner=owner, user=user, picked=False)
        for invitation in (each for each in invited if str(each.pk) == posted.get("withdraw")):
            invitations.withdraw_invitation(owner=owner, invitation=invitation)
        return redirect("account_site")
    context = {"rules": rules, "pick": pick, "invite": invite, "creators": creators, "invited": invited}
    return render(request, "account/site.html", {"policy": Policy.current(), "shown": shown, "reset": reset, **context})
