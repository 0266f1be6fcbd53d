"""Match scoring, standings, Swiss pairing and cuts, with no database."""

from tournaments.rules.cuts.brackets import CutKind
from tournaments.rules.cuts.cut import Cut, CutMatch, cut_seating
from tournaments.rules.errors import CutError, FixableError, ImpossibleScore, PairingError, SettingsError
from tournaments.rules.pairing.drafts import draft_pod_sizes, pair_across, seat_draft
from tournaments.rules.pairing.field import SwissKind
from tournaments.rules.pairing.pods import pair_pods
from tournaments.rules.pairing.round_robin import round_robin_rounds
from tournaments.rules.pairing.swiss import Bye, Pairing, PairingOptions, Table, pair_round
from tournaments.rules.recorded import lots_of, matches_of, participants_of, scoring_of, standings_settings_of
from tournaments.rules.schedule import Schedule, Suggestion
from tournaments.rules.standings.matches import Match, Participant
from tournaments.rules.standings.ranking import (
    STANDINGS_PRESETS,
    TIEBREAKER_NAMES,
    Breakdown,
    Share,
    Standing,
    Standings,
    StandingsSettings,
)
from tournaments.rules.standings.scoring import DOUBLE_SIDED, SINGLE_SIDED, Scoring, next_chooser

__all__ = [
    "DOUBLE_SIDED",
    "SINGLE_SIDED",
    "STANDINGS_PRESETS",
    "TIEBREAKER_NAMES",
    "Breakdown",
    "Bye",
    "Cut",
    "CutError",
    "CutKind",
    "CutMatch",
    "FixableError",
    "ImpossibleScore",
    "Match",
    "Pairing",
    "PairingError",
    "PairingOptions",
    "Participant",
    "Schedule",
    "Scoring",
    "SettingsError",
    "Share",
    "Standing",
    "Standings",
    "StandingsSettings",
    "Suggestion",
    "SwissKind",
    "Table",
    "cut_seating",
    "draft_pod_sizes",
    "lots_of",
    "matches_of",
    "next_chooser",
    "pair_across",
    "pair_pods",
    "pair_round",
    "participants_of",
    "round_robin_rounds",
    "scoring_of",
    "seat_draft",
    "standings_settings_of",
]
