"""One player's figures in one game, counted from their replays at each request."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from urllib.parse import urlencode

import numpy as np
import pandas as pd

from analytics.replays.models import SentReplay
from analytics.replays.queries import with_records
from analytics.replays.seats import SeatMaker
from analytics.stats.rates import card_rates
from analytics.stats.records import proportions
from analytics.stats.sums import pool_players, sum_cards
from analytics.store.card_facts import card_facts
from analytics.views.columns import Column, Text
from analytics.views.metrics import DRAW_METRICS, GP, PLAYED, TURN, WIN_RATE
from analytics.views.sections import Part, Table, Tile, tiles
from tournaments.accounts.models import User
from tournaments.cards.rulebook import Rulebook
from tournaments.events.queries.matches.counted_games import SeatGame

GAMES_SHOWN = 100
MULLIGANS = ("Kept the first hand", "One mulligan", "Two or more")
RESULTS = {1.0: "Won", 0.0: "Lost", 0.5: "Drawn"}
OWN_RATE = replace(WIN_RATE, gloss="", meaning="")
UNNAMED = "Unknown"


@dataclass(frozen=True)
class OwnGame:
    sent: SentReplay
    own: SeatGame
    rival: SeatGame
    opponent: str

    @property
    def deck(self) -> str:
        return self.own.archetype or UNNAMED

    @property
    def against(self) -> str:
        return self.rival.archetype or UNNAMED


class Dashboard:
    """`deck` and `format` keep the games with that archetype and in that format."""

    def __init__(self, user: User, game: str, *, deck: str = "", format: str = "") -> None:
        maker, every = SeatMaker(Rulebook(game)), []
        for sent, record in with_records(SentReplay.objects.filter(user=user, game=game, state="counted")):
            seats, place = list(maker.seats([(sent, record)])), sent.seat or 0
            every.append(OwnGame(sent, seats[place], seats[1 - place], record.seats[1 - place].handle))
        every.sort(key=lambda one: (one.sent.day, one.sent.pk), reverse=True)
        self.deck, self.format = deck, format
        self.decks = Counter(one.deck for one in every).most_common()
        self.formats = Counter(one.sent.format for one in every if one.sent.format).most_common()
        self.games = [one for one in every if deck in ("", one.deck) and format in ("", one.sent.format)]
        self.without_list = sum(one.own.deck is None for one in self.games)

    @cached_property
    def tiles(self) -> Part:
        """The whole record, and then the record on each side, or else going first and second."""
        names = [one.own.side.title() or _turn_order(one.own) for one in self.games]
        rows = pd.concat([self._records(name=["All games"] * len(names)), self._records(name=names).sort_index()])
        rows = rows[rows["name"] != ""]
        rates = OWN_RATE.texts(OWN_RATE.read(rows))
        return tiles(
            *(
                Tile(name, record, f"{rate} won")
                for name, record, (rate, _, _) in zip(rows["name"], rows["record"], rates, strict=True)
            )
        )

    def tables(self, *, whole: bool) -> list[Table]:
        if not self.games:
            return []
        decks, against = [one.deck for one in self.games], [one.against for one in self.games]
        by_deck = self._records(name=decks)
        by_deck["name_link"] = [f"?{urlencode({'deck': name, 'format': self.format})}" for name in by_deck["name"]]
        figures = [Text("record", "Record"), OWN_RATE]
        matchup = [Text("name", "Your deck"), Text("against", "Against"), *figures]
        return [
            Table("decks", "By deck", by_deck, [Text("name", "Your deck"), *figures], noun="deck"),
            Table("matchups", "By matchup", self._records(name=decks, against=against), matchup, noun="matchup"),
            *self._mulligans(figures),
            *self._cards(),
            self._games(whole),
        ]

    def _records(self, **groups: Sequence[str]) -> pd.DataFrame:
        """A row for each group of the games, with the most played first."""
        scores = np.array([one.own.score for one in self.games])
        games = pd.DataFrame({**groups, "won": scores == 1, "lost": scores == 0, "score": scores, "games": 1})
        rows = games.groupby(list(groups), as_index=False).sum()
        rows["record"] = [
            f"{won}–{lost}" + (f"–{drawn}" if (drawn := total - won - lost) else "")
            for won, lost, total in zip(rows["won"], rows["lost"], rows["games"], strict=True)
        ]
        rows = rows.join(proportions("wr", rows["score"].to_numpy(), rows["games"].to_numpy()))
        return rows.assign(record_order=rows["games"]).sort_values("games", ascending=False, kind="stable")

    def _mulligans(self, figures: Sequence[Column]) -> list[Table]:
        taken = [one.own.mulligans for one in self.games]
        rows = self._records(name=["" if times is None else MULLIGANS[min(times, 2)] for times in taken])
        rows = rows[rows["name"] != ""].sort_index()
        note = "You send back your worst hands, so the gap shows the cost of a bad hand, not of the choice."
        return [Table("mulligans", "Mulligans", rows, [Text("name", "Opening"), *figures], note)] if len(rows) else []

    def _cards(self) -> list[Table]:
        seats = [one.own for one in self.games]
        names = sorted({name for seat in seats for name in seat.deck or seat.cards_shown})
        if not names:
            return []
        cards = card_facts(seats, {name: number for number, name in enumerate(names, 1)})
        # With no list, a card is known only where it was seen, which says nothing of having it in the deck.
        cards["deck"] *= np.array([seat.deck is not None for seat in seats])[cards["seat"].to_numpy()]
        # All these games are one player's, so that player's skill is no source of doubt: each is a trial of its own.
        games = pd.DataFrame({"player": range(len(seats)), "won": [seat.score for seat in seats]})
        rates = card_rates(pool_players(sum_cards(games, cards)))
        rates["card"] = [names[number - 1] for number in rates["card"]]
        rates = rates.sort_values(["gih", "gp", "played", "card"], ascending=[False, False, False, True])
        metrics = [metric for metric in (GP, *DRAW_METRICS, PLAYED) if metric.read(rates).shown.any()]
        metrics.sort(key=lambda metric: metric.key not in ("oh_wr", "gd_wr", "gih_wr"))
        columns = [Text("card", "Card"), *metrics, *([TURN] if PLAYED in metrics else [])]
        note = (
            f"{self.without_list:,} of these games lack your list, so they count only for the cards that you drew or "
            "played. You can add the list on a game's page."
        )
        return [Table("cards", "Your cards", rates, columns, note if self.without_list else "", "card")]

    def _games(self, whole: bool) -> Table:
        rows = [
            {
                "day": f"{one.sent.day:%d %b %Y}".lstrip("0"),
                "day_order": len(self.games) - number,
                "day_link": one.sent.get_absolute_url(),
                "result": RESULTS[one.own.score],
                "deck": one.deck,
                "against": one.against,
                "opponent": one.opponent,
                "evidence": one.sent.log.verdict.capitalize(),
                "shared": "Yes" if one.sent.shared else "No",
            }
            for number, one in enumerate(self.games if whole else self.games[:GAMES_SHOWN])
        ]
        titles = {"day": "Played", "result": "Result", "deck": "Your deck", "against": "Against"}
        titles |= {"opponent": "Opponent", "evidence": "Evidence", "shared": "Shared"}
        columns = [Text(key, title) for key, title in titles.items()]
        note = "Open a game for its replay."
        return Table("games", "Games", pd.DataFrame(rows), columns, note, "game", total=len(self.games))


def _turn_order(seat: SeatGame) -> str:
    return "" if seat.went_first is None else "Going first" if seat.went_first else "Going second"
