"""Every word that a card set may use, with the plain English that tells it back."""

from dataclasses import dataclass

BATTLER = "battler"
BASE = "base recode"
HYPER = "hyper recode"
TOOL = "tool"
COMMAND = "command"
TASK = "background task"
BOSS = "boss"
TYPES = (BATTLER, BASE, HYPER, TOOL, COMMAND, TASK, BOSS)
ATTACHMENTS = (TOOL, BASE, HYPER)

MAX_AMOUNT = 9_999
HYPER_COST = 2

TARGETS = {
    "enemy": "an enemy battler",
    "ally": "one of your battlers",
    "other ally": "another of your battlers",
    "any battler": "any battler",
    "facing enemy": "the enemy facing this battler",
    "enemy N": "the enemy in position {}",
    "ally N": "your battler in position {}",
}
"""What a move or card picks as it is declared."""

GROUPS = {
    "self": "this battler",
    "all allies": "each of your battlers",
    "other allies": "each of your other battlers",
    "all enemies": "each enemy battler",
    "all battlers": "every battler",
}
ROLES = {"self": "this battler", "target": "the target", "attacker": "the attacker", "that battler": "that battler"}
POSITIONS = {word: TARGETS[word] for word in ("facing enemy", "enemy N", "ally N")}
BATTLERS = {
    **ROLES,
    **GROUPS,
    **POSITIONS,
    "other enemies": "each enemy but the target",
    "right of target": "the battler to the right of the target",
    "chosen ally": "one of your battlers that you choose",
    "chosen enemy": "an enemy that you choose",
    "random enemy": "a random enemy",
}
PLAYERS = {"you": "you", "opponent": "your opponent", "both players": "each player"}
NEEDS = {
    **{role: role for role in ROLES},
    **dict.fromkeys(("other ally", "other allies", "facing enemy"), "self"),
    **dict.fromkeys(("other enemies", "right of target"), "target"),
}
"""The role without which a word means nothing."""

BATTLER_CHANGES = {
    "damage dealt": "attack damage dealt",
    "damage taken": "attack damage taken",
    "percent damage dealt": "percent attack damage dealt",
    "percent damage taken": "percent attack damage taken",
    "max hp": "maximum HP",
    "moves per turn": "moves a turn",
    "hyper cost": "to the cost of its hyper",
}
PLAYER_CHANGES = {
    "hand size": "hand size",
    "pool size": "pool size",
    "charges per turn": "charges into the pool a turn",
    "console cards per turn": "Console cards a turn",
}
BATTLER_BANS = {
    "damage": "be damaged",
    "healing": "be healed",
    "stun": "become Stunned",
    "infection": "become Infected",
    "moves": "use moves",
    "recoding": "be recoded",
    "targeting": "be targeted by its opponent",
}
PLAYER_BANS = {"charging": "charge the pool", "console cards": "play Console cards", "elevate": "use Elevate"}
DURATIONS = {
    "end of turn": "until the end of this turn",
    "your next turn": "until your next turn begins",
    "end of your next turn": "until the end of your next turn",
    "end of opponent's next turn": "until the end of your opponent's next turn",
    "end of game": "for the rest of the game",
}

ALWAYS = "always"
CHOSEN = "you choose"
BATTLER_MOMENTS = {
    "uses a move": "uses a move",
    "attacks": "attacks",
    "attacked": "is attacked",
    "damaged": "is damaged",
    "healed": "is healed",
    "gets a status": "gets a status",
    "recoded": "is recoded",
    "scores a KO": "KOs an enemy with a move",
    "KOed": "is KOed",
}
PLAYER_MOMENTS = {
    "turn starts": "At the start of {} turn",
    "turn ends": "At the end of {} turn",
    "pool charged": "After {} charge into the pool",
    "console card played": "After {} play of a Console card",
}
CARD_MOMENTS = {"played": "When this card enters play", "discarded": "When this card is discarded from play"}
MOMENTS = (CHOSEN, *BATTLER_MOMENTS, *PLAYER_MOMENTS, *CARD_MOMENTS)

BATTLER_STATES = {
    "is stunned": "is Stunned",
    "is infected": "is Infected",
    "is damaged": "is damaged",
    "is KOed": "is KOed",
    "has a tool": "has a tool",
    "has a base recode": "has a Base Recode",
    "has a hyper recode": "has a Hyper Recode",
    "has moved": "has used a move this turn",
    "was attacked": "was attacked this turn or last",
}
HAS_TAG = "has tag"
BATTLER_COUNTS = {
    "hp": "the HP of {}",
    "damage": "the damage on {}",
    "counters": "the number of counters on {}",
    "position": "the position of {}",
}
PLAYER_COUNTS = {
    "hand": "the number of cards in {} hand",
    "pool": "the number of charges in {} pool",
    "deck": "the number of cards in {} deck",
    "discard": "the number of cards in {} discard",
    "discharge": "the number of cards in {} discharge",
    "points": "{} score",
    "battlers": "the number of {} active battlers",
}
TABLE_STATES = {
    "you have claws": "you are under Vengeance Claws",
    "opponent has claws": "your opponent is under Vengeance Claws",
    "your turn": "it is your turn",
    "task in play": "a Background Task is in play",
}
TABLE_COUNTS = {"turn": "the turn number"}
COMPARISONS = ("at least", "at most", "exactly")


@dataclass(frozen=True, slots=True)
class Verb:
    """An effect's first field. It takes a number in `span`, one of `words`, a kind of card, or else more effects."""

    span: tuple[int, int] | None = None
    words: tuple[str, ...] = ()
    takes_kind: bool = False
    to: str = ""
    """Whom it reaches unless the card says; empty if it reaches nobody."""
    fields: tuple[str, ...] = ()


VERBS = {
    "damage": Verb((0, MAX_AMOUNT), to="target", fields=("per", "plus", "pierce")),
    "heal": Verb((1, MAX_AMOUNT), to="self", fields=("per",)),
    "inflict": Verb(words=("stunned", "infected"), to="target"),
    "cure": Verb(words=("stunned", "infected", "all"), to="self"),
    "counters": Verb((-99, 99), to="self", fields=("per",)),
    "hyper_charge": Verb((-9, 9), to="self"),
    "recode_uses": Verb((-9, 9), to="self"),
    "remove": Verb(words=(*ATTACHMENTS, TASK, "this card"), to="target"),
    "change": Verb(words=(*BATTLER_CHANGES, *PLAYER_CHANGES), to="self", fields=("by", "per", "until")),
    "prevent": Verb(words=(*BATTLER_BANS, *PLAYER_BANS), to="self", fields=("until",)),
    "draw": Verb((1, 20), to="you", fields=("per",)),
    "discard": Verb((1, 20), to="you", fields=("random",)),
    "discard_top": Verb((1, 20), to="you"),
    "charge": Verb((1, 9), to="you", fields=("from",)),
    "drain": Verb((1, 9), to="opponent"),
    "search": Verb(takes_kind=True, to="you", fields=("top",)),
    "recover": Verb(takes_kind=True, to="you", fields=("from",)),
    "shuffle": Verb(words=("hand", "discard", "discharge"), to="you"),
    "reveal": Verb(words=("hand",), to="opponent"),
    "rotate": Verb((1, 5), to="you"),
    "cancel": Verb(words=("move", "card")),
    "flip": Verb((1, 10), fields=("heads", "tails")),
    "repeat": Verb((2, 10), fields=("then",)),
    "pay": Verb((1, 9), fields=("then",)),
    "may": Verb(),
    "either": Verb(fields=("or",)),
    "then": Verb(fields=("else",)),
}
SOURCES = {"charge": ("deck", "hand", "discard", "discharge"), "recover": ("discard", "discharge")}
"""The piles that `from` may name, the default first."""
