"""Each game's list of cards."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

import engine
from engine import BanList, Ruleset
from engine.core.decks.plain import card_key
from tournaments.cards.coverage import coverage
from tournaments.cards.display.card_search import facts_in_words, filters_for
from tournaments.cards.games import game_choices
from tournaments.cards.models import CardSet
from tournaments.cards.printed.texts import all_texts
from tournaments.cards.rulebook import Rulebook, card_sets_for


def rules_or_404(game: str, card_set: CardSet | None = None) -> Ruleset:
    if (rules := Rulebook(game, card_set=card_set).ruleset) is None:
        raise Http404
    return rules


def card_table(
    request: HttpRequest, rules: Ruleset, texts: Mapping[str, str] | None = None, *, scripted_only: bool = False
) -> dict[str, Any]:
    """What the table of cards and the ban lists above it need. `texts` is None for cards that are not stored yet."""
    faces = [
        face
        for face in sorted(rules.faces.values(), key=lambda face: re.sub(r"^\W+", "", face.name).casefold())
        if face.scripted or not scripted_only
    ]
    filters = filters_for(faces, request.GET)
    chosen = [each for each in filters if each.chosen]
    faces = [face for face in faces if all(each.admits(face) for each in chosen)]
    cards = [(face, facts_in_words(face), (texts or {}).get(card_key(face.name), "")) for face in faces]
    return {
        "rules": rules,
        "cards": cards,
        "is_stored": texts is not None,
        "has_texts": bool(texts),
        "filters": filters,
        "chosen": chosen,
        "coverage": coverage(rules),
        "ban_lists": _ban_lists(rules, date.today()),
    }


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    games = [(rules, coverage(rules)) for rules in map(rules_or_404, engine.game_keys())]
    plain = [each for each in game_choices() if each[0] not in engine.game_keys()] if request.user.is_superuser else []
    return render(request, "cards/index.html", {"games": games, "plain_games": plain})


@require_safe
def game(request: HttpRequest, game: str) -> HttpResponse:
    rules = rules_or_404(game)
    scripted_only = "scripted" in request.GET
    context = {
        "scripted_only": scripted_only,
        "all_scripted": all(face.scripted for face in rules.faces.values()),
        "sets": card_sets_for(request.user, game) if rules.own_cards == "sets" else [],
        "lacks_catalogue": rules.own_cards == "catalogue"
        and not CardSet.objects.filter(game=game, kind=CardSet.Kind.CATALOGUE).exists(),
    }
    table = card_table(request, rules, all_texts(Rulebook(game)), scripted_only=scripted_only)
    return render(request, "cards/game.html", context | table)


def _ban_lists(rules: Ruleset, today: date) -> list[tuple[BanList, list[str], bool]]:
    """Each list that holds or is to come, the latest first, with its formats and whether it has begun."""
    shown = []
    for ban_list in sorted(rules.ban_lists, key=lambda each: each.starts, reverse=True):
        day = max(today, ban_list.starts)
        if formats := [format for format in rules.formats if rules.ban_list(format, day) is ban_list]:
            shown.append((ban_list, formats if len(formats) < len(rules.formats) else [], ban_list.starts <= today))
    return shown
