"""Storing an event that was read from a file, or updating one that was."""

from collections.abc import Callable
from contextlib import nullcontext
from copy import copy
from functools import partial

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

import engine
from tournaments.accounts.models import User
from tournaments.accounts.policy import require_event_creator
from tournaments.cards import loading
from tournaments.cards.games import game_title
from tournaments.cards.models import CardSet
from tournaments.errors import Refused, Stale, Unconfirmed
from tournaments.events.access import Actor
from tournaments.events.importing.plans import Plan
from tournaments.events.importing.storing.differences import Difference, difference
from tournaments.events.importing.storing.stage_rows import StagedRows
from tournaments.events.importing.storing.write_rows import Changes
from tournaments.events.models import Event, Staff
from tournaments.events.services.base import Write, fingerprint, writing
from tournaments.events.services.setup.events import RESERVED_SLUGS
from tournaments.events.services.setup.scratch_events import keep, scratch_event, writing_to
from tournaments.events.signals import members_entered
from tournaments.files.events.archive import CARDS_FILE
from tournaments.jobs import progress
from tournaments.jobs.garbage import no_collecting
from tournaments.slugs import free_slug, require_usable_slug

SMALL = 100  # as `Plan.size` counts
CHANGED = "Nothing was imported: somebody changed the event meanwhile. Import the file again."


def imported_by(user: User | None) -> QuerySet[Event]:
    """All that an import may update. Not even the site's owner replaces an event that somebody else runs."""
    imported = Event.objects.exclude(source="")
    return imported.filter(staff__user=user, staff__role=Staff.Role.ORGANIZER) if user else imported.filter(staff=None)


def earlier_import(user: User | None, source: str, slug: str = "") -> Event | None:
    """The event that this import would update: the one at `slug`, or with no slug, the one from the same source."""
    if not slug:
        # Mostly there is none, and this finds that out several times sooner.
        is_known = Event.objects.filter(source=source).exists()
        return imported_by(user).filter(source=source).order_by("pk").last() if is_known else None
    require_usable_slug(slug, RESERVED_SLUGS)
    event = imported_by(user).filter(slug=slug).first()
    if event is None and Event.objects.filter(slug=slug).exists():
        raise Refused(f"There is already an event at /events/{slug}/, which you did not import. Choose another slug.")
    return event


def compare(plan: Plan, event: Event) -> Difference:
    if (event.game, event.mode, event.sides) != (plan.event.game, plan.event.mode, plan.event.sides):
        raise Refused(f"{event.name} is here as {game_title(event.game)} ({event.mode}), and this file is not.")
    return difference(event, plan.archive)


def check_import(
    *, user: User | None, plan: Plan, slug: str = "", as_new: bool = False, confirmed: bool = False
) -> tuple[Event | None, Difference]:
    """The event that the import would update, and how. It only reads, and raises whatever the import would."""
    earlier = None if as_new and not slug else earlier_import(user, plan.event.source, slug)
    if earlier is None:
        if user:
            require_event_creator(user)
        return None, Difference([None] * len(plan.archive.entries))
    found = compare(plan, earlier)
    if found.doubts and not confirmed:
        raise Unconfirmed(*found.doubts)
    return earlier, found


@no_collecting()
def import_event(
    *,
    user: User | None,
    plan: Plan,
    slug: str = "",
    as_new: bool = False,
    confirmed: bool = False,
    then: Callable[[Event], object] | None = None,
) -> Event:
    """Wholly or not at all. `user` becomes the organizer; a command has none. An update keeps its settings, but
    for those that the user chose. `then` does more in the transaction in which the import takes effect.
    """
    check = partial(check_import, user=user, plan=plan, slug=slug, as_new=as_new, confirmed=confirmed)
    purpose = f"import-{fingerprint({'user': user and user.pk, 'slug': slug, 'source': plan.event.source})}"
    # A small import is one transaction, in which a double click waits for its twin and then finds its event.
    with transaction.atomic() if plan.size <= SMALL else nullcontext():
        if plan.size <= SMALL:
            _lock(user)
        earlier, found = check()
        with scratch_event(earlier or plan.event, purpose) as scratch:
            if earlier is None and (cards := plan.archive.files.get(CARDS_FILE)) is not None:
                with writing_to(scratch):
                    plan.event.card_set = scratch.card_set = _card_set(user, plan.event.game, cards)
                    scratch.save(update_fields=["card_set"])
            staged = StagedRows(scratch, plan.archive, found, plan.stages)
            changes = Changes(earlier, staged, found)
            progress.report("Finishing")
            with transaction.atomic():
                _lock(user)
                keep(scratch)
                if earlier is None and check()[0]:
                    raise Stale(CHANGED)
                with writing(earlier or _create(user, plan, slug), Actor(user, Staff.Role.ORGANIZER)) as write:
                    event = write.event
                    if earlier and event.version != earlier.version:
                        changes = _changes_now(event, plan, staged, confirmed)
                    _take_effect(write, plan, changes)
                if then:
                    then(event)
    event.refresh_from_db()
    return event


def _lock(user: User | None) -> None:
    if user:
        User.objects.select_for_update(no_key=True).get(pk=user.pk)


def _changes_now(event: Event, plan: Plan, staged: StagedRows, confirmed: bool) -> Changes:
    """The event was written to while the rows were staged. They still serve if it lacks the same ones as before."""
    found = compare(plan, event)
    if found.doubts and not (confirmed and found.doubts == staged.found.doubts):
        raise Unconfirmed(*found.doubts)
    if (found.entries, found.kept) != (staged.found.entries, staged.found.kept):
        raise Stale(CHANGED)
    return Changes(event, staged, found)


def _take_effect(write: Write, plan: Plan, changes: Changes) -> None:
    event, taken = write.event, ["source", "status", "points", "published", *plan.chosen]
    for name in [*taken, *(["cut_size"] if len(plan.stages) > 1 else [])]:
        setattr(event, name, getattr(plan.event, name))
    event.save()
    changes.store(event, plan.stages)
    members_entered.send(Event, event=event, actor=write.actor, members=changes.members, imported=True)
    write.audit("Imported {}.", plan.summary)


def _create(user: User | None, plan: Plan, slug: str) -> Event:
    event = copy(plan.event)
    event.slug = slug or free_slug(Event, event.name, RESERVED_SLUGS)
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
