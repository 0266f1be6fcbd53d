"""Keywords, permissions and bans that a card has or is given, as bits of one integer."""

BLOCKER = 1 << 0
GO_SOLO = 1 << 1
QUICK = 1 << 2
EARLY_FIGHT = 1 << 3
EARLY_RAID = 1 << 4
ADRENALINE = EARLY_FIGHT | EARLY_RAID
CANT_FIGHT = 1 << 5
CANT_RAID = 1 << 6
CANT_ATTACK = CANT_FIGHT | CANT_RAID
MUST_ATTACK = 1 << 7
UNBLOCKABLE = 1 << 8
CANT_READY = 1 << 9
SURVIVES_FIGHTS = 1 << 10

_WORDS = (
    (BLOCKER, "Blocker"),
    (GO_SOLO, "Go Solo"),
    (QUICK, "Quick"),
    (ADRENALINE, "Adrenaline"),
    (EARLY_FIGHT, "Can attack Units despite Lag"),
    (EARLY_RAID, "Can attack Gigs despite Lag"),
    (CANT_ATTACK, "Can't attack"),
    (CANT_FIGHT, "Can't attack Units"),
    (CANT_RAID, "Can't attack Gigs"),
    (MUST_ATTACK, "Must attack"),
    (UNBLOCKABLE, "Can't be blocked"),
    (CANT_READY, "Can't ready"),
    (SURVIVES_FIGHTS, "Can't be defeated in a fight"),
)


def in_words(traits: int) -> list[str]:
    """Name each trait, a whole one before its halves.

    >>> in_words(BLOCKER | CANT_ATTACK)
    ['Blocker', "Can't attack"]
    """
    words = []
    for bits, word in _WORDS:
        if traits & bits == bits:
            words.append(word)
            traits &= ~bits
    return words
