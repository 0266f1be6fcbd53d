"""A format's key in words."""

from django import template

register = template.Library()


@register.filter
def format_name(key: str) -> str:
    """
    >>> format_name("system_gateway")
    'System Gateway'
    """
    return key.replace("_", " ").title()
