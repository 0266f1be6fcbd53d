import re
from fractions import Fraction

import segno
from django import template
from django.http import HttpRequest
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from tournaments.accounts.links import is_on_this_computer
from tournaments.cards import games
from tournaments.events.access import LINKS_KEY
from tournaments.events.models import ReplacedLink
from tournaments.events.templatetags.times import moment

register = template.Library()
register.filter("game_title", games.game_title)
register.filter(is_on_this_computer)
register.simple_tag(moment)


@register.simple_tag
def qr_code(*parts: str) -> SafeString:
    """The joined parts as an inline picture. It holds shapes alone, none of the text."""
    code = segno.make("".join(parts), error="m", micro=False)
    return mark_safe(code.svg_inline(omitsize=True, border=2, light="#fff", svgclass="qr", title="QR code"))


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
