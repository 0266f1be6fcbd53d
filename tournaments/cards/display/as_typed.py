"""A decklist's text area, which completes card names and shows the list's problems while it is typed."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from tournaments.cards import deck_links
from tournaments.cards.display.deck_sheet import DeckSheet
from tournaments.cards.rulebook import Rulebook

MOST_LETTERS = 100_000


class DeckText(forms.Textarea):
    """`checker` is the address that the form is posted to at each pause in typing. It answers with `check_page`."""

    def __init__(self, rulebook: Rulebook, checker: str, *, side: str = "", rows: int = 12) -> None:
        query = {"side": side, "set": rulebook.card_set.content_id if rulebook.card_set else ""}
        names = reverse(
            "cards:names", args=[rulebook.game], query={key: value for key, value in query.items() if value}
        )
        attrs = {"rows": rows, "spellcheck": "false", "autocapitalize": "off", "wrap": "off", "class": "decklist"}
        super().__init__(attrs | {"data-suggest": names})
        self.checker = checker

    def render(self, *args: Any, **kwargs: Any) -> SafeString:
        return format_html(
            '<div class="deck-text">{}<div class="as-typed" aria-live="polite" hx-post="{}" hx-params="not file" '
            'hx-sync="this:replace" hx-trigger="input from:closest form delay:500ms">'
            '<p class="muted small">Any problems show here as you type.</p></div></div>',
            super().render(*args, **kwargs),
            self.checker,
        )


def check_page(request: HttpRequest, rulebook: Rulebook, side: str = "") -> HttpResponse:
    """What is wrong with the posted `text` so far. Nothing is stored, and no link is followed."""
    text, context = request.POST.get("text", "")[:MOST_LETTERS], dict[str, object]()
    if deck_links.address_of(text):
        context = {"is_link": True}
    elif text.strip():
        report = rulebook.read_deck(text)
        problems = list(report.problems)
        if side and rulebook.side_of(report.deck) not in ("", side):
            problems.append(f"This is not a {side.capitalize()} deck.")
        context = {"sheet": DeckSheet(rulebook, report.deck), "problems": problems, "warnings": report.warnings}
    return render(request, "cards/parts/as_typed.html", context)
