"""The words printed on cards, and the marks that effects leave on cards and players."""

BIOFRAME, MAINFRAME = CHANNELS = "bioframe", "mainframe"
"""The two health totals, and so the two types of attack and damage. `MAINFRAME` is also a type of card."""

CHARACTER, GEAR, PROGRAM, RAM = "character", "gear", "program", "ram"
SCRIPT, PROTOCOL, ENVIRONMENT = "script", "protocol", "environment"
CYBERWARE, WEAPON, TETHER = "cyberware", "weapon", "tether"
DRUG, TAROT, VIRUS, TROJAN, DATASHARD = "drug", "tarot", "virus", "trojan", "datashard"

FACTIONS = "hacker", "cybernetic", "corpo", "dustrunner", "mystic", "thrasher", "nanobot", "wonderland"
HACKER, CYBERNETIC, CORPO, DUSTRUNNER, MYSTIC, THRASHER, NANOBOT, WONDERLAND = FACTIONS
MINOR_FACTIONS = "A.I.", "anarchist", "animal", "gambler", "mech", "politician", "raver", "robot"
"""No mainframe or requirement names these, but the publisher's card list counts them as factions."""
AI, ANARCHIST, ANIMAL, GAMBLER, MECH, POLITICIAN, RAVER, ROBOT = MINOR_FACTIONS

HEAD, ARM, BODY = range(3)
PORT_NAMES = "head", "arm", "body"

# Counters that the rules act on. Cards name others of their own.
PLUS, MINUS = "+1/+1", "-1/-1"
ARMOR, BLEED, CORRUPTION, INVERT, SPIRIT = "armor", "bleed", "corruption", "invert", "spirit"

# What holds for a card in play, as bits.
OVERRUN = 1 << 0
STAMINA = 1 << 1
STEALTH = 1 << 2
VISION = 1 << 3
CLOAKED = 1 << 4
MIRAGE = 1 << 5
FEEDBACK = 1 << 6
BIOVAMP = 1 << 7
DATAVAMP = 1 << 8
SANE = 1 << 9
MUST_ATTACK = 1 << 10
MUST_BLOCK = 1 << 11
CANT_ATTACK = 1 << 12
CANT_BLOCK = 1 << 13
CANT_QUIT = 1 << 14
INDESTRUCTIBLE = 1 << 15
ELUSIVE = 1 << 16
FLEETING = 1 << 17

TRAIT_NAMES = {
    OVERRUN: "overrun",
    STAMINA: "stamina",
    STEALTH: "stealth",
    VISION: "vision",
    CLOAKED: "cloaked",
    MIRAGE: "mirage",
    FEEDBACK: "feedback",
    BIOVAMP: "biovamp",
    DATAVAMP: "datavamp",
    SANE: "immune to psychosis",
    MUST_ATTACK: "must attack",
    MUST_BLOCK: "must block",
    CANT_ATTACK: "cannot attack",
    CANT_BLOCK: "cannot block",
    CANT_QUIT: "cannot be force quit",
    INDESTRUCTIBLE: "cannot be destroyed",
    ELUSIVE: "needs two blockers",
    FLEETING: "purged if it leaves",
}

# What holds for a player, as bits.
REVERSES_TAROTS = 1 << 0
PLAYS_OFF_THE_TOP = 1 << 1
SEES_FACE_DOWN = 1 << 2
OPEN_HANDED = 1 << 3
RAM_ENTERS_REFRESHED = 1 << 4
RAM_SURVIVES_REFRESHED = 1 << 5
FREE_ABILITIES = 1 << 6

# What holds for the table, as bits.
NO_PREVENTION = 1 << 0
MANY_ENVIRONMENTS = 1 << 1


def trait_names(traits: int) -> list[str]:
    return [name for bit, name in TRAIT_NAMES.items() if traits & bit] if traits else []
