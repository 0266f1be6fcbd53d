"""What the greedy bot takes each script and ability to be for. It leaves alone those that are not listed."""

from enum import Enum, auto
from typing import NamedTuple


class Aim(Enum):
    GAIN = auto()
    """Good whenever there is RAM to spare."""
    RAMP = auto()
    KILL = auto()
    """`power` is the most defense that it overcomes."""
    BURN = auto()
    """As `KILL`, but a player will do too."""
    HINDER = auto()
    SWEEP = auto()
    """Hits every opposing character for `power`."""
    WIPE = auto()
    """Hits every character for `power`."""
    GROW = auto()
    PUMP = auto()
    """For an attacker, once blockers are known."""
    SNEAK = auto()
    COUNTER = auto()
    SABOTAGE = auto()
    AMBUSH = auto()
    """For when at least `power` opposing characters attack."""


class Purpose(NamedTuple):
    aim: Aim
    power: int = 0


ANY_SIZE = 99

# Scripts go by their names, and abilities by their keys.
_LISTED = {
    Purpose(Aim.GAIN): "Moon Flower Cactus; The Star; The Empress; The Tower; The Sun; Phishing; EMP Grenade; Déjà Vu; "
    "ddos-attack; emp-blast; kernel-panic; railgun; seeker-missile; malice; virtue; healing-water; path; lucidity; "
    "data-scrape; top-shelf; salvage; second-sight; celestial-vision; prophecy; call-for-backup; score; tea-party; "
    "recompile; infiltrate; reverse-polarity; leak; will-into-being; recovery",
    Purpose(Aim.RAMP): "Market Manipulation; upgrade; scrap-heap; acquisition; reclaim; abundance; load-in; pollinate; "
    "manifest; asset-appreciation; cash-out",
    Purpose(
        Aim.KILL, ANY_SIZE
    ): "Delete; Death Metal; Death; Beatdown; Dust to Dust; Trample; The Hermit; The Emperor; "
    "behead; blood-thirst; dive-bomb; blood-in-the-water; invade",
    Purpose(Aim.KILL, 5): "take-the-shot; shred; knuckle-up; mark",
    Purpose(Aim.KILL, 4): "silent-execution; pummel",
    Purpose(Aim.KILL, 2): "skybreaker; venom-blade; Strength reversed",
    Purpose(Aim.KILL, 1): "shorter; incinerate",
    Purpose(Aim.BURN, 4): "Overload Mk. II",
    Purpose(Aim.BURN, 2): "Overload Mk. I",
    Purpose(Aim.BURN, 1): "slash; ignite",
    Purpose(Aim.HINDER): "mark-target; damascus-blade",
    Purpose(Aim.SWEEP, 1): "Static Blast; Drink Me; system-shock",
    Purpose(Aim.WIPE, 1): "Oil Spill; gas-cloud; windmill",
    Purpose(Aim.WIPE, ANY_SIZE): "Solar Flare; judgment-day",
    Purpose(Aim.GROW): "revolution; taller; mutate; surge; sign; adore; Binary Blast; The Lovers",
    Purpose(Aim.PUMP): "Strength; Stim Pack; Eat Me; machina-mortis; count-in; guttural-roar; call-of-the-chrome; "
    "smash-and-grab; unchained-rage",
    Purpose(Aim.SNEAK): "phase-shift; cloaked-strike",
    Purpose(Aim.COUNTER): "The High Priestess; The Hierophant; The Magician",
    Purpose(Aim.SABOTAGE): "Terminate; bass-face; brain-blast; avenge-on-program",
    Purpose(Aim.AMBUSH, 1): "fatal-error",
    Purpose(Aim.AMBUSH, 2): "spike; Quantum Encryption",
}
PURPOSES = {name: purpose for purpose, names in _LISTED.items() for name in names.split("; ")}

SHUNNED = {"Drive Saw", "Spinal Splitter", "Simulated Solace", "The Singularity", "Zen Garden", "Supersymmetry"}
"""Persistents that do more harm than good without a plan."""
