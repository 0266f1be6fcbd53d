"""An organizer who runs the same crowd each week."""

import datetime

from django.test import Client

from tests.tournaments.events.moving import HEADER, bring_in
from tournaments.accounts.models import User
from tournaments.events.access import Actor, actor_for
from tournaments.events.models import Event, Member
from tournaments.events.services.entries import roster
from tournaments.events.services.setup import events, settings
from tournaments.seasons.list_owners import list_of
from tournaments.seasons.models import Appearance
from tournaments.seasons.regulars_index import RegularsIndex
from tournaments.seasons.services import regulars, seasons
from tournaments.seasons.table import table_of


def results(*rounds):
    """Each round is like "Ana>Bo Cy=Di Ed": a win, a draw and a bye. An underscore is a space."""
    lines = []
    for number, tables in enumerate(rounds, 1):
        for table in tables.split():
            one, _, other = table.replace("=", ">").replace("_", " ").partition(">")
            lines.append(f"{number},{one},{other},{'1,1,0' if '=' in table else '2,0,0'}\n")
    return HEADER + "".join(lines)


def rows_of(season):
    season.refresh_from_db()
    return [tuple(line.as_json().values()) for line in table_of(season).lines]


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def sign_up(event, user, name):
    return roster.join_event(actor=actor_for(event, user), event=event, name=name)


def claim(member, user):
    roster.claim_entry(actor=Actor(user, member=member), event=member.entry.event)


class Store:
    def __init__(self, username="store"):
        self.user = User.objects.create_user(username)
        self.client = signed_in(self.user)

    def played(self, *rounds, season=None, **choices):
        """A finished event, a week after the last."""
        week = Event.objects.count() + 1
        event = bring_in(results(*rounds), self.user, as_new=True, **choices)
        date = datetime.date(2026, 1, 1) + datetime.timedelta(weeks=week)
        settings.change_settings(actor=self.staff(event), event=event, name=f"Week {week}", date=date)
        event.refresh_from_db()
        if season:
            seasons.add_event(user=self.user, season=season, event=event)
        return event

    def event(self, *names, preset="other", **chosen):
        event = events.create_event(user=self.user, name=f"Week {Event.objects.count() + 1}", preset=preset, **chosen)
        if names:
            self.add(event, *names)
        return event

    def add(self, event, *names):
        added = roster.add_players(actor=self.staff(event), event=event, names=names)
        return list(Member.objects.filter(entry__in=added))

    def staff(self, event):
        return actor_for(event, self.user)

    def hire(self, event, user, role="organizer"):
        settings.set_role(actor=self.staff(event), event=event, username=user.username, role=role)

    def season(self, name="Autumn", **points):
        return seasons.create_season(user=self.user, name=name, **points)

    @property
    def people(self):
        return RegularsIndex(list_of(self.user).pk)

    def names(self):
        return sorted(row.name for row in self.people.current())

    def id(self, name):
        return self.people.named(name)

    def who(self, event):
        """For each member's name, the name of the regular that they are."""
        people = self.people
        found = Appearance.objects.filter(listing__event=event, listing__player_list=people.list_id)
        return {name: people.rows[people.person(pk)].name for name, pk in found.values_list("member__name", "regular")}

    def merge(self, kept, other):
        regulars.merge_regulars(user=self.user, kept=self.id(kept), other=self.id(other))

    def unmerge(self, name):
        regulars.unmerge_regular(user=self.user, regular=self.id(name))
