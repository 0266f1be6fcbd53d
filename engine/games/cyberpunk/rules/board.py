"""The game as the core engine sees it: its layout, its interrupts, and what a view shows of it."""

from collections.abc import Iterator, Mapping

from engine.core.errors import Illegal
from engine.core.play import game as core
from engine.core.play.cards import Face
from engine.core.play.questions import Decision, Option, Outcome, Play
from engine.core.play.setup import Header
from engine.core.play.views import CardView
from engine.games.cyberpunk.rules import prices, turn
from engine.games.cyberpunk.rules.game import Game
from engine.games.cyberpunk.rules.model.effects import Source
from engine.games.cyberpunk.rules.model.pieces import DICE, EQUIPPED, FIELD, GIGS, LEGENDS, Piece
from engine.games.cyberpunk.rules.model.traits import in_words
from engine.games.cyberpunk.rules.verbs import legends

ATTACKING, DEFENDING = "Attacking", "Defending"


class Board(core.Game[Piece]):
    card_class = Piece

    def __init__(self, header: Header, faces: Mapping[str, Face]) -> None:
        super().__init__(header, faces)
        self.game = Game(self)
        for player, deck in zip(self.game.players, self.decks, strict=True):
            self.stock(player.deck, player.seat, deck.get("main", {}))
            legends.lay_out(self.game, player, deck.get("legends", {}))
            for die in DICE:
                self.create(die, player.seat, player.piles["fixer"]).sides = die.sides

    def play(self) -> Play[Outcome]:
        return turn.play(self.game, self.header.chooser)

    def interrupt(self, kind: str, seat: int | None) -> None:
        if seat is not None:
            super().interrupt(kind, seat)
        elif self.game.last_turn is not None:
            raise Illegal("Time has already been called.")
        else:
            self.game.last_turn = self.turn + 2

    def price_of(self, question: Decision, option: Option) -> str:
        meaning = question.options[option] if isinstance(question.options, Mapping) else None
        return prices.price_of(self.game, self.game.players[question.seat], option, meaning)

    def passing_ends_turn(self, question: Decision) -> bool:
        return question.prompt == turn.MAIN_PROMPT

    def describe(self, card: Piece, view: CardView) -> None:
        area = card.pile.zone
        if area is GIGS:
            view.numbers["value"] = card.value
        elif area is EQUIPPED:
            view.host = card.card.bearer.label
        elif area is LEGENDS:
            view.turned = card.card.spent
            if card.face_up and card.card.power is not None:
                view.numbers["power"] = self.game.power(card.card)
            if not card.face_up and card.known:
                view.marks = ["Seen by its owner"]
        elif area is FIELD:
            unit, attack = card.card, self.game.attack
            view.turned = unit.spent
            view.numbers["power"] = self.game.power(unit)
            view.marks = in_words(self.game.traits(unit)) + ["Lag"] * unit.lagging
            if attack and unit in (attack.attacker, attack.target):
                view.marks.append(ATTACKING if unit is attack.attacker else DEFENDING)

    def counters(self, seat: int | None) -> dict[str, int | str]:
        game = self.game
        if seat is not None:
            player = game.players[seat]
            figures: dict[str, int | str] = {
                "Gigs": len(player.gigs),
                "Street Cred": player.street_cred() if player.gigs else "Null",
                "Ready Eddies": player.ready_eddies,
                "€$ to spend": player.funds(),
            }
            if self.options["show_legends"]:
                figures["Legends"] = " / ".join(legends.listed(game, player))
            return figures
        attack = game.attack
        shown: dict[str, int | str] = {
            "Overtime": "Seven Gigs win at once" if game.overtime else "",
            "Last turn": "The next lead in Gigs wins" if game.playing_on else game.last_turn or "",
            "Attack": f"{attack.attacker} on {attack.target or 'the Gig area'}" if attack else "",
            "In effect": "; ".join(f"{effect.summary} ({effect.label})" for effect in game.effects),
        }
        return {title: text for title, text in shown.items() if text}

    def audit(self) -> Iterator[str]:
        game = self.game
        in_force: set[Source] = {*game.effects}
        for player in game.players:
            if not 0 <= player.ready_eddies <= len(player.eddies):
                yield f"Seat {player.seat} has {player.ready_eddies} of {len(player.eddies)} Eddies ready."
            worn = player.gear()
            if sorted(card.label for card in worn) != sorted(piece.label for piece in player.piles["gear"]):
                yield f"The Gear of seat {player.seat} is not what its hosts wear."
            yield from (f"{gig.label} shows {gig.value}." for gig in player.gigs if not 1 <= gig.value <= gig.sides)
            in_force |= {*player.hosts(), *worn}
        listening = {source for sources in game.listeners.values() for source in sources}
        for source in listening ^ {source for source in in_force if source.topics}:
            yield f"The text of {source.label} is in force when it should not be, or the reverse."
