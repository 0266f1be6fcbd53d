"""One store's years of past events, written straight into the tables, to see what grows with the site.

Every event is the same organizer's, so their list of regulars is as long as a list can be. One in five of the
new players has an account, a saved deck, a place on the ladder and a game on the site.
"""

import datetime
from collections import defaultdict
from itertools import count
from random import Random

from django.db.models import Max
from django.utils import timezone

from tournaments.accounts.models import User
from tournaments.cards.models import Decklist, SavedDeck
from tournaments.events import models as events
from tournaments.play import models as play
from tournaments.seasons.list_owners import list_of
from tournaments.seasons.models import Appearance, Listing, Regular, Season
from tournaments.seasons.regulars_index import loose_key

EVENTS_A_SEASON = 10
FIRST_DAY = datetime.date(2020, 1, 1)
SYLLABLES = [first + vowel for first in "bdfghjklmnprstvz" for vowel in "aeiou"]


def add_past_events(organizer, how_many, *, new_players=10, returning=6, rounds=2):
    """`returning` earlier players join the new ones at each event. With no rounds, it is far quicker."""
    site = _Site(organizer)
    for number in range(first := Listing.objects.count(), first + how_many):
        site.add_event(number, new_players, returning, rounds)
    for model, rows in site.rows.items():
        model.objects.bulk_create(rows, 500)


def hand_over(old, new):
    """Make all that one organizer has another's."""
    events.Staff.objects.filter(user=old).update(user=new)
    for model in (Regular, Listing, Season):
        model.objects.filter(player_list=list_of(old)).update(player_list=list_of(new))


class _Site:
    def __init__(self, organizer):
        self.organizer, self.player_list = organizer, list_of(organizer)
        self.random = Random(Listing.objects.count())
        self.rows, self.ids, self.regulars, self.season = defaultdict(list), {}, [], None
        self.now = timezone.now()
        self.decks = [
            self.add(Decklist, game="cyberpunk", cards={"main": {f"Card {n + more}": 3 for more in range(12)}})
            for n in range(8)
        ]

    def add(self, model, **fields):
        if model not in self.ids:
            self.ids[model] = count((model.objects.aggregate(last=Max("pk"))["last"] or 0) + 1)
        self.rows[model].append(row := model(pk=next(self.ids[model]), **fields))
        return row

    def add_event(self, number, new_players, returning, rounds):
        about = {"game": "cyberpunk", "format": "constructed", "date": FIRST_DAY + datetime.timedelta(number)}
        event = self.add(events.Event, slug=f"past-{number}", name=f"Week {number}", status="finished", **about)
        stage = self.add(events.Stage, event=event)
        self.add(events.Staff, event=event, user=self.organizer, role="organizer")
        self.add(events.AuditEntry, event=event, action="Created the event.")
        if self.season is None or number % EVENTS_A_SEASON == 0:
            self.season = self.add(
                Season, slug=f"season-{number}", name=f"Season {number}", player_list=self.player_list
            )
        self.add(Season.events.through, season=self.season, event=event)
        listing = self.add(Listing, player_list=self.player_list, event=event)
        earlier = self.random.sample(self.regulars[-100:], returning if self.regulars else 0)
        members = [self.enter(listing, each) for each in (*earlier, *map(self.new_regular, range(new_players)))]
        for round_number in range(1, rounds + 1):
            round = self.add(events.Round, event=event, stage=stage, number=round_number, published=self.now)
            self.random.shuffle(members)
            for table, pair in enumerate(zip(members[::2], members[1::2], strict=True), 1):
                self.play(round, table, pair)

    def new_regular(self, number):
        name = " ".join("".join(self.random.choices(SYLLABLES, k=length)).title() for length in (2, 3))
        user = self.new_account(name) if number % 5 == 0 else None
        self.regulars.append(self.add(Regular, player_list=self.player_list, name=name, key=loose_key(name), user=user))
        return self.regulars[-1]

    def new_account(self, name):
        user, about = self.add(User, username=loose_key(name)), {"game": "cyberpunk", "format": "constructed"}
        self.add(SavedDeck, user=user, name="Mine", text="3 Card 1", **about)
        self.add(play.LadderEntry, user=user, skill=25, doubt=8, points=self.random.randrange(2000), wins=1, **about)
        log = self.add(play.GameLog, content=b"{}" * 500, verdict="verified")
        live = self.add(play.LiveGame, kind="friendly", state="over", settled=True, log=log, **about)
        self.add(play.Seat, live=live, number=0, user=user, name=name)
        return user

    def enter(self, listing, regular):
        entry = self.add(events.Entry, event=listing.event, name=regular.name)
        member = self.add(events.Member, entry=entry, name=regular.name, user=regular.user, token=f"past-{entry.pk}")
        self.add(Appearance, listing=listing, member=member, regular=regular, name=member.name, user=member.user)
        deck = self.random.randrange(len(self.decks))
        self.add(events.Registration, member=member, decklist=self.decks[deck], archetype=f"Deck {deck}")
        return member

    def play(self, round, table, pair):
        match = self.add(events.Match, round=round, table=table, status="confirmed", evidence=events.Evidence.CONFIRMED)
        game = self.add(events.Game, match=match, number=1, winner=pair[0].entry)
        for seat, member in enumerate(pair):
            line = {"position": seat, "wins": 1 - seat, "losses": seat, "points": 3 - 3 * seat}
            self.add(events.Participant, match=match, entry=member.entry, **line)
            self.add(events.Seat, game=game, member=member, number=seat)
