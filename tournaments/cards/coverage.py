"""Saying what a site knows of a game's cards."""

from django.template.defaultfilters import pluralize

from engine import Ruleset
from tournaments.cards.loading import Loaded
from tournaments.cards.rulebook import Rulebook


def coverage(rules: Ruleset) -> str:
    total, scripted = len(rules.faces), sum(face.scripted for face in rules.faces.values())
    return f"{total:,} card{pluralize(total)}, {'all' if scripted == total else f'{scripted:,}'} of them scripted"


def told(loaded: Loaded) -> str:
    """What a load did, for whoever asked for it."""
    return f"{_outcome(loaded)} {loaded.warning}".strip()


def _outcome(loaded: Loaded) -> str:
    card_set = loaded.card_set
    rules = Rulebook(card_set.game, card_set=card_set if card_set.is_set else None).ruleset
    assert rules is not None
    if card_set.is_set:
        done = "Saved" if loaded.is_new else "Nothing changed in"
        return f"{done} {card_set}: {coverage(rules)}. Choose it in an event's settings."
    done = f"Loaded {card_set.origin}." if loaded.is_new else "Nothing changed."
    lists = len(rules.ban_lists)
    bans = f", and {lists} ban list{pluralize(lists)} from card files" if lists else ""
    return f"{done} {rules.title} has {coverage(rules)}{bans}."
