"""Making a season, and choosing its points and its events. A command acts with no user."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.db.models import Q

from tournaments.accounts.models import User
from tournaments.accounts.policy import require_event_creator
from tournaments.errors import Refused
from tournaments.events.access import SYSTEM, actor_for
from tournaments.events.models import Event
from tournaments.events.queries.listings.series import later_events
from tournaments.events.services.base import require_unchanged, writing
from tournaments.seasons.finishes import finishes_in
from tournaments.seasons.list_owners import current_listings, list_of
from tournaments.seasons.models import Listing, Regular, Season
from tournaments.seasons.points import MOST_PLACES, MOST_POINTS
from tournaments.seasons.services.base import locked_list
from tournaments.seasons.services.matching import add_event_to_list
from tournaments.slugs import free_slug, require_usable_slug

RESERVED_SLUGS = {"new"}
SETTINGS = ("name", "description", "matches", "win", "draw", "loss", "places", "attendance", "best")


def create_season(*, user: User | None, name: str, slug: str = "", **settings: Any) -> Season:
    """`settings` are any of `SETTINGS`. With none, the season adds up match points."""
    if user:
        require_event_creator(user)
    season = Season(
        player_list=list_of(user), name=name, slug=slug or free_slug(Season, name, RESERVED_SLUGS), **settings
    )
    check_slug(season.slug)
    _check(season)
    try:
        with transaction.atomic():
            season.save()
    except IntegrityError:
        raise Refused(f"There is already a season at /seasons/{season.slug}/.") from None
    return season


def season_at(slug: str) -> Season:
    """For a command: the season with this slug, which is made if there is none."""
    check_slug(slug)
    return Season.objects.get_or_create({"name": slug, "player_list": lambda: list_of(None)}, slug=slug)[0]


def settings_of(season: Season) -> dict[str, Any]:
    return {name: getattr(season, name) for name in SETTINGS}


def change_season(*, user: User | None, season: Season, based_on: str | None = None, **wanted: Any) -> None:
    """Set any of `SETTINGS`."""
    require_season_organizer(user, season)
    with transaction.atomic():
        season = Season.objects.select_for_update(no_key=True).get(pk=season.pk)
        old = settings_of(season)
        if changed := {name: value for name, value in wanted.items() if value != old[name]}:
            require_unchanged(based_on, old)
            for name, value in changed.items():
                setattr(season, name, value)
            _check(season)
            season.save(update_fields=list(changed))


def delete_season(*, user: User | None, season: Season) -> None:
    """Its events and its players stay."""
    require_season_organizer(user, season)
    if user and not season.is_owned_by(user) and season.player_list.owner_id:
        raise PermissionDenied("Only whoever started this season can delete it.")
    Season.objects.filter(pk=season.pk).delete()


def set_keeper(*, user: User | None, season: Season, username: str, keeps: bool = True) -> None:
    """A keeper runs the season like the one who started it, but cannot delete it or change its list of regulars."""
    require_season_organizer(user, season)
    keeper = User.objects.filter(username__iexact=username.strip(), is_active=True).first()
    if keeper is None:
        raise Refused(f"Nobody on this site has the username “{username[:150]}”. Ask them to create an account first.")
    if keeper.pk == season.player_list.owner_id:
        if not keeps:
            raise Refused(f"{keeper} started this season, and so stays its keeper.")
    elif keeps:
        season.keepers.add(keeper)
    else:
        season.keepers.remove(keeper)


def add_event(*, user: User | None, season: Season, event: Event) -> None:
    """By somebody who both runs the season and organizes the event. An event is in a season once.

    A repeating event that is not over takes the later ones of its series along.
    """
    require_season_organizer(user, season)
    for each in (event, *_with_it(user, event)):
        _add_event(user, season, each)


def _with_it(user: User | None, event: Event) -> list[Event]:
    later = later_events(event) if user and event.status != Event.Status.FINISHED else ()
    return [each for each in later if actor_for(each, user).is_organizer]


def _add_event(user: User | None, season: Season, event: Event) -> None:
    actor = actor_for(event, user) if user else SYSTEM
    with writing(event, actor) as write:
        add_event_to_list(actor=actor, event=event, player_list=season.player_list)
        season.events.add(event)
        if user is None and _leave_site_list(event):
            write.affects(only=[])


def remove_event(*, user: User | None, season: Season, event: Event) -> None:
    """By whoever runs the season, or by an organizer of the event. The later ones of its series leave too."""
    if user and not actor_for(event, user).is_organizer:
        require_season_organizer(user, season)
    season.events.remove(event, *_with_it(user, event))


def on_event_copied(source: Event, event: Event, user: User, **_: Any) -> None:
    """Next week's event has the same regulars and seasons, whichever of the organizers makes it."""
    lists = list(current_listings().filter(event=source).values_list("player_list", flat=True))
    Listing.objects.bulk_create(Listing(event=event, player_list_id=each) for each in lists)
    _put_in(event, source.seasons.filter(Q(player_list__in=lists) | Q(keepers=user)))


def on_event_repeated(event: Event, previous: Event, **_: Any) -> None:
    """It is in the seasons of the event before it, so a series moves on to a new season by itself."""
    event.seasons.clear()
    _put_in(event, previous.seasons.all())


def _put_in(event: Event, seasons: Iterable[Season]) -> None:
    """For an event with no players yet."""
    for season in seasons:
        Listing.objects.get_or_create(event=event, player_list_id=season.player_list_id)
        season.events.add(event)


def twins_in(season: Season) -> list[tuple[Event, Event]]:
    """Pairs of the season's events that seem to have been imported from one file."""
    first: dict[str, Event] = {}
    imported = season.events.exclude(source="").order_by("pk")
    alike = [(one, event) for event in imported if (one := first.setdefault(event.source, event)) != event]
    return [
        (one, other)
        for one, other in alike
        if Counter(finishes_in(one).values()) == Counter(finishes_in(other).values())
    ]


def require_season_organizer(user: User | None, season: Season) -> None:
    if user and not season.is_run_by(user):
        raise PermissionDenied("Only this season's organizer can do that.")


def check_slug(slug: str) -> None:
    require_usable_slug(slug, RESERVED_SLUGS, "season's slug")


def _leave_site_list(event: Event) -> bool:
    """What a command imports into an organizer's season follows that organizer's regulars, and not the site's."""
    unused = event.listings.filter(player_list__of_site=True, event__staff=None)
    if (listing := unused.exclude(player_list__seasons__events=event).first()) is None:
        return False
    with locked_list(listing.player_list_id):
        regulars = list(listing.appearances.values_list("regular", flat=True))
        listing.delete()
        Regular.objects.filter(pk__in=regulars, appearances=None, by_hand=False, merged=None, merged_into=None).delete()
    return True


def _check(season: Season) -> None:
    if not season.name.strip() or len(season.name) > 120:
        raise Refused("A season needs a name of at most 120 characters.")
    if season.matches not in Season.Matches.values:
        raise Refused(f"Points for matches are one of: {', '.join(Season.Matches.values)}.")
    figures = (season.win, season.draw, season.loss, season.attendance, *season.places)
    if not all(0 <= figure <= MOST_POINTS for figure in figures) or len(season.places) > MOST_PLACES:
        raise Refused(f"Points run from 0 to {MOST_POINTS:,}, for at most {MOST_PLACES:,} places.")
    if season.best is not None and not 1 <= season.best <= 1000:
        raise Refused("From 1 to 1,000 events can count. Leave it empty to count them all.")
    points = season.points
    if not (points.match_points or any(points.record) or any(points.places) or points.attendance):
        raise Refused("Nothing would earn a point. Give points for matches, for places or for attending.")
