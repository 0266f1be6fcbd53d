from tournaments.events.models.entries import Entry, Member, Registration
from tournaments.events.models.events import AuditEntry, Event, Round, Staff, Stage
from tournaments.events.models.matches import Evidence, Game, Match, Participant, Seat, SideboardSwap, Upload

__all__ = [
    "AuditEntry",
    "Entry",
    "Event",
    "Evidence",
    "Game",
    "Match",
    "Member",
    "Participant",
    "Registration",
    "Round",
    "Seat",
    "SideboardSwap",
    "Staff",
    "Stage",
    "Upload",
]
