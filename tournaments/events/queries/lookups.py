"""The queries behind a player's page and a report, which a whole room asks for at once."""

from django.db.models import Exists, OuterRef, QuerySet, Subquery

from tournaments.events.models import (
    Announcement,
    Case,
    Event,
    Game,
    Match,
    Member,
    Participant,
    Penalty,
    Question,
    Receipt,
    Registration,
    Round,
    Seat,
    SideboardSwap,
    Staff,
    Stage,
    Upload,
)
from tournaments.prepared import prepared

# Of an event.


@prepared
def event(slug: str) -> QuerySet[Event]:
    """It says which of the things that most events lack are worth a query."""
    own = {"event": OuterRef("pk")}
    return (
        Event.objects.filter(slug=slug)
        .order_by()
        .annotate(
            has_cut=Exists(Stage.objects.filter(number=2, **own)),
            has_announcements=Exists(Announcement.objects.filter(**own)),
            has_questions=Exists(Question.objects.filter(**own)),
            latest_number=Subquery(_latest_round(OuterRef("pk")).values("number")),
        )
    )


def may_have(row: Event | Match | Member, things: str) -> bool:
    """False only if the query that read the row found none."""
    return bool(getattr(row, f"has_{things}", True))


@prepared
def locked_event(event_id: int) -> QuerySet[Event]:
    return Event.objects.select_for_update(no_key=True).filter(pk=event_id).order_by()


@prepared
def cut(event_id: int) -> QuerySet[Stage]:
    return Stage.objects.filter(event=event_id, number=2)


@prepared
def announcements(event_id: int) -> QuerySet[Announcement]:
    return Announcement.objects.filter(event=event_id)


def _latest_round(event_id: int | OuterRef) -> QuerySet[Round]:
    """Of those that are published."""
    return Round.objects.filter(event=event_id, published__isnull=False).order_by("-number")[:1]


latest_round = prepared(_latest_round)


def latest_number(event: Event) -> int | None:
    """The number of that round, as of the `event` query that read the row."""
    number: int | None = vars(event)["latest_number"]
    return number


@prepared
def questions(event_id: int) -> QuerySet[Question]:
    return Question.objects.filter(event=event_id)


@prepared
def receipt(digest: str) -> QuerySet[Receipt]:
    return Receipt.objects.filter(pk=digest)


# Of a visitor.


@prepared
def role(event_id: int, user_id: int) -> QuerySet[Staff, tuple[str]]:
    return Staff.objects.filter(event=event_id, user=user_id).order_by().values_list("role")


def _members(event_id: int) -> QuerySet[Member]:
    found = Member.objects.filter(entry__event=event_id).select_related("entry")
    return found.annotate(has_penalties=Exists(Penalty.objects.filter(entry=OuterRef("entry"))))


@prepared
def member_by_token(event_id: int, token: str) -> QuerySet[Member]:
    return _members(event_id).filter(token=token)


@prepared
def member_by_account(event_id: int, user_id: int) -> QuerySet[Member]:
    return _members(event_id).filter(user=user_id)


@prepared
def registrations(member_id: int) -> QuerySet[Registration]:
    return Registration.objects.filter(member=member_id).select_related("decklist")


@prepared
def penalties(entry_id: int) -> QuerySet[Penalty]:
    """Without the judges' private notes."""
    return Penalty.objects.filter(entry=entry_id).exclude(level=Penalty.Level.NOTE)


@prepared
def current_match(entry_id: int) -> QuerySet[Match, tuple[int]]:
    """Of the latest published round that the entry was paired in."""
    own = Match.objects.filter(participants__entry=entry_id, round__published__isnull=False)
    return own.order_by("-round__number").values_list("pk")[:1]


# Of a match.


@prepared
def match(match_id: int) -> QuerySet[Match]:
    found = Match.objects.filter(pk=match_id).select_related("round__event", "round__stage").order_by()
    own = {"match": OuterRef("pk")}
    return found.annotate(
        has_games=Exists(Game.objects.filter(**own)),
        has_swaps=Exists(SideboardSwap.objects.filter(**own)),
        has_uploads=Exists(Upload.objects.filter(**own)),
        has_open_cases=Exists(Case.objects.filter(closed=None, **own)),
    )


@prepared
def lines(match_id: int) -> QuerySet[Participant]:
    return Participant.objects.filter(match=match_id).select_related("entry")


@prepared
def members_at(match_id: int) -> QuerySet[Member]:
    return Member.objects.filter(entry__participations__match=match_id)


@prepared
def games(match_id: int) -> QuerySet[Game]:
    return Game.objects.filter(match=match_id)


@prepared
def seats(match_id: int) -> QuerySet[Seat, tuple[int, int, int, str, int | None]]:
    return Seat.objects.filter(game__match=match_id).values_list("game", "number", "member", "side", "decklist")


@prepared
def swaps(match_id: int) -> QuerySet[SideboardSwap]:
    return SideboardSwap.objects.filter(match=match_id).select_related("decklist", "member")


@prepared
def uploads(match_id: int) -> QuerySet[Upload]:
    found = Upload.objects.filter(match=match_id).select_related("log", "sender")
    return found.defer("log__content", "log__followed", "log__narration", "log__facts")


@prepared
def open_cases(match_id: int) -> QuerySet[Case]:
    return Case.objects.filter(match=match_id, closed=None)
