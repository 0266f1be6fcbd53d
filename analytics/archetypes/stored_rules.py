"""The naming rules that the site has loaded."""

from collections.abc import Mapping
from functools import lru_cache

import msgspec
from django.db import transaction

from analytics.archetypes.rule_files import EVERY_FORMAT
from analytics.archetypes.rules import Rules
from analytics.models import NamingRules, recount_game


def store_rules(game: str, by_format: Mapping[str, Rules]) -> None:
    """They replace those of the same formats. A format with no rules is left with none."""
    with transaction.atomic():
        for format, rules in by_format.items():
            NamingRules.objects.filter(game=game, format=format.casefold()).delete()
            if rules.rules:
                content = msgspec.json.encode(rules, order="deterministic").decode()
                NamingRules.objects.create(game=game, format=format.casefold(), content=content)
        recount_game(game)


def rules_for(game: str, format: str) -> list[Rules]:
    """The format's own, and then those for every format."""
    rows = NamingRules.objects.filter(game=game, format__in=[format.casefold(), EVERY_FORMAT]).order_by("-format")
    return [_decoded(content) for content in rows.values_list("content", flat=True)]


@lru_cache(maxsize=4)
def _decoded(content: str) -> Rules:
    return msgspec.json.decode(content, type=Rules)
