"""The zones."""

from engine.core.play.cards import Zone

CACHE = Zone("cache", "Cache")
ENVIRONMENTS = Zone("environment", "Environment", in_play=True)
ARENA = Zone("arena", "Arena", in_play=True, row=1)
ATTACHED = Zone("gear", "Gear", in_play=True, row=1)
CORE = Zone("mainframe", "Mainframe", in_play=True, row=2)
SLOTS = Zone("slots", "Protocol slots", in_play=True, row=2)
BANK = Zone("bank", "RAM bank", in_play=True, row=2)
HAND = Zone("hand", "Hand", seen_by="owner", shape="hand", row=3)
CYBERDECK = Zone("cyberdeck", "Cyberdeck", seen_by="nobody", shape="stack", row=4)
RAM_DECK = Zone("ram-deck", "RAM deck", seen_by="nobody", shape="stack", row=4)
COMMITTED = Zone("committed", "Committed RAM", in_play=True, shape="stack", row=4)
BIN = Zone("bin", "Recycle bin", shape="stack", row=4)
PURGE = Zone("purge", "Purged", shape="stack", row=4)

PLAYER_ZONES = (ARENA, ATTACHED, CORE, SLOTS, BANK, HAND, CYBERDECK, RAM_DECK, COMMITTED, BIN, PURGE)
ZONES = (CACHE, ENVIRONMENTS, *PLAYER_ZONES)
