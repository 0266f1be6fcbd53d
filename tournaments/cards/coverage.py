"""Saying what a site knows of a game's cards."""

from django.template.defaultfilters import pluralize

from engine import Ruleset
from tournaments.cards.games import game_title
from tournaments.cards.loading import LoadedSet
from tournaments.cards.rulebook import Rulebook


def coverage(rules: Ruleset) -> str:
    total, scripted = len(rules.faces), sum(face.scripted for face in rules.faces.values())
    return f"{total:,} card{pluralize(total)}, {'all' if scripted == total else f'{scripted:,}'} of them scripted"


def cards_known(rulebook: Rulebook) -> str:
    """`coverage` for any game, with an engine or without."""
    total = len(rulebook.faces)
    return coverage(rulebook.ruleset) if rulebook.ruleset else f"{total:,} card{pluralize(total)}"


def told(loaded: LoadedSet) -> str:
    """What a load did, for whoever asked for it."""
    count = loaded.printed
    printed = f"Printed text or a picture's address was kept for {count:,} card{pluralize(count)}." if count else ""
    return " ".join(filter(None, (_outcome(loaded), printed, loaded.warning)))


def _outcome(loaded: LoadedSet) -> str:
    card_set = loaded.card_set
    rulebook = Rulebook(card_set.game, card_set=card_set if card_set.is_set else None)
    if card_set.is_set:
        done = "Saved" if loaded.is_new else "Nothing changed in"
        return f"{done} {card_set}: {cards_known(rulebook)}. Choose it in an event's settings."
    done = f"Loaded {card_set.origin}." if loaded.is_new else "Nothing changed."
    lists = len(rulebook.ban_lists)
    bans = f", and {lists} ban list{pluralize(lists)} from card files" if lists else ""
    return f"{done} {game_title(card_set.game)} has {cards_known(rulebook)}{bans}."
