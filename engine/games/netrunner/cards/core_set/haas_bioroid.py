"""Haas-Bioroid cards of the 2012 Core Set."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ADVANCEMENT,
    CORE,
    CORE_DAMAGE,
    CORP_TURN_BEGINS,
    END_THE_RUN,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    INSTALL,
    INSTALLED_ICE,
    INSTALLED_PROGRAMS,
    PAID,
    PASS,
    SCORE,
    THIS_TURN,
    TRASH_PROGRAM,
    X_CREDITS,
    Agenda,
    Asset,
    Bioroid,
    Card,
    Cards,
    CorpIdentity,
    Game,
    Happening,
    Ice,
    Loaded,
    Operation,
    Play,
    Upgrade,
    ability,
    advanced,
    first_each_turn,
    subroutine,
    traced,
    when,
    when_this,
)


class EngineeringTheFuture(CorpIdentity):
    """The Corp's first install in any turn earns it a credit."""

    name = "Haas-Bioroid: Engineering the Future"

    @when(INSTALL, if_=first_each_turn(lambda self, game, install: install.subject.side == self.side), any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)


class AcceleratedBetaTest(Agenda):
    """Scoring it lets the Corp gamble on R&D's top three: ice among them may go into play rezzed and free, and all
    else is trashed.
    """

    name = "Accelerated Beta Test"

    @when_this(SCORE)
    def test(self, game: Game, happening: Happening) -> Play[None]:
        if not (yield from game.may(self, "look at three cards")):
            return
        cards = yield from game.look_at_top(game.corp, 3)
        while cards := [card for card in cards if card.here]:
            choices = game.server_placements(card for card in cards if card.type == ICE)
            prompt = f"You see {', '.join(card.name for card in cards)}. Install ice? The rest is trashed."
            where = yield from game.corp.ask(prompt, {**choices, PASS: None})
            if where is None:
                break
            ice = yield from game.install_in_server(*where, free=True)
            yield from game.rez(ice, free=True)
        for card in cards:
            game.scrap(card)


class AdonisCampaign(Loaded, Asset):
    """Holds 12 credits and pays out 3 as each Corp turn starts, until it runs dry."""

    name = "Adonis Campaign"
    load = 12

    @when(CORP_TURN_BEGINS, any_order=True)
    def pay_out(self, game: Game, happening: Happening) -> Play[None]:
        return game.take_credits(self, 3)


class AggressiveSecretary(Asset):
    """An advanceable trap: on access, 2 credits destroy as many programs as it has advancements."""

    name = "Aggressive Secretary"
    advanceable = True

    @when_this(ACCESS, useful_if=advanced)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may_pay(game.corp, 2, f"{self.name}: pay 2 to trash programs?")):
            doomed = yield from game.choose_several(game.corp, "trash", INSTALLED_PROGRAMS, self.count(ADVANCEMENT))
            yield from game.trash(*doomed)


class CorporateTroubleshooter(Upgrade):
    """Trash it and pay any amount to make one rezzed ice here that much stronger for the turn."""

    name = "Corporate Troubleshooter"

    @property
    def charges(self) -> Cards:
        return INSTALLED_ICE.protecting(self.server).rezzed()

    @ability(PAID, "strengthen ice", also=X_CREDITS, trash=True, useful_if=lambda self, game: self.charges.find(game))
    def reinforce(self, game: Game) -> Play[None]:
        if ice := (yield from game.choose(game.corp, "choose", self.charges)):
            game.change_strength(self, ice, self.x, until=THIS_TURN)


class ExperientialData(Upgrade):
    """Makes each ice in front of its server 1 stronger."""

    name = "Experiential Data"

    def strength_change(self, game: Game, card: Card) -> int:
        return 1 if card.protects(self.server) else 0


class ArchivedMemories(Operation):
    """Brings any card of Archives back to hand."""

    name = "Archived Memories"

    def resolve(self, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.corp, "take", IN_ARCHIVES)):
            game.add_to_hand(card)


class BioticLabor(Operation):
    """Two more clicks this turn."""

    name = "Biotic Labor"

    def resolve(self, game: Game) -> None:
        game.gain_clicks(game.corp, 2)


class ShipmentFromMirrorMorph(Operation):
    """As many as three installs from hand in a row, at their usual cost."""

    name = "Shipment from MirrorMorph"

    def resolve(self, game: Game) -> Play[None]:
        for _ in range(3):
            if not game.corp.hand or not (yield from game.corp_installs(IN_HQ, optional=True)):
                return


class Heimdall(Bioroid):
    """A core damage, then two stops. The Runner can break each for a click."""

    name = "Heimdall 1.0"
    subroutines = (CORE_DAMAGE, END_THE_RUN, END_THE_RUN)


@subroutine("1 core damage and 1 tag")
def maim(ice: Card, game: Game) -> Play[None]:
    return game.give_tags(along_with=game.damage(CORE, 1))


class Ichi(Bioroid):
    """Destroys two programs, then traces at 1 for a core damage and a tag. The Runner can break each for a click."""

    name = "Ichi 1.0"
    subroutines = (TRASH_PROGRAM, TRASH_PROGRAM, traced(1, maim))


class Rototurret(Ice):
    """Destroys a program, then stops the run."""

    name = "Rototurret"
    subroutines = (TRASH_PROGRAM, END_THE_RUN)


class Viktor(Bioroid):
    """A core damage, then a stop. The Runner can break each for a click."""

    name = "Viktor 1.0"
    subroutines = (CORE_DAMAGE, END_THE_RUN)
