"""A small event to run by hand, through the services."""

import json
import re
from functools import cache
from html import unescape
from itertools import count

from django.test import Client

import engine
from tournaments.accounts.models import User
from tournaments.cards.decklists import in_play
from tournaments.events.access import Actor, actor_for
from tournaments.events.models import Match, Member
from tournaments.events.queries.audit import read_trail
from tournaments.events.queries.matches.scoresheet import Score, Scoresheet
from tournaments.events.queries.standings import swiss_standings
from tournaments.events.services.entries import registrations, roster
from tournaments.events.services.logs import log_uploads
from tournaments.events.services.results import reports
from tournaments.events.services.rounds import cuts, pairing
from tournaments.events.services.setup import events, settings

CYBERPUNK = engine.ruleset("cyberpunk")
DECKS = list(CYBERPUNK.builtin_decks().values())[:2]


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


def poll(client, page):
    """What a browser that shows the page asks next."""
    path, headers = re.search(r"""hx-get="([^"]+)" hx-headers='([^']+)'""", page.text).groups()
    return client.get(unescape(path), headers={"HX-Request": "true", **json.loads(headers)})


class Floor:
    def __init__(self, players=2, preset="cyberpunk", decks=False, **chosen):
        self.user = User.objects.create_user(f"organizer{User.objects.count()}")
        self.event = events.create_event(user=self.user, name="Friday", preset=preset, **chosen)
        self.staff = actor_for(self.event, self.user)
        team = ", Partner {0}" * (self.event.team_size - 1)
        self.add(*(f"Player {{0}}{team}".format(number) for number in range(1, players + 1)))
        if decks:
            self.register_decks()

    def register_decks(self):
        """Built-in decks, by turns."""
        ruleset = self.event.rulebook.ruleset
        for side in self.event.deck_sides:
            built_in = ruleset.builtin_decks(self.event.format).values()
            decks = [deck for deck in built_in if ruleset.side_of(deck) == (side or None)]
            decks = [in_play(deck) if self.event.sideboarding == "off" else deck for deck in decks[:2]]
            for number, member in enumerate(self.members()):
                text = ruleset.write_deck(decks[number % len(decks)])
                registrations.register_deck(actor=self.staff, member=member, text=text, side=side)

    def set(self, **wanted):
        settings.change_settings(actor=self.staff, event=self.event, **wanted)
        self.event.refresh_from_db()

    def hire(self, role):
        user = User.objects.create_user(f"{role}{User.objects.count()}")
        settings.set_role(actor=self.staff, event=self.event, username=user.username, role=role)
        return actor_for(self.event, user)

    def entry(self, number):
        return list(self.event.entries.all())[number - 1]

    def player(self, entry_id):
        return Actor(member=Member.objects.filter(entry=entry_id).first())

    def trail(self):
        return read_trail(self.event)

    def audited(self, words):
        """How many lines of the audit trail hold these words."""
        return sum(words in line.what for line in self.trail())

    def standings(self):
        return swiss_standings(self.event, self.event.entries.all()).rows

    def cut(self, size, kind="single", **options):
        return cuts.make_cut(actor=self.staff, event=self.event, size=size, kind=kind, **options)

    def add(self, *names, **options):
        return roster.add_players(actor=self.staff, event=self.event, names=names, **options) if names else []

    def members(self):
        return list(Member.objects.filter(entry__event=self.event))

    def draft(self, **options):
        return pairing.pair_round(actor=self.staff, event=self.event, number=self.event.rounds.count() + 1, **options)

    def start_round(self):
        return self.publish(self.draft())

    def publish(self, round):
        pairing.publish_round(actor=self.staff, event=self.event, round_id=round.pk)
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
        self.players = [Actor(member=member) for member in self.sheet.members]
        self.first, self.second = self.players[:2]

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
        reports.record_game(actor=by or self.first, match=self.match, number=number, winner=winner and winner.entry_id)

    def report(self, by, *wins, draws=0):
        reports.report_score(actor=by, match=self.match, score=Score(wins, draws), version=self.match.version)

    def enter(self, *wins, draws=0, **details):
        score = Score(wins, draws, **details)
        reports.enter_score(actor=self.floor.staff, match=self.match, score=score, version=self.match.version)

    def win(self, entry_id):
        """Staff enter a clean win."""
        sheet = self.sheet
        self.enter(*(sheet.scoring.games_to_win * (each == entry_id) for each in sheet.entry_ids))

    def confirm(self, by):
        reports.confirm_result(actor=by, match=self.match, version=self.match.version)

    def upload(self, by, number, content, **options):
        upload = log_uploads.upload_log(actor=by, match=self.match, game_number=number, content=content, **options)
        log_uploads.check_upload(upload.pk)
        upload.refresh_from_db()
        return upload
