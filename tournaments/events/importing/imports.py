"""Storing an event that was read from a file, or updating one that was."""

from django.core.exceptions import ValidationError
from django.core.validators import validate_slug
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.text import slugify

import engine
from tournaments.accounts.models import User
from tournaments.accounts.policy import require_event_creator
from tournaments.cards import loading
from tournaments.cards.games import game_title
from tournaments.cards.models import CardSet
from tournaments.errors import Refused, Unconfirmed
from tournaments.events.access import Actor
from tournaments.events.importing.differences import Difference, difference
from tournaments.events.importing.plans import Plan
from tournaments.events.importing.write_rows import Store
from tournaments.events.models import Event, Member, Staff
from tournaments.events.services.base import writing
from tournaments.events.services.setup.events import RESERVED_SLUGS
from tournaments.events.signals import members_entered
from tournaments.files.events.archive import CARDS_FILE


def imported_by(user: User | None) -> QuerySet[Event]:
    """All that an import may update. Not even the site's owner replaces an event that somebody else runs."""
    imported = Event.objects.exclude(source="")
    return imported.filter(staff__user=user, staff__role=Staff.Role.ORGANIZER) if user else imported.filter(staff=None)


def earlier_import(user: User | None, source: str, slug: str = "") -> Event | None:
    """The event that this import would update: the one at `slug`, or with no slug, the one from the same source."""
    if not slug:
        return imported_by(user).filter(source=source).order_by("pk").last()
    _check_slug(slug)
    event = imported_by(user).filter(slug=slug).first()
    if event is None and Event.objects.filter(slug=slug).exists():
        raise Refused(f"There is already an event at /events/{slug}/, which you did not import. Choose another slug.")
    return event


def compare(plan: Plan, event: Event) -> Difference:
    if (event.game, event.mode, event.sides) != (plan.event.game, plan.event.mode, plan.event.sides):
        raise Refused(f"{event.name} is here as {game_title(event.game)} ({event.mode}), and this file is not.")
    return difference(event, plan.archive)


def import_event(
    *,
    user: User | None,
    plan: Plan,
    slug: str = "",
    as_new: bool = False,
    confirmed: bool = False,
) -> Event:
    """Wholly or not at all. `user` becomes the organizer; a command has none. An update keeps its settings, but
    for those that the user chose.
    """
    actor = Actor(user, Staff.Role.ORGANIZER)
    with transaction.atomic():
        # The lock makes a double click wait for its twin, whose event it then finds.
        if user:
            User.objects.select_for_update(no_key=True).get(pk=user.pk)
        earlier = None if as_new and not slug else earlier_import(user, plan.event.source, slug)
        event = earlier or _create(user, plan, slug)
        with writing(event, actor) as write:
            event, found = write.event, compare(plan, write.event)
            if found.doubts and not confirmed:
                raise Unconfirmed(*found.doubts)
            taken = ["source", "status", "points", "published", *plan.chosen]
            for name in [*taken, *(["cut_size"] if len(plan.stages) > 1 else [])]:
                setattr(event, name, getattr(plan.event, name))
            event.save()
            Store(event, plan.archive, found).everything(plan.stages)
            members = list(Member.objects.filter(entry__event=event))
            members_entered.send(Event, event=write.event, actor=actor, members=members, imported=True)
            write.audit("Imported {}.", plan.summary)
    event.refresh_from_db()
    return event


def _create(user: User | None, plan: Plan, slug: str) -> Event:
    if user:
        require_event_creator(user)
    event = plan.event
    if CARDS_FILE in plan.archive.files:
        event.card_set = _card_set(user, event.game, plan.archive.files[CARDS_FILE])
    stem = slugify(event.name)[:60].strip("-_") or "event"
    taken = RESERVED_SLUGS | set(Event.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    free = (each for number in range(1, len(taken) + 2) if (each := f"{stem}-{number}".removesuffix("-1")) not in taken)
    event.slug = slug or next(free)
    try:
        with transaction.atomic():
            event.save()
    except IntegrityError:
        raise Refused(f"Somebody has just made an event at /events/{event.slug}/. Try again.") from None
    if user:
        Staff.objects.create(event=event, user=user, role=Staff.Role.ORGANIZER)
    return event


def _card_set(user: User | None, game: str, content: bytes) -> CardSet:
    """The set is read afresh, and becomes the importer's own, or from a command the site's."""
    try:
        if user:
            return loading.save_set(user=user, game=game, content=content).card_set
        loading.read_set(game, content)
        with loading.as_file(content, "set") as source:
            return loading.load_for_site(user=None, game=game, source=source).card_set
    except engine.EngineError as error:
        raise Refused(f"The archive's card set cannot be used. {error}") from error


def _check_slug(slug: str) -> None:
    try:
        validate_slug(slug)
    except ValidationError:
        raise Refused(f"The slug “{slug}” may hold only letters, digits, hyphens and underscores.") from None
    if slug in RESERVED_SLUGS or len(slug) > 80:
        raise Refused(f"The slug “{slug}” is reserved or too long. Choose another.")
