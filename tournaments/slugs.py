"""The last part of the address of an event or a season."""

import re
from collections.abc import Collection
from itertools import count

from django.db.models import Model
from django.utils.text import slugify

from tournaments.errors import Refused


def free_slug(model: type[Model], name: str, reserved: Collection[str]) -> str:
    """The name as a slug, with the lowest number after it that makes it unlike any other."""
    stem = slugify(name)[:60].strip("-_") or model.__name__.lower()
    taken = {*reserved, *model._default_manager.filter(slug__startswith=stem).values_list("slug", flat=True)}
    return next(slug for n in count(1) if (slug := f"{stem}-{n}" if n > 1 else stem) not in taken)


def require_usable_slug(slug: str, reserved: Collection[str], noun: str = "slug") -> None:
    if not re.fullmatch(r"[-\w]+", slug, re.ASCII):
        raise Refused(f"The {noun} “{slug}” may hold only letters, digits, hyphens and underscores.")
    if slug in reserved or len(slug) > 80:
        raise Refused(f"The {noun} “{slug}” is reserved or too long. Choose another.")
