"""Seeding a season's final."""

import datetime
import re
from collections.abc import Collection, Sequence

from django.db import transaction

from tournaments.accounts.models import User
from tournaments.errors import Refused, Stale
from tournaments.events.access import actor_for
from tournaments.events.models import Entry, Event, Staff
from tournaments.events.models.entries import NAME_LENGTH
from tournaments.events.queries.audit import Typed
from tournaments.events.services.base import writing
from tournaments.events.services.entries import roster
from tournaments.events.services.rounds import cuts
from tournaments.events.services.setup import events
from tournaments.events.services.setup.settings import change_settings, set_role
from tournaments.seasons.models import Listing, Regular, Season
from tournaments.seasons.services.seasons import require_season_organizer
from tournaments.seasons.table import Line, table_of

TEAM_MARKS = re.compile(r"[,&+/:]")


def seed_final(
    *,
    user: User,
    season: Season,
    name: str,
    size: int,
    like: Event,
    date: datetime.date,
    skipped: Collection[int] = (),
    bracket: str = "",
) -> Event:
    """A new event with the settings of `like`, for the best `size` players but for the regulars in `skipped`.

    `bracket` is one of `cuts.cut_kinds`, or empty to play rounds first. The final earns no points in the season.
    """
    require_season_organizer(user, season)
    with transaction.atomic():
        season = Season.objects.select_for_update(no_key=True).get(pk=season.pk)
        if season.final and season.final == events.just_created(user, name):
            return season.final
        if not season.events.filter(pk=like.pk).exists():
            raise Stale(f"{like.name} is not in this season any more.")
        lines = [line for line in table_of(season).candidates if line.regular not in skipped]
        if not 2 * like.team_size <= size <= len(lines):
            raise Refused(f"A final needs at least {2 * like.team_size} players, and {len(lines)} can come.")
        names = _entry_names(lines[:size], like.team_size)
        final = _new_event(user, season, like, name, date)
        actor = actor_for(final, user)
        seeded = roster.add_players(actor=actor, event=final, names=names)
        with writing(final, actor) as write:
            # The lower number takes a full tie, so the standings start in seed order, and so does a cut.
            for seed, entry in enumerate(seeded, 1):
                entry.tiebreak = seed
            Entry.objects.bulk_update(seeded, ["tiebreak"], 500)
            write.audit("Seeded from the season {}.", Typed(season.name))
        if bracket:
            cuts.make_cut(actor=actor, event=final, size=len(seeded), kind=bracket)
        season.final = final
        season.save(update_fields=["final"])
    return final


def _new_event(user: User, season: Season, like: Event, name: str, date: datetime.date) -> Event:
    if actor_for(like, user).is_organizer:
        final = events.copy_event(user=user, source=like, name=name, date=date)
    else:
        final = events.create_event(user=user, name=name, preset=like.preset, date=date)
    actor, owner = actor_for(final, user), season.player_list.owner
    change_settings(actor=actor, event=final, self_sign_up=False, cap=None, day_one_rounds=None, day_two_points=None)
    if owner and owner != user:
        set_role(actor=actor, event=final, username=owner.get_username(), role=Staff.Role.ORGANIZER)
    final.seasons.clear()
    final.listings.all().delete()
    Listing.objects.create(event=final, player_list=season.player_list)
    final.refresh_from_db()
    return final


def _entry_names(lines: Sequence[Line], team_size: int) -> list[str]:
    """Under the list's own names, by which they are matched again. A team is seeded by its better player."""
    known = Regular.objects.in_bulk([line.regular for line in lines if line.regular])
    names = [(known[line.regular].name if line.regular else line.player)[:NAME_LENGTH] for line in lines]
    if team_size == 1:
        return names
    if len(lines) % 2:
        raise Refused("A final of teams needs an even number of players.")
    # Those who last played together stay together. The rest pair up in seed order.
    partners: dict[int, list[int]] = {}
    for seed, line in enumerate(lines):
        partners.setdefault([*line.entries.values()][-1], []).append(seed)
    alone = [seeds[0] for seeds in partners.values() if len(seeds) == 1]
    teams = [seeds for seeds in partners.values() if len(seeds) > 1]
    teams += [list(pair) for pair in zip(alone[::2], alone[1::2], strict=True)]
    return [", ".join(TEAM_MARKS.sub(" ", names[seed]) for seed in team) for team in sorted(teams)]
