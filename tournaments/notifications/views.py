"""The organizer's page of notifications, and the staff's page of messages to copy."""

from typing import Any

from django import forms
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect

from tournaments.accounts.links import link_to_pass_on
from tournaments.errors import Refused
from tournaments.events.models import Event, Member
from tournaments.events.views.base import EventPage, event_action, event_page
from tournaments.notifications import messages, services
from tournaments.notifications.discord.hosts import allowed_address, allowed_hosts
from tournaments.notifications.formatting import Discord, PlainText
from tournaments.notifications.models import OutgoingEmail, Post, Webhook

POSTS_SHOWN = 30


class WebhookForm(forms.Form):
    address = forms.CharField(
        label="Webhook address",
        help_text="In Discord: the channel's settings, Integrations, Webhooks, Copy Webhook URL.",
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false", "inputmode": "url"}),
    )
    pairings = forms.BooleanField(label="Pairings, when a round is published", required=False)
    standings = forms.BooleanField(label="Standings, when a round is complete and at the end", required=False)
    reminders = forms.BooleanField(label="A reminder of the unplayed matches, before a deadline", required=False)
    reminder_hours = forms.IntegerField(
        label="Hours before the deadline", min_value=1, max_value=services.MOST_REMINDER_HOURS
    )

    def __init__(self, webhook: Webhook | None, data: Any) -> None:
        super().__init__(data, initial={**vars(webhook or Webhook()), "address": ""})
        if webhook:
            self.fields["address"].required = False
            self.fields["address"].widget.attrs["placeholder"] = "Empty keeps the saved one"


@event_page
def notifications(page: EventPage) -> HttpResponse:
    page.actor.require_organizer()
    event = page.event
    webhook = Webhook.objects.filter(event=event).first()
    form = WebhookForm(webhook, page.posted)
    if form.is_valid():
        with page.attempt(form, "address"):
            services.set_webhook(actor=page.actor, event=event, **form.cleaned_data)
            page.say("The webhook is saved.")
            return redirect("notifications:notifications", event.slug)
    posts = Post.objects.filter(webhook__event=event).defer("content").order_by("-pk")
    waiting = posts.filter(status=Post.Status.WAITING)
    return page.render(
        "notifications/notifications",
        tab="settings",
        form=form,
        webhook=webhook,
        trouble=_trouble(webhook),
        hosts=allowed_hosts(),
        posts=posts[:POSTS_SHOWN],
        waiting=waiting.count(),
        held_up=waiting.last(),
        mail=_mail_figures(event),
    )


@event_page
def copy(page: EventPage) -> HttpResponse:
    page.actor.require_staff()
    plain = page.request.GET.get("for") == "text"
    style = (PlainText if plain else Discord)(page.event, link_to_pass_on(page.request, ""))
    webhook = Webhook.objects.filter(event=page.event).first()
    may_post = page.actor.is_organizer and webhook and not _trouble(webhook)
    found = messages.current(style).values()
    return page.render("notifications/messages", tab="desk", found=found, plain=plain, may_post=may_post)


@event_action
def post(page: EventPage) -> HttpResponse:
    with page.attempt():
        services.post_now(actor=page.actor, event=page.event, kind=page.text("kind"))
    return redirect("notifications:notifications", page.event.slug)


@event_action
def remove(page: EventPage) -> HttpResponse:
    services.remove_webhook(actor=page.actor, event=page.event)
    page.say("The webhook is removed.")
    return redirect("notifications:notifications", page.event.slug)


def _trouble(webhook: Webhook | None) -> str:
    if webhook is None:
        return ""
    try:
        allowed_address(webhook.address)
    except Refused as refusal:
        return str(refusal)
    return webhook.stopped and f"{webhook.stopped} Nothing is posted until you save an address again."


def _mail_figures(event: Event) -> dict[str, Any]:
    members = Member.objects.filter(entry__event=event)
    troubled = event.outgoing_emails.filter(
        status__in=[OutgoingEmail.Status.WAITING, OutgoingEmail.Status.FAILED]
    ).exclude(remark="")
    return {
        "players": members.count(),
        "reached": members.filter(user__email__gt="", user__mail_pairings=True).count(),
        "remark": troubled.order_by("pk").values_list("remark", flat=True).last(),
        **dict(event.outgoing_emails.values_list("status").annotate(Count("pk"))),
    }
