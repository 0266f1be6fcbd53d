"""Changing the rules that name a game's decks, and its named periods. What they bear on is counted again."""

import datetime
import hashlib

import msgspec
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db import transaction

from analytics.archetypes.rule_files import LoadedRules
from analytics.models import CommunityRules, NamedPeriod, NamingRule, recount_game
from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.models import Event, Staff

# Of one game, made on its page. Each is tried on every deck.
MOST_RULES = 1000
MOST_PERIODS = 500

Visitor = User | AnonymousUser


def may_edit(user: Visitor, game: str) -> bool:
    """The site's owner may, and so may an organizer of an event that the game's public figures count."""
    if not isinstance(user, User):
        return False
    own = Event.feeding_statistics().filter(game=game, staff__user=user, staff__role=Staff.Role.ORGANIZER)
    return user.is_superuser or own.filter(simulated=False).exists()


def may_change(user: Visitor, row: NamingRule | NamedPeriod) -> bool:
    """For somebody who `may_edit`. An organizer changes only their own, until the owner has."""
    return user.is_superuser or row.pk is None or (row.user_id == user.pk and not row.by_owner)


def curated_by(user: User) -> dict[str, list[object]]:
    """For a person's download of their data."""
    rules = NamingRule.objects.filter(user=user).order_by("pk")
    periods = NamedPeriod.objects.filter(user=user).order_by("pk")
    return {
        "naming_rules": list(rules.values("game", "format", "name", "has", "has_one_of", "lacks")),
        "named_periods": list(periods.values("game", "format", "name", "starts")),
    }


def _require(user: Visitor, row: NamingRule | NamedPeriod) -> User:
    if not (isinstance(user, User) and may_edit(user, row.game) and may_change(user, row)):
        raise PermissionDenied("Only the organizer who made this, or the site's owner, can change it.")
    # One person's saves take turns, so that a form that is sent twice makes one row.
    return User.objects.select_for_update(no_key=True).get(pk=user.pk)


@transaction.atomic
def save_rule(*, user: Visitor, rule: NamingRule) -> None:
    author, others = _require(user, rule), NamingRule.objects.filter(game=rule.game).exclude(pk=rule.pk)
    alike = others.filter(format=rule.format, name=rule.name, by_owner=author.is_superuser)
    if rule.pk is None and any(other.cards == rule.cards for other in alike):
        return
    if others.filter(from_file=False).count() >= MOST_RULES:
        raise Refused(f"A game may have {MOST_RULES:,} rules. Delete one first.")
    rule.user, rule.by_owner, rule.from_file = author, author.is_superuser, False
    rule.save()
    recount_game(rule.game, rule.format)


@transaction.atomic
def delete_rule(*, user: Visitor, rule: NamingRule) -> None:
    _require(user, rule)
    rule.delete()
    recount_game(rule.game, rule.format)


@transaction.atomic
def save_period(*, user: Visitor, game: str, format: str, name: str, starts: datetime.date) -> None:
    """A second name for one day replaces the first."""
    periods, key = NamedPeriod.objects.filter(game=game), {"format": format.casefold(), "starts": starts}
    period = periods.filter(**key).first() or NamedPeriod(game=game, **key)
    author = _require(user, period)
    if period.pk is None and periods.count() >= MOST_PERIODS:
        raise Refused(f"A game may have {MOST_PERIODS} named periods. Delete one first.")
    period.name, period.user, period.by_owner = name, author, author.is_superuser
    period.save()


@transaction.atomic
def delete_period(*, user: Visitor, period: NamedPeriod) -> None:
    _require(user, period)
    period.delete()


@transaction.atomic
def store_loaded(game: str, loaded: LoadedRules) -> None:
    """For the owner. They replace the rules that came from the same kind of file, for the same formats."""
    for format, rules in loaded.community.items():
        content = msgspec.json.encode(rules, order="deterministic")
        fields = {"content": content.decode(), "digest": hashlib.sha256(content).hexdigest(), "count": len(rules.rules)}
        CommunityRules.objects.update_or_create(game=game, format=format.casefold(), defaults=fields)
    for format, own in loaded.own.items():
        NamingRule.objects.filter(game=game, format=format, from_file=True).delete()
        NamingRule.objects.bulk_create(
            NamingRule(game=game, format=format, by_owner=True, from_file=True, **msgspec.structs.asdict(rule))
            for rule in own
        )
    periods = [
        NamedPeriod(game=game, format=format.casefold(), starts=starts, name=name, by_owner=True)
        for format, named in loaded.periods.items()
        for starts, name in named.items()
    ]
    NamedPeriod.objects.bulk_create(periods, ignore_conflicts=True)
    for format in {*loaded.community, *loaded.own}:
        recount_game(game, format)


@transaction.atomic
def remove_community_rules(game: str, format: str) -> None:
    """For the owner."""
    CommunityRules.objects.filter(game=game, format=format).delete()
    recount_game(game, format)
