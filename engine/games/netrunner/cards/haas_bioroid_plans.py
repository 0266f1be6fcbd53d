"""Haas-Bioroid identities, agendas and operations."""

from engine.games.netrunner.rules.card import HAAS_BIOROID, Agenda, Card, CorpIdentity, Operation
from engine.games.netrunner.rules.credits import ADVANCEMENT
from engine.games.netrunner.rules.effects import THIS_TURN, Effect
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.printed import ICE
from engine.games.netrunner.rules.questions import PASS, Play
from engine.games.netrunner.rules.timing.events import INSTALL, SCORE, Happening, first_each_turn, when, when_this


class EngineeringTheFuture(CorpIdentity):
    """The Corp's first install in any turn earns it a credit."""

    name = "Haas-Bioroid: Engineering the Future"
    faction, minimum_size, influence_limit = HAAS_BIOROID, 45, 15
    subtypes = {"megacorp"}

    @when(INSTALL, if_=first_each_turn(lambda self, game, install: install.subject.side == self.side), any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)


class PrecisionDesign(CorpIdentity):
    """The Corp can hold one more card, and each score lets it take a card back from Archives."""

    name = "Haas-Bioroid: Precision Design"
    faction, minimum_size, influence_limit = HAAS_BIOROID, 40, 15
    subtypes = {"megacorp"}
    extra_hand_size = 1

    @when(SCORE)
    def reclaim(self, game: Game, happening: Happening) -> Play[None]:
        prompt = "Add a card from Archives to HQ?"
        if card := (yield from game.choose(game.corp, "take", prompt, game.corp.discards, optional=True)):
            game.add_to_hand(card)


class AcceleratedBetaTest(Agenda):
    """Scoring it lets the Corp gamble on R&D's top three: ice among them may go into play rezzed and free, and all
    else is trashed.
    """

    name = "Accelerated Beta Test"
    faction, requirement, agenda_points = HAAS_BIOROID, 3, 2
    subtypes = {"research"}

    @when_this(SCORE)
    def test(self, game: Game, happening: Happening) -> Play[None]:
        if not (yield from game.may(self, "look at three cards")):
            return
        cards = yield from game.look_at_top(game.corp, 3)
        while cards := [card for card in cards if card.here]:
            choices = game.placements(card for card in cards if card.type == ICE)
            prompt = f"You see {', '.join(card.name for card in cards)}. Install ice? The rest is trashed."
            where = yield from game.ask(game.corp, prompt, {**choices, PASS: None})
            if where is None:
                break
            game.board.note_searched(game.corp.seat, where[0].piece)
            ice = yield from game.install_in_server(*where, free=True)
            yield from game.rez(ice, free=True)
        for card in cards:
            game.scrap(card)


class LuminalTransubstantiation(Agenda):
    """Scoring it gives three more clicks, but nothing else can be scored that turn."""

    name = "Luminal Transubstantiation"
    faction, requirement, agenda_points = HAAS_BIOROID, 3, 2
    subtypes = {"research"}
    deck_limit = 1

    class Spent(Effect):
        summary = "No more scoring this turn"

        def forbids_scoring(self, game: Game, agenda: Card) -> bool:
            return True

    @when_this(SCORE, any_order=True)
    def transcend(self, game: Game, happening: Happening) -> None:
        game.gain_clicks(game.corp, 3)
        game.start(self.Spent(self), until=THIS_TURN)


class ArchivedMemories(Operation):
    """Brings any card of Archives back to hand."""

    name = "Archived Memories"
    faction, influence, cost = HAAS_BIOROID, 2, 0

    def resolve(self, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.corp, "take", "Add a card to HQ", game.corp.discards)):
            game.add_to_hand(card)


class BioticLabor(Operation):
    """Two more clicks this turn."""

    name = "Biotic Labor"
    faction, influence, cost = HAAS_BIOROID, 4, 4

    def resolve(self, game: Game) -> None:
        game.gain_clicks(game.corp, 2)


class SeamlessLaunch(Operation):
    """Two advancements on any card in play, except one that the Corp put there this turn."""

    name = "Seamless Launch"
    faction, influence, cost = HAAS_BIOROID, 2, 1

    def resolve(self, game: Game) -> Play[None]:
        settled = [card for card in game.corp.installed() if card.installed_on_turn != game.turn]
        prompt = "Place 2 advancement on a card"
        if card := (yield from game.choose(game.corp, "place", prompt, settled + game.runner.installed())):
            game.place(card, ADVANCEMENT, 2)


class ShipmentFromMirrorMorph(Operation):
    """As many as three installs from hand in a row, at their usual cost."""

    name = "Shipment from MirrorMorph"
    faction, influence, cost = HAAS_BIOROID, 2, 1

    def resolve(self, game: Game) -> Play[None]:
        for _ in range(3):
            if not game.corp.hand or not (yield from game.may_install_in_server("Install a card?", game.corp.hand)):
                return


class Sprint(Operation):
    """The Corp draws three, then shuffles two from its hand back in."""

    name = "Sprint"
    faction, influence, cost = HAAS_BIOROID, 1, 0

    def resolve(self, game: Game) -> Play[None]:
        yield from game.draw(game.corp, 3)
        cards = yield from game.choose_several(game.corp, "shuffle", "Shuffle a card into R&D", game.corp.hand, 2)
        yield from game.shuffle_in(game.corp, cards)
