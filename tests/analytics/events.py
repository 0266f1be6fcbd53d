"""Small events for the statistics to count, and ways to read the figures back."""

import io
import json
from html.parser import HTMLParser

import msgspec
from django.core.management import call_command
from django.db.models import F

from engine import SeatFacts
from tournaments.cards.models import Decklist
from tournaments.events.models import Entry, Event, Game, Match, Member, Registration, Round, Seat, Stage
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


def printed(*arguments):
    output = io.StringIO()
    call_command("card_stats", *map(str, arguments), stdout=output)
    return output.getvalue()


def card_stats(*arguments):
    return {card["card"]: card for card in json.loads(printed(*arguments, "--json"))}


class CardRows(HTMLParser):
    """The text of the page's table, as {card: {column title: cell}}."""

    def __init__(self, response):
        super().__init__()
        self.rows, self.in_cell = [], False
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        if tag == "tr":
            self.rows.append([])
        elif tag in ("th", "td"):
            self.rows[-1].append("")
            self.in_cell = True

    def handle_endtag(self, tag):
        self.in_cell &= tag not in ("th", "td")

    def handle_data(self, text):
        if self.in_cell:
            self.rows[-1][-1] += text


def shown(response):
    assert response.status_code == 200
    titles, *rows = CardRows(response).rows or [[]]
    return {row[0]: {title.split()[0]: cell for title, cell in zip(titles, row, strict=True)} for row in rows}
