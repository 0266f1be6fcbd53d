"""Small events for the statistics to count, and ways to read the figures back."""

import csv
import io
import json
import re
from html.parser import HTMLParser

import msgspec
from django.core.management import call_command
from django.db.models import F

from analytics.archetypes.editing import store_loaded
from analytics.archetypes.rule_files import LoadedRules, OwnRule
from analytics.tasks import count_event
from engine import SeatFacts
from tournaments.cards.models import Decklist
from tournaments.events.models import Entry, Event, Game, Match, Member, Participant, Registration, Round, Seat, Stage
from tournaments.events.signals import revision_raised
from tournaments.play.models import GameLog

DECKS = ({"main": {"Axe": 4, "Bow": 1}, "sideboard": {"Net": 2}}, {"main": {"Bow": 2, "Club": 3}})


def duel(slug="duel", winners=(0, 1, 0), decks=DECKS, facts=(), kind="played", result="confirmed", **settings):
    """A finished public event of one match. `winners` holds a seat, or None for a draw; `facts` a pair a game."""
    event = Event.objects.create(
        **{"slug": slug, "name": slug.title(), "game": "other", "status": "finished"} | settings
    )
    members = []
    for number, deck in enumerate(decks, start=1):
        entry = Entry.objects.create(event=event, name=f"Player {number}")
        members.append(Member.objects.create(entry=entry, name=entry.name))
        if deck:
            Registration.objects.create(
                member=members[-1], decklist=Decklist.objects.create(game=event.game, cards=deck)
            )
    first = Round.objects.create(event=event, stage=Stage.objects.create(event=event), number=1)
    match = Match.objects.create(round=first, table=1, status=result)
    for index, winner in enumerate(winners):
        log = None
        if index < len(facts):
            log = GameLog.objects.create(content=b"", verdict="verified", facts=msgspec.to_builtins(facts[index]))
        entry = None if winner is None else members[winner].entry
        game = Game.objects.create(match=match, number=index + 1, kind=kind, winner=entry, log=log)
        for number, member in enumerate(members):
            Seat.objects.create(game=game, member=member, number=number)
    return event


def seat_facts(deck, **facts):
    nothing = {"opening": {}, "drawn": {}, "searched": {}, "played": [], "impact": {}}
    return SeatFacts(deck=deck, mulligans=0, went_first=True, turns=5, **nothing | facts)


LOGGED = (
    seat_facts(
        {"Axe": 4, "Bow": 1, "Leader": 1},
        opening={"Axe": 1},
        drawn={"Axe": 1, "Stolen": 1},
        searched={"Axe": 1},
        played=[("Axe", 4), ("Axe", 2)],
        impact={"Axe": (0.9, 0.8), "Bow": (-0.3, 0.25)},
    ),
    seat_facts({"Bow": 2, "Club": 3}, drawn={"Bow": 1}, impact={"Bow": (0.5, 0.45), "Club": (-0.7, 0.6)}),
)


def revise(event):
    Event.objects.filter(pk=event.pk).update(revision=F("revision") + 1)
    revision_raised.send(Event, event_id=event.pk)


def name_by_rule(game, name, *cards, format=""):
    store_loaded(game, LoadedRules(own={format: [OwnRule(name, list(cards))]}))


def printed(*arguments):
    output = io.StringIO()
    call_command("card_stats", *map(str, arguments), stdout=output)
    return output.getvalue()


def card_stats(*arguments):
    return {card["card"]: card for card in json.loads(printed(*arguments, "--json"))}


class TableRows(HTMLParser):
    """The text of each cell of one of a page's tables."""

    def __init__(self, response, table):
        super().__init__()
        self.rows, self.table, self.in_table, self.in_cell = [], table, False, False
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        if tag == "table":
            self.in_table = dict(attributes).get("id") == self.table
        elif tag == "tr" and self.in_table:
            self.rows.append([])
        elif tag in ("th", "td") and self.in_table:
            self.rows[-1].append("")
            self.in_cell = True

    def handle_endtag(self, tag):
        self.in_cell &= tag not in ("th", "td")

    def handle_data(self, text):
        if self.in_cell:
            self.rows[-1][-1] += text


def shown(response, table="cards"):
    """A table as {row: {a column's abbreviation or first word: cell}}. Of two columns alike, the first."""
    assert response.status_code == 200
    titles, *rows = TableRows(response, table).rows or [[]]
    keys = [(re.findall(r"\(([A-Z]+)\)", title) or title.split() or [""])[0] for title in titles]
    return {row[0]: dict(reversed(list(zip(keys, row, strict=True)))) for row in rows}


def downloaded(client, path, table, **query):
    response = client.get(path, {**query, "download": table})
    assert response.status_code == 200
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def league(slug, decks, matches, users=None, logs=None, **settings):
    """A counted, finished, public event of duels, with a round for each match.

    `decks` gives each player's (archetype, list). A match is its two players, and the winning seat of each game.
    The first player starts game one. `logs` gives the pair of facts for a (match, game), both from 0.
    """
    event = Event.objects.create(
        **{"slug": slug, "name": slug.title(), "game": "other", "status": "finished"} | settings
    )
    stage, members = Stage.objects.create(event=event), {}
    for name, (archetype, cards) in decks.items():
        entry = Entry.objects.create(event=event, name=name)
        members[name] = Member.objects.create(entry=entry, name=name, user=(users or {}).get(name))
        decklist = Decklist.objects.create(game=event.game, cards=cards) if cards else None
        Registration.objects.create(member=members[name], decklist=decklist, archetype=archetype)
    for number, (*names, winners) in enumerate(matches):
        pair = [members[name] for name in names]
        round = Round.objects.create(event=event, stage=stage, number=number + 1, published=event.created)
        match = Match.objects.create(round=round, table=1, status="confirmed")
        for seat, member in enumerate(pair):
            wins, losses = winners.count(seat), winners.count(1 - seat)
            line = {"wins": wins, "losses": losses, "points": 3 * (wins > losses) + (wins == losses)}
            Participant.objects.create(match=match, entry=member.entry, position=seat, **line)
        for index, winner in enumerate(winners):
            facts = (logs or {}).get((number, index))
            game = Game.objects.create(
                match=match,
                number=index + 1,
                winner=None if winner is None else pair[winner].entry,
                starter=pair[0].entry if index == 0 else None,
                log=facts and GameLog.objects.create(verdict="verified", facts=msgspec.to_builtins(facts)),
            )
            Seat.objects.bulk_create(Seat(game=game, member=member, number=seat) for seat, member in enumerate(pair))
    count_event(event.pk)
    return event
