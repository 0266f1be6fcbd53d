"""Times that `times.js` shows and takes in the reader's own zone. As sent, they are in the event's."""

from datetime import UTC, datetime
from typing import Any

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

from tournaments.events.times import in_words, time_left

register = template.Library()


def _iso(at: datetime) -> str:
    return at.astimezone(UTC).strftime("%Y-%m-%dT%H:%MZ")


@register.simple_tag
def moment(at: datetime) -> SafeString:
    words = in_words(at, timezone.get_current_timezone_name())
    return format_html('<time datetime="{}" data-local>{}</time>', _iso(at), words)


@register.simple_tag
def countdown(deadline: datetime) -> SafeString:
    if deadline <= (now := timezone.now()):
        return SafeString('<span class="badge error">Overdue</span>')
    words, true_for = time_left(deadline - now)
    return format_html('<span class="badge info" data-true-for="{}">{}</span>', true_for, words)


@register.inclusion_tag("events/parts/moment_field.html")
def moment_field(id: str, label: str, value: datetime | None = None, required: bool = True) -> dict[str, Any]:
    """The fields `when` and `zone`. A refresh of the page keeps what is typed, until the value itself changes."""
    return {
        "id": f"{id}-{int(value.timestamp()) if value else 0}",
        "label": label,
        "required": required,
        "moment": _iso(value) if value else "",
        "typed": timezone.localtime(value).strftime("%Y-%m-%dT%H:%M") if value else "",
        "zone": timezone.get_current_timezone_name(),
    }


@register.filter
def has_passed(at: datetime | None) -> bool:
    return at is not None and at <= timezone.now()


@register.filter
def minutes_in_words(minutes: int) -> str:
    sizes = (("day", 1440), ("hour", 60), ("minute", 1))
    unit, count = next((unit, minutes // size) for unit, size in sizes if size == 1 or (minutes and not minutes % size))
    return f"{count} {unit}{'s' * (count != 1)}"
