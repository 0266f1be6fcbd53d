"""A small event to run by hand, through the services."""

import json
from functools import cache
from itertools import count

from django.test import Client

import engine
from tournaments.accounts.models import User
from tournaments.events.access import Actor, actor_for
from tournaments.events.models import Match, Member
from tournaments.events.presets import PRESETS
from tournaments.events.scoresheet import Score, Scoresheet
from tournaments.events.services import entries, events, logs, results, rounds

CYBERPUNK = engine.ruleset("cyberpunk")
DECKS = [CYBERPUNK.builtin_decks()[name] for name in sorted(CYBERPUNK.builtin_decks())][:2]


def swapped(deck, copies=1):
    """The deck with copies of its first sideboard card in place of as many of another card."""
    deck = json.loads(json.dumps(deck))
    coming = next(name for name, owned in sorted(deck["sideboard"].items()) if owned >= copies)
    going = next(name for name, owned in sorted(deck["main"].items()) if owned >= copies and name != coming)
    for name, source, target in ((coming, "sideboard", "main"), (going, "main", "sideboard")):
        deck[source][name] -= copies
        deck[target][name] = deck[target].get(name, 0) + copies
    return {section: {name: n for name, n in cards.items() if n} for section, cards in deck.items()}


def log_won_by(seat, decks, nth=0, **setup):
    """The nth simulated game between these decks that this seat wins."""
    return _log_won_by(seat, json.dumps(decks), nth, **setup)


@cache
def _log_won_by(seat, decks, nth, **setup):
    games = (engine.simulate("cyberpunk", seed=seed, decks=json.loads(decks), **setup) for seed in count())
    won = (content for content in games if engine.verify(content).winner == seat)
    return next(content for number, content in enumerate(won) if number == nth)


def rewritten(content, line, change):
    """A log with one of its lines, counted from 1, passed through `change`."""
    lines = content.splitlines()
    lines[line - 1] = json.dumps(change(json.loads(lines[line - 1]))).encode()
    return b"\n".join(lines) + b"\n"


class Floor:
    def __init__(self, players=2, preset="cyberpunk", decks=False, **settings):
        self.user = User.objects.create_user(f"organizer{User.objects.count()}")
        self.event = events.create_event(user=self.user, name="Friday", preset=PRESETS[preset], **settings)
        self.staff = actor_for(self.event, self.user)
        self.add(*(f"Player {number}" for number in range(1, players + 1)))
        for number, member in enumerate(self.members() if decks else ()):
            entries.register_deck(actor=self.staff, member=member, text=CYBERPUNK.write_deck(DECKS[number % 2]))

    def add(self, *names):
        return entries.add_players(actor=self.staff, event=self.event, names=names) if names else []

    def members(self):
        return list(Member.objects.filter(entry__event=self.event))

    def draft(self):
        return rounds.pair_round(actor=self.staff, event=self.event, number=self.event.rounds.count() + 1)

    def start_round(self):
        round = self.draft()
        rounds.publish_round(actor=self.staff, event=self.event, round_id=round.pk)
        self.event.refresh_from_db()
        return [Table(self, match.pk) for match in round.matches.exclude(table=None)]

    def play_round(self, wins=(2, 0)):
        tables = self.start_round()
        for table in tables:
            table.enter(*wins)
        return tables

    def finish(self):
        events.finish_event(actor=self.staff, event=self.event)
        self.event.refresh_from_db()

    def client(self, actor=None):
        """A browser signed in as the actor's account, or holding the actor's private link."""
        client = Client()
        if actor and actor.user:
            client.force_login(actor.user)
        if actor and actor.member:
            client.get(actor.member.private_path)
        return client

    def url(self, path=""):
        return self.event.get_absolute_url() + path


class Table:
    """One match. `first` and `second` are its players, in the table's order."""

    def __init__(self, floor, match_id):
        self.floor, self.id = floor, match_id
        self.first, self.second = (Actor(member=member) for member in self.sheet.members)

    @property
    def match(self):
        return Match.objects.get(pk=self.id)

    @property
    def sheet(self):
        return Scoresheet(self.id)

    @property
    def decks(self):
        return [member.registrations.get().decklist.cards for member in self.sheet.members]

    def url(self, path=""):
        return self.match.get_absolute_url() + path

    def game(self, winner, by=None):
        number = len(self.sheet.games) + 1
        results.record_game(actor=by or self.first, match=self.match, number=number, winner=winner and winner.entry_id)

    def report(self, by, *wins, draws=0):
        results.report_score(actor=by, match=self.match, score=Score(wins, draws), version=self.match.version)

    def enter(self, *wins, draws=0):
        score = Score(wins, draws)
        results.enter_score(actor=self.floor.staff, match=self.match, score=score, version=self.match.version)

    def confirm(self, by):
        results.confirm_result(actor=by, match=self.match, version=self.match.version)

    def upload(self, by, number, content, **options):
        upload = logs.upload_log(actor=by, match=self.match, game_number=number, content=content, **options)
        logs.check_upload(upload.pk)
        upload.refresh_from_db()
        return upload
