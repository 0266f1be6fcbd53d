"""The options of an event, and the rules of deck building."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random

from engine.core.decks.deck import Deck, Fault, all_cards
from engine.core.errors import Unsupported, quoted
from engine.core.play.setup import Options, Setting
from engine.games.neocatics.sets.printed import Printed
from engine.games.neocatics.sets.summary import counted
from engine.games.neocatics.sets.vocabulary import BATTLER, BOSS

MOST_BATTLERS = 6
SETTINGS = (
    Setting("hand_size", 4, "Cards that a hand is drawn up to", least=1, most=12),
    Setting("battlers", 2, "Battlers in a deck", least=1, most=MOST_BATTLERS),
    Setting("deck_size", 62, "Console cards in a deck, battlers apart", least=1, most=200),
    Setting("points_to_win", 2, "Objective points that win", least=1, most=MOST_BATTLERS),
    Setting("copy_limit", 0, "Most copies of one console card (0 for no limit)", most=200),
    Setting("duplicate_battlers", True, "A deck may hold the same battler more than once"),
    Setting("sideboard_size", 0, "Most cards in a sideboard", most=30),
    Setting("first_turn_ban", "both", "Who may play no Console card on their first turn", ("both", "starter")),
    Setting("infection", "every-turn", "The turns at whose end an infection acts", ("every-turn", "own-turn")),
)
STANDARD: Options = {setting.key: setting.default for setting in SETTINGS}


def deck_faults(deck: Deck, cards: Mapping[str, Printed], options: Options) -> Iterator[Fault]:
    battlers, main, sideboard = (sum(deck[section].values()) for section in ("battlers", "main", "sideboard"))
    if battlers != options["battlers"]:
        yield Fault(f"a deck needs exactly {counted(options['battlers'], 'battler')}, and this has {battlers}.")
    if main != options["deck_size"]:
        yield Fault(f"a deck needs exactly {counted(options['deck_size'], 'console card')}, and this has {main}.")
    if sideboard > (most := int(options["sideboard_size"])):
        allowed = f"a sideboard may hold {counted(most, 'card')} at most" if most else "no sideboard is allowed"
        yield Fault(f"{allowed}, and this has {counted(sideboard, 'card')} in it.")
    limit = int(options["copy_limit"])
    for name, copies in all_cards(deck).items():
        if (card := cards.get(name)) is None or not card.type:
            continue
        if card.type == BOSS:
            yield Fault(f"{quoted(name)} is a Boss card, and those are not legal in Standard.", name)
        elif card.type == BATTLER:
            if name in deck["main"]:
                yield Fault(f"{quoted(name)} is a battler, so it cannot be among the console cards.", name)
            if copies > 1 and not options["duplicate_battlers"]:
                yield Fault(f"there are {copies} copies of {quoted(name)}, and each battler must differ.", name)
        else:
            if name in deck["battlers"]:
                yield Fault(f"{quoted(name)} is not a battler.", name)
            if limit and copies > limit:
                yield Fault(f"there are {copies} copies of {quoted(name)}, and the limit is {limit}.", name)


def random_deck(rng: Random, cards: Mapping[str, Printed], options: Options) -> Deck:
    scripted = [card for card in cards.values() if card.scripted]
    count, size, spare = (int(options[key]) for key in ("battlers", "deck_size", "sideboard_size"))
    battlers = [card.name for card in scripted if card.type == BATTLER]
    battlers *= count if options["duplicate_battlers"] else 1
    console = [card.name for card in scripted if card.type != BATTLER]
    console *= int(options["copy_limit"]) or max(4, 2 * size // max(1, len(console)))
    if len(battlers) < count or len(console) < size:
        raise Unsupported("This card set has too few scripted battlers or console cards to make a legal deck.")
    picked = rng.sample(console, min(size + spare, len(console)))
    sections = {"battlers": rng.sample(battlers, count), "main": picked[:size], "sideboard": picked[size:]}
    return {section: dict(sorted(Counter(names).items())) for section, names in sections.items()}
