"""Whose list is whose, and which lists an event is on."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from tournaments.accounts.models import User
from tournaments.events.access import Actor
from tournaments.events.models import Event, Staff
from tournaments.seasons.models import Listing, PlayerList


def find_list(user: User | None) -> PlayerList | None:
    """A command, which has no user, shares the site's list with any owner who has none from before."""
    if user and ((own := PlayerList.objects.filter(owner=user).first()) or not user.is_superuser):
        return own
    return PlayerList.objects.filter(of_site=True).first()


def list_of(user: User | None) -> PlayerList:
    """The same, made if there is none."""
    if found := find_list(user):
        return found
    if user and not user.is_superuser:
        return PlayerList.objects.get_or_create(owner=user)[0]
    return PlayerList.objects.get_or_create(of_site=True)[0]


def organized_by(user: User) -> QuerySet[Event]:
    """For the site's owner, also the events that commands imported, but not everybody else's."""
    staff = Staff.objects.filter(event=OuterRef("pk"))
    own = Exists(staff.filter(user=user, role=Staff.Role.ORGANIZER))
    return Event.objects.filter(own | ~Exists(staff) if user.is_superuser else own)


def current_listings() -> QuerySet[Listing]:
    """Those whose owner still organizes the event. An event with no staff is in the hands of commands."""
    staff = Staff.objects.filter(event=OuterRef("event"))
    organizers = staff.filter(role=Staff.Role.ORGANIZER)
    return Listing.objects.filter(
        Exists(organizers.filter(user=OuterRef("player_list__owner")))
        | Q(Exists(organizers.filter(user__is_superuser=True)), player_list__of_site=True)
        | ~Exists(staff)
    )


def home_listing(event: Event) -> Listing | None:
    """The list that the event's staff pick players from, and that its ratings follow."""
    return current_listings().filter(event=event).first()


def first_list_owner(event: Event, actor: Actor) -> tuple[bool, User | None]:
    """Whether there is somebody whose list an event on none should join, and who; a command is nobody.

    Anyone can be named an organizer without being asked. So only the event's maker or the one acting will do.
    """
    organizers = set(event.staff.filter(role=Staff.Role.ORGANIZER).values_list("user", flat=True))
    first_line = event.audit.select_related("user").order_by("pk").first()
    for user in (first_line.user if first_line else None, actor.user):
        if user and user.pk in organizers:
            return True, user
    return not organizers, None


def list_offered(event: Event, actor: Actor) -> PlayerList | None:
    """The list that players who are added to the event now would be matched against."""
    if listing := home_listing(event):
        return listing.player_list
    found, owner = first_list_owner(event, actor)
    return find_list(owner) if found else None
