"""A large event with some rounds behind it, and the next one paired but not yet published."""

from dataclasses import dataclass
from random import Random

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.utils.crypto import get_random_string

import engine
from analytics.tasks import count_event
from engine.core.play.bots import deal
from engine.core.play.setup import Trial
from topcut.management.base import open_site
from tournaments.accounts.models import User
from tournaments.events.access import LINKS_KEY, actor_for
from tournaments.events.models import Member, Participant, Registration
from tournaments.events.queries.matches.scoresheet import Score
from tournaments.events.services.entries import roster
from tournaments.events.services.results import reports
from tournaments.events.services.rounds import pairing
from tournaments.events.services.setup import events

GAME = "cyberpunk"
SCORES = [(2, 0), (2, 1), (1, 2), (0, 2)]
DECKS = 100


@dataclass(frozen=True)
class Table:
    number: int
    cookies: list[dict[str, str]]
    wins: tuple[int, int]

    @property
    def button(self) -> str:
        return f"{self.wins[0]}-{self.wins[1]}-0-played"


class Room:
    """Half of its players are signed in, and half hold a private link."""

    def __init__(self, players: int, played: int) -> None:
        open_site()
        self.rng = Random(1)
        user = User.objects.create_user("organizer")
        self.event = events.create_event(user=user, name="Championship", preset=GAME)
        self.staff = actor_for(self.event, user)
        self._cookies = self._enter(players)
        for number in range(1, played + 1):
            self._play(number)
        self.path, self.organizer = self.event.get_absolute_url(), _cookies(_signed_in(user))
        self.pair()
        with connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                # As it would have done by itself, over the hours that the earlier rounds take.
                cursor.execute("ANALYZE")

    def pair(self) -> None:
        """Make the next round's draft."""
        self.round = pairing.pair_round(actor=self.staff, event=self.event, number=self.event.rounds.count() + 1)
        count_event(self.event.pk)
        self.tables = [
            Table(match.table or 0, [self._cookies[line.entry_id] for line in match.participants.all()], self._score())
            for match in self.round.matches.prefetch_related("participants")
        ]

    def publish(self) -> None:
        pairing.publish_round(actor=self.staff, event=self.event, round_id=self.round.pk)
        count_event(self.event.pk)

    def lost_results(self) -> int:
        lines = Participant.objects.filter(match__round=self.round, match__status="confirmed")
        stored = set(lines.values_list("match__table", "position", "wins"))
        return sum(not {(table.number, *each) for each in enumerate(table.wins)} <= stored for table in self.tables)

    def _score(self) -> tuple[int, int]:
        return self.rng.choice(SCORES)

    def _enter(self, players: int) -> dict[int, dict[str, str]]:
        roster.add_players(actor=self.staff, event=self.event, names=[f"Player {n + 1}" for n in range(players)])
        members = list(Member.objects.all())
        accounts = User.objects.bulk_create(User(username=f"player{member.pk}") for member in members[::2])
        for member, account in zip(members[::2], accounts, strict=True):
            member.user = account
        Member.objects.bulk_update(members[::2], ["user"])
        dealt = (deal(engine.ruleset(GAME), Trial(random_decks=True), self.rng) for _ in range(DECKS))
        lists = [self.event.rulebook.store_decklist(setup.seats[0].deck or {}) for setup in dealt]
        Registration.objects.bulk_create(
            Registration(member=member, decklist=(chosen := self.rng.choice(lists)), archetype=chosen.archetype)
            for member in members
        )
        link = str(self.event.pk)
        return {
            member.entry_id: _cookies(_signed_in(member.user) if member.user else {LINKS_KEY: {link: member.token}})
            for member in members
        }

    def _play(self, number: int) -> None:
        round = pairing.pair_round(actor=self.staff, event=self.event, number=number)
        pairing.publish_round(actor=self.staff, event=self.event, round_id=round.pk)
        for match in round.matches.select_related("round__event"):
            reports.enter_score(actor=self.staff, match=match, score=Score(self._score()), version=None)


def _signed_in(user: User) -> dict[str, object]:
    backend = settings.AUTHENTICATION_BACKENDS[0]
    return {SESSION_KEY: str(user.pk), BACKEND_SESSION_KEY: backend, HASH_SESSION_KEY: user.get_session_auth_hash()}


def _cookies(values: dict[str, object]) -> dict[str, str]:
    session = SessionStore()
    session.update(values)
    session.create()
    return {settings.SESSION_COOKIE_NAME: session.session_key or "", settings.CSRF_COOKIE_NAME: get_random_string(32)}
