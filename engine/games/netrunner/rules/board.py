"""The game as the core engine sees it: its layout, its interrupts, and what a view shows of it."""

from collections.abc import Iterator, Mapping

from engine.core.decks.deck import Deck, all_cards
from engine.core.errors import Illegal
from engine.core.play import game as core
from engine.core.play.cards import Face
from engine.core.play.questions import Decision, Option, Outcome, Play
from engine.core.play.setup import Header
from engine.core.play.views import CardView
from engine.games.netrunner.cards import CARDS
from engine.games.netrunner.rules import prices, zones
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.model.objects import Card, Piece, Source
from engine.games.netrunner.rules.model.text import CREDITS
from engine.games.netrunner.rules.printed import AGENDA, CORP, ICE
from engine.games.netrunner.rules.timing import turn
from engine.games.netrunner.rules.verbs.moves import activate
from engine.games.netrunner.rules.verbs.reactions import points_needed
from engine.games.netrunner.rules.zones import DISCARD

POINTS_TO_WIN = 7
BEGINNER_POINTS = 6
BEGINNER_SIZES = [30, 34]
UNREZZED, RUNNER_HERE, ACCESSED, FACEDOWN = "Unrezzed", "Runner is here", "Being accessed", "Facedown"
BROKEN = "Broken"


class Board(core.Game[Piece]):
    card_class = Piece

    def __init__(self, header: Header, faces: Mapping[str, Face]) -> None:
        super().__init__(header, faces)
        corp_seat = [seat.side for seat in header.seats].index(CORP)
        game = self.game = Game(
            self,
            {name: CARDS[name] for deck in self.decks for name in all_cards(deck)},
            corp_seat,
            _points_to_win(self.decks),
        )
        for player, deck in zip(game.players, self.decks, strict=True):
            self.stock(player.deck, player.seat, deck["main"])
            (name,) = deck["identity"]
            player.identity = game.embody(self.create(faces[name], player.seat, player.identity_area))
            activate(game, player.identity)

    def play(self) -> Play[Outcome]:
        return turn.play(self.game)

    def interrupt(self, kind: str, seat: int | None) -> None:
        if seat is not None:
            super().interrupt(kind, seat)
        elif self.game.last_turn is not None:
            raise Illegal("Time has already been called.")
        else:
            self.game.last_turn = max(1, self.turn) + 1

    def place(self, card: Piece) -> str:
        return zones.place(card)

    def price_of(self, question: Decision, option: Option) -> str:
        return prices.price_of(self.game, question, option)

    def passing_ends_turn(self, question: Decision) -> bool:
        """Only the last chance to score is worth a second look. Other abilities can be used again in the next turn."""
        is_last = self.phase == "Action phase" and not self.game.corp.clicks
        return is_last and any(option[0] == "score" for option in question.options)

    def describe(self, card: Piece, view: CardView) -> None:
        zone = card.pile.zone
        if zone is DISCARD and not card.face_up:
            view.marks = [FACEDOWN]
        if not zone.in_play and zone not in (zones.PLAY_AREA, zones.HOSTED):
            return
        game, shown = self.game, card.card
        view.counters = {kind: count for kind, count in shown.counters.items() if count}
        view.host = shown.host.ref if shown.host else None
        marks = view.marks = shown.marks(game) if card.face_up else []
        if shown.installed and not card.face_up:
            marks.append(UNREZZED if zone is zones.PROTECTING else FACEDOWN)
        marks += ["Flipped"] * shown.flipped + ["Has lost its abilities"] * shown.blank
        if zone is zones.SCORE_AREA:
            view.numbers.pop("advancement", None)
            view.numbers["points"] = shown.worth()
        if game.run and game.run.ice is shown:
            marks.append(RUNNER_HERE)
        if game.accessed is shown:
            marks.append(ACCESSED)
        for source in game.listeners["added_subtypes"]:
            marks += sorted(f"Also {word.replace('_', ' ')}" for word in source.added_subtypes(game, shown))
        if view.name is not None and shown.installed:
            self._describe_face(shown, view)

    def _describe_face(self, card: Card, view: CardView) -> None:
        game = self.game
        if card.type == AGENDA:
            view.numbers["advancement"] = game.requirement(card)
        elif not card.active:
            view.numbers["cost"] = game.rez_cost(card)
        if "strength" in view.numbers:
            view.numbers["strength"] = game.strength(card)
        if card.type == ICE and game.encounter and game.encounter.ice is card:
            view.marks += [
                f"{number}. {subroutine.words if number in game.encounter.unbroken else BROKEN}"
                for number, subroutine in enumerate(game.encounter.subroutines, 1)
            ]

    def counters(self, seat: int | None) -> dict[str, int | str]:
        game = self.game
        if seat is None:
            return self._table_counters()
        player, runner = game.players[seat], game.runner
        shown: dict[str, int | str] = {
            "Agenda points": player.points,
            "Credits": game.credit_pool(player),
            "Clicks": player.clicks,
            **({"Clicks next turn": f"{player.clicks_next_turn:+}"} if player.clicks_next_turn else {}),
            "Hand size": player.hand_size(),
        }
        if (needed := points_needed(game, player)) != game.points_to_win:
            shown["Points to win"] = needed
        if player is game.corp:
            return shown | {"Bad publicity": game.corp.bad_publicity}
        shown |= {"Free memory": runner.free_memory(), "Link": runner.link(), "Tags": runner.tags}
        return shown | ({"Core damage": runner.core_damage} if runner.core_damage else {})

    def _table_counters(self) -> dict[str, int | str]:
        game = self.game
        run = game.run
        lasting = [f"{effect.summary} ({effect.card.name})" for effect in game.listeners.effects if effect.summary]
        if run:
            lasting += [f"{card.name} still applies" for card in run.persisting]
            lasting += [] if run.may_steal or run.may_trash else ["The Runner cannot steal or trash"]
        shown: dict[str, int | str] = {
            "Points to win": game.points_to_win,
            # No card asks for a threat level below 2.
            "Threat level": game.threat_level if game.threat_level > 1 else "",
            "Last turn": game.last_turn or "",
            "Run on": run.server.name if run else "",
            "Ice still to face": run.inward if run else "",
            "Bad publicity credits": run.fund[CREDITS] if run else "",
            "Mark": game.mark.name if game.mark else "",
            "Trace": game.tracing,
            "In effect": "; ".join(lasting),
        }
        return {title: text for title, text in shown.items() if text}

    def audit(self) -> Iterator[str]:
        game = self.game
        in_force: set[Source] = {*game.listeners.effects}
        for player in game.players:
            in_force |= {card for card in player.active_cards if not card.blank}
            if min(player.credits, player.clicks, game.runner.tags) < 0:
                yield f"Seat {player.seat} has a figure below 0."
        for card in game.corp.installed() + game.runner.installed():
            if (
                not card.installed
                or (card.active != card.faceup and card.type != AGENDA)
                or card.name != card.piece.name
            ):
                yield f"{card} is in play, and its state says otherwise."
            if min(card.counters.values(), default=0) < 0 or (card.host and not card.host.installed):
                yield f"{card} has negative counters, or has lost its host."
        for server in game.corp.servers:
            if sum(card.type in (AGENDA, "asset") for card in server.root) > (not server.central):
                yield f"{server} holds too many agendas and assets."
            if any(card.server is not server for card in server.ice + server.root):
                yield f"A card of {server} says that it is elsewhere."
        if game.run and game.run.inward > len(game.run.server.ice_pile):
            yield "The Runner has more ice to face than there is."
        listening = {source for sources in game.listeners.values() for source in sources}
        for source in listening ^ {source for source in in_force if source.topics}:
            yield f"The text of {source.card} is in force when it should not be, or the reverse."


def _points_to_win(decks: list[Deck]) -> int:
    """The two beginner decks, which are the only legal ones of their sizes, play a shorter game."""
    return BEGINNER_POINTS if sorted(sum(deck["main"].values()) for deck in decks) == BEGINNER_SIZES else POINTS_TO_WIN
