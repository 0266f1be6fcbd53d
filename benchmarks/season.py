"""Two years of made-up events, written straight into the tables, for `benchmarks.dashboards` to count.

There are 400 cards and 24 archetypes. Matches are best of three; a third of the players are regulars with accounts,
and the rest play once. In an event with logs every game has one, with sideboarding.
"""

import datetime
from collections import Counter, defaultdict
from itertools import count
from random import Random
from typing import Any

import msgspec
from django.db import connection, transaction
from django.db.models import JSONField, Model

from tournaments.accounts.models import User
from tournaments.cards.models import Decklist
from tournaments.events.models import (
    Entry,
    Event,
    Evidence,
    Game,
    Match,
    Member,
    Participant,
    Registration,
    Round,
    Seat,
    Stage,
)
from tournaments.play.models import GameLog

GAME = "other"
CARDS, ARCHETYPES, STAPLES, REGULARS = 400, 24, 4, 2000
SIZES = {12: 4, 24: 5, 48: 6, 128: 7, 320: 9}  # players, and their rounds
SIZE_WEIGHTS = (3, 4, 4, 2, 1)
FIRST_DAY, DAYS = datetime.date(2025, 1, 1), 730


def card_name(number: int) -> str:
    return f"Card {number}"


def archetype_name(number: int) -> str:
    return f"Archetype {number}"


def store_season(player_games: int, logged_share: float) -> None:
    season = _Season(Random(11))
    with transaction.atomic():
        User.objects.bulk_create(User(pk=number, username=f"player{number}") for number in range(1, REGULARS + 1))
        logged = 0
        while (before := season.seats) < player_games:
            has_logs = logged < logged_share * (before + 1)
            season.add_event(has_logs=has_logs)
            logged += (season.seats - before) * has_logs
            season.store()


class _Season:
    def __init__(self, random: Random) -> None:
        self.random, self.seats, self.ids = random, 0, count(1)
        self.rows: dict[type[Model], list[dict[str, Any]]] = defaultdict(list)
        self.pools = [[*range(STAPLES), *random.sample(range(STAPLES, CARDS), 40)] for _ in range(ARCHETYPES)]
        self.strengths = [random.gauss(0, 0.03) for _ in range(ARCHETYPES)]

    def add(self, model: type[Model], **fields: Any) -> int:
        self.rows[model].append({"id": (pk := next(self.ids)), **fields})
        return pk

    def store(self) -> None:
        """Models would take minutes to make a million rows."""
        with connection.cursor() as cursor:
            for model, rows in self.rows.items():
                fields = [f for f in model._meta.concrete_fields if f.attname in rows[0] or not f.has_db_default()]
                blank = model()
                usual = {f.attname: f.get_db_prep_save(f.pre_save(blank, True), connection) for f in fields}
                for name in {field.attname for field in fields if isinstance(field, JSONField)} & rows[0].keys():
                    for row in rows:
                        row[name] = msgspec.json.encode(row[name]).decode()
                columns = ", ".join(connection.ops.quote_name(str(field.column)) for field in fields)
                insert = f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
                cursor.executemany(insert, [list((usual | row).values()) for row in rows])
        self.rows.clear()

    def add_event(self, *, has_logs: bool) -> None:
        random, number = self.random, next(self.ids)
        size = random.choices(list(SIZES), SIZE_WEIGHTS)[0]
        date = FIRST_DAY + datetime.timedelta(random.randrange(DAYS))
        event = Event.objects.create(
            slug=f"event-{number}", name=f"Event {number}", game=GAME, date=date, status=Event.Status.FINISHED
        )
        stage = Stage.objects.create(event=event)
        users = [*random.sample(range(1, REGULARS + 1), size // 3), *[None] * (size - size // 3)]
        players = [self._player(event.pk, user) for user in users]
        for number in range(1, SIZES[size] + 1):
            round = Round.objects.create(event=event, stage=stage, number=number, published=event.created)
            players.sort(key=lambda player: (player["points"], random.random()))
            for table in range(size // 2):
                self._match(round.pk, table + 1, players[table * 2 : table * 2 + 2], has_logs=has_logs)

    def _player(self, event: int, user: int | None) -> dict[str, Any]:
        random = self.random
        archetype = random.choices(range(ARCHETYPES), [1 / (rank + 2) for rank in range(ARCHETYPES)])[0]
        pool = self.pools[archetype]
        others = random.sample(pool[16:], 16)
        main = {card_name(card): random.choice((2, 3, 3, 4)) for card in pool[:16]}
        main |= {card_name(card): random.choice((1, 1, 2)) for card in others[:9]}
        cards = {"main": main, "sideboard": {card_name(card): 2 for card in others[9:]}}
        entry = self.add(Entry, event_id=event, name=(name := f"Player {user or next(self.ids) + REGULARS}"))
        member = self.add(Member, entry_id=entry, name=name, user_id=user, token=f"token-{entry}")
        decklist = self.add(Decklist, game=GAME, cards=cards)
        self.add(Registration, member_id=member, decklist_id=decklist, archetype=archetype_name(archetype))
        strength = self.strengths[archetype] + Random(user or entry).gauss(0, 0.05)
        return {"entry": entry, "member": member, "cards": cards, "strength": strength, "points": 0}

    def _match(self, round: int, table: int, pair: list[dict[str, Any]], *, has_logs: bool) -> None:
        random, wins = self.random, [0, 0]
        evidence = Evidence.VERIFIED if has_logs else Evidence.CONFIRMED
        match = self.add(Match, round_id=round, table=table, status="confirmed", evidence=int(evidence))
        decks, first = [player["cards"]["main"] for player in pair], random.randrange(2)
        while max(wins) < 2:
            winner = int(random.random() > 0.53 - 0.06 * first + pair[0]["strength"] - pair[1]["strength"])
            if has_logs and sum(wins) == 1:
                decks = [self._sideboarded(player["cards"]) for player in pair]
            log = None
            if has_logs:
                facts = [self._facts(deck, went_first=seat == first) for seat, deck in enumerate(decks)]
                log = self.add(GameLog, verdict="verified", facts=facts)
            entries = {"winner_id": pair[winner]["entry"], "starter_id": pair[first]["entry"]}
            game = self.add(Game, match_id=match, number=sum(wins) + 1, log_id=log, **entries)
            for seat, player in enumerate(pair):
                self.add(Seat, game_id=game, member_id=player["member"], number=seat)
            wins[winner] += 1
            first, self.seats = 1 - winner, self.seats + 2
        for seat, player in enumerate(pair):
            player["points"] += (points := 3 * (wins[seat] == 2))
            line = {"position": seat, "wins": wins[seat], "losses": wins[1 - seat], "points": points}
            self.add(Participant, match_id=match, entry_id=player["entry"], **line)

    def _sideboarded(self, cards: dict[str, dict[str, int]]) -> dict[str, int]:
        out, brought = (self.random.sample(list(cards[section]), 2) for section in ("main", "sideboard"))
        return dict(Counter(cards["main"]) - Counter(out * 2) + Counter(brought * 2))

    def _facts(self, deck: dict[str, int], *, went_first: bool) -> dict[str, object]:
        library = [name for name, copies in deck.items() for _ in range(copies)]
        seen = self.random.sample(library, 15)
        hits, expected = Counter(seen), 15 / len(library)
        return {
            "deck": deck,
            "opening": Counter(seen[:7]),
            "drawn": Counter(seen[7:]),
            "searched": {},
            "played": [(name, turn + 1) for turn, name in enumerate(seen[:9])],
            "mulligans": int(self.random.random() < 0.15),
            "went_first": went_first,
            "turns": 9,
            "impact": {
                name: (hits[name] - copies * expected, copies * expected * 0.9) for name, copies in deck.items()
            },
        }
