from tournaments.events.models.audit import AuditEntry, FlaggedText, RemovedMember
from tournaments.events.models.entries import Adjustment, Entry, Member, Registration, ReplacedLink
from tournaments.events.models.events import Announcement, Event, Staff
from tournaments.events.models.judging import Case, Penalty
from tournaments.events.models.matches import Evidence, Game, Match, Participant, Seat, SideboardSwap
from tournaments.events.models.questions import Answer, Question
from tournaments.events.models.receipts import Receipt
from tournaments.events.models.series import Occurrence, Series
from tournaments.events.models.site import SiteProfile
from tournaments.events.models.stages import Round, Stage
from tournaments.events.models.uploads import Upload

__all__ = [
    "Adjustment",
    "Announcement",
    "Answer",
    "AuditEntry",
    "Case",
    "Entry",
    "Event",
    "Evidence",
    "FlaggedText",
    "Game",
    "Match",
    "Member",
    "Occurrence",
    "Participant",
    "Penalty",
    "Question",
    "Receipt",
    "Registration",
    "RemovedMember",
    "ReplacedLink",
    "Round",
    "Seat",
    "Series",
    "SideboardSwap",
    "SiteProfile",
    "Staff",
    "Stage",
    "Upload",
]
