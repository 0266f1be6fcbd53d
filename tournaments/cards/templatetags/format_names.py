"""A format's key in words."""

from django import template

register = template.Library()


@register.filter
def format_name(key: str) -> str:
    """
    >>> format_name("system_gateway")
    'System Gateway'
    """
    # A name that an organizer typed, such as "cEDH", keeps its capitals.
    return key.replace("_", " ").title() if key.islower() else key
