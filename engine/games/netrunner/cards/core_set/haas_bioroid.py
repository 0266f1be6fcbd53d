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
    """The Corp's first install in each turn, the Runner's too, pays it 1 credit."""

    name = "Haas-Bioroid: Engineering the Future"

    @when(INSTALL, if_=first_each_turn(lambda self, game, install: install.subject.side == self.side), any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)


class AcceleratedBetaTest(Agenda):
    """On scoring it, the Corp can look at R&D's top 3 cards. It can install and rez any ice among them at no cost, and
    must trash all the others.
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
    """Rezzes with 12 credits, and is trashed when they are gone. As each Corp turn begins, the Corp takes 3 of them."""

    name = "Adonis Campaign"
    load = 12

    @when(CORP_TURN_BEGINS, any_order=True)
    def pay_out(self, game: Game, happening: Happening) -> Play[None]:
        return game.take_credits(self, 3)


class AggressiveSecretary(Asset):
    """It can be advanced. When it is accessed, the Corp can pay 2 credits to trash 1 installed program per advancement
    counter on it.
    """

    name = "Aggressive Secretary"
    advanceable = True

    @when_this(ACCESS, useful_if=advanced)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may_pay(game.corp, 2, f"{self.name}: pay 2 to trash programs?")):
            doomed = yield from game.choose_several(game.corp, "trash", INSTALLED_PROGRAMS, self.count(ADVANCEMENT))
            yield from game.trash(*doomed)


class CorporateTroubleshooter(Upgrade):
    """For X credits and trashing it, 1 rezzed ice that protects its server has X more strength until the turn ends."""

    name = "Corporate Troubleshooter"

    @property
    def charges(self) -> Cards:
        return INSTALLED_ICE.protecting(self.server).rezzed()

    @ability(PAID, "strengthen ice", also=X_CREDITS, trash=True, useful_if=lambda self, game: self.charges.find(game))
    def reinforce(self, game: Game) -> Play[None]:
        if ice := (yield from game.choose(game.corp, "choose", self.charges)):
            game.change_strength(self, ice, self.x, until=THIS_TURN)


class ExperientialData(Upgrade):
    """Each ice that protects its server has 1 more strength."""

    name = "Experiential Data"

    def strength_change(self, game: Game, card: Card) -> int:
        return 1 if card.protects(self.server) else 0


class ArchivedMemories(Operation):
    """The Corp takes any 1 card of Archives back into HQ."""

    name = "Archived Memories"

    def resolve(self, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.corp, "take", IN_ARCHIVES)):
            game.add_to_hand(card)


class BioticLabor(Operation):
    """The Corp gains 2 clicks."""

    name = "Biotic Labor"

    def resolve(self, game: Game) -> None:
        game.gain_clicks(game.corp, 2)


class ShipmentFromMirrorMorph(Operation):
    """The Corp installs as many as 3 cards of HQ in turn, each at its usual cost."""

    name = "Shipment from MirrorMorph"

    def resolve(self, game: Game) -> Play[None]:
        for _ in range(3):
            if not game.corp.hand or not (yield from game.corp_installs(IN_HQ, optional=True)):
                return


class Heimdall(Bioroid):
    """Subroutines: 1 core damage; the run ends; the run ends. The Runner can lose a click to break 1 of them."""

    name = "Heimdall 1.0"
    subroutines = (CORE_DAMAGE, END_THE_RUN, END_THE_RUN)


@subroutine("1 core damage and 1 tag")
def maim(ice: Card, game: Game) -> Play[None]:
    return game.give_tags(along_with=game.damage(CORE, 1))


class Ichi(Bioroid):
    """Subroutines: the Corp trashes 1 installed program; the same again; a trace of base 1, for 1 core damage and 1
    tag. The Runner can lose a click to break 1 of them.
    """

    name = "Ichi 1.0"
    subroutines = (TRASH_PROGRAM, TRASH_PROGRAM, traced(1, maim))


class Rototurret(Ice):
    """Subroutines: the Corp trashes 1 installed program; the run ends."""

    name = "Rototurret"
    subroutines = (TRASH_PROGRAM, END_THE_RUN)


class Viktor(Bioroid):
    """Subroutines: 1 core damage; the run ends. The Runner can lose a click to break 1 of them."""

    name = "Viktor 1.0"
    subroutines = (CORE_DAMAGE, END_THE_RUN)
