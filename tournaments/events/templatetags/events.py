import re
from decimal import Decimal
from fractions import Fraction
from typing import cast

import segno
from django import template
from django.core.cache import caches
from django.http import HttpRequest
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from tournaments.accounts.links import is_on_this_computer, link_to_pass_on
from tournaments.cards import games
from tournaments.events.access import LINKS_KEY
from tournaments.events.models import Event, ReplacedLink, SiteProfile
from tournaments.events.templatetags.times import moment
from tournaments.events.times import in_words

register = template.Library()
register.filter("game_title", games.game_title)
register.filter(is_on_this_computer)
register.simple_tag(moment)


@register.simple_tag
def qr_code(*parts: str) -> SafeString:
    """The joined parts as an inline picture. It holds shapes alone, none of the text."""
    code = segno.make("".join(parts), error="m", micro=False)
    return mark_safe(code.svg_inline(omitsize=True, border=2, light="#fff", svgclass="qr", title="QR code"))


@register.simple_tag(takes_context=True)
def site_profile(context: template.Context) -> SiteProfile:
    """An error page has no request and asks nothing of the database, and a poll replaces no part that shows this."""
    if (request := context.get("request")) is None or getattr(request, "htmx", None):
        return SiteProfile()
    if context.get("tab") == "me":
        # The whole room loads this page at once, and can wait a moment to hear of a new name.
        key = f"site-profile:{context['event'].pk}:{context['event'].created.timestamp()}"
        return cast(SiteProfile, caches["process"].get_or_set(key, SiteProfile.current, 10))
    return SiteProfile.current()


@register.inclusion_tag("events/parts/preview.html", takes_context=True)
def link_preview(context: template.Context, event: Event | None = None) -> dict[str, str]:
    """What a chat shows under a link to an event, or to the site."""
    site, origin = context["site"], link_to_pass_on(context["request"], "")
    lines = [site.about, site.address]
    if event:
        when = in_words(event.starts_at, event.time_zone) or f"{event.date:%a} {event.date.day} {event.date:%b %Y}"
        lines = [games.game_title(event.game), when, event.venue, event.fee_in_words, event.prizes]
    return {
        "site": str(site),
        "title": event.name if event else str(site),
        "description": " · ".join(filter(None, lines)) or "Events, pairings and standings.",
        "url": origin + context["request"].path,
        "image": site.logo_path and origin + site.logo_path,
    }


@register.simple_tag(takes_context=True)
def page_of(context: template.Context, name: str, number: int) -> str:
    """This page, turned to another page of one of its lists. `name` is the list's parameter, and its heading's id."""
    query = context["request"].GET.copy()
    query[name] = str(number)
    return f"?{query.urlencode()}#{name}"


@register.filter
def money(event: Event, amount: Decimal) -> str:
    return event.money(amount)


@register.filter
def whole_scores(result: str) -> SafeString:
    """A result in words for a narrow column, marked so that no line breaks inside a score such as 2–1."""
    return mark_safe(
        re.sub(r"(?:You )?(?:won|lost|Drawn) \d+(?:–\d+)+", r'<span class="score-text">\g<0></span>', escape(result))
    )


@register.filter
def as_decimal(value: Fraction) -> str:
    return f"{float(value):.2f}".removesuffix(".00")


@register.filter
def holds_replaced_link(request: HttpRequest) -> bool:
    """In any event, so that the answer says nothing of the one that was asked for."""
    return ReplacedLink.objects.filter(token__in=request.session.get(LINKS_KEY, {}).values()).exists()
