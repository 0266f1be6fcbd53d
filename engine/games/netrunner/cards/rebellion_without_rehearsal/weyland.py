"""Weyland cards of Rebellion Without Rehearsal."""

from collections.abc import Sequence

from engine.games.netrunner.vocabulary import (
    ACTION_ENDS,
    ADVANCEABLE,
    ADVANCEMENT,
    AGENDA,
    AGENDA_COUNTER,
    ANY_INSTALLED,
    CORP_TURN_BEGINS,
    DECK,
    END_THE_RUN,
    HARDWARE,
    IN_ARCHIVES,
    IN_HQ,
    IN_HQ_OR_ARCHIVES,
    INSTALLED_ICE,
    INSTALLED_PROGRAMS,
    MILLING,
    MOVE,
    OPERATION,
    PAID,
    RESOLVED,
    RESOURCE,
    REZ,
    RIG,
    SCORE,
    STEAL,
    TAG,
    TRASH,
    TURN_ENDS,
    VIRUS,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
    Game,
    GrowingIce,
    Happening,
    Ice,
    Operation,
    Play,
    Upgrade,
    ability,
    among,
    by_you,
    corp_gains,
    expend,
    first_each_turn,
    in_turn,
    of,
    trashes,
    unprotected,
    when,
    when_this,
)


class NuvemSa(CorpIdentity):
    """After each operation, and each action on an expendable card, the Corp sees R&D's top card and can trash it. In
    each of its own turns, the first card that it trashes from R&D brings 2 credits.
    """

    name = "Nuvem SA: Law of the Land"

    def is_from_rd(self, game: Game, trash: Happening) -> bool:
        return game.active is game.corp and trash.by is trash.subject.controller is game.corp and trash.origin is DECK

    @when(RESOLVED, if_=of(OPERATION))
    @when(ACTION_ENDS, if_=lambda self, game, action: action.card and action.card.is_a("expendable"))
    def survey(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.look_at_top(game.corp, 1)) and (yield from game.may(self, "trash the top card of R&D")):
            yield from game.mill(game.corp)

    @when(TRASH, if_=first_each_turn(is_from_rd), any_order=True)
    def profit(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 2)


class EminentDomain(Agenda):
    """Scoring it lets the Corp find a card in R&D, and install and rez it for free. From HQ, for a click, 1 credit and
    trashing it faceup: the Corp installs and rezzes a card of HQ for 5 credits less in all.
    """

    name = "Eminent Domain"

    @expend("install and rez a card")
    def expropriate(self, game: Game) -> Play[None]:
        yield from game.install_and_rez(IN_HQ, discount=5)

    @when_this(SCORE)
    def build(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "search R&D for a card")):
            found = yield from game.search(
                game.corp, "a card to install", lambda card: game.server_placements([card]), revealed=False
            )
            if found:
                yield from game.install_and_rez(among("that card", [found]), free=True)


class TheBasaltSpire(Agenda):
    """If it is stolen, the Corp can take 1 card of Archives into HQ. It is scored with 2 agenda counters; once a turn,
    spending one and trashing R&D's top card takes 1 card of Archives into HQ.
    """

    name = "The Basalt Spire"

    @when_this(STEAL)
    def salvage(self, game: Game, happening: Happening) -> Play[None]:
        if card := (yield from game.choose(game.corp, "take", IN_ARCHIVES, optional=True)):
            game.add_to_hand(card)

    @when_this(SCORE, any_order=True)
    def rise(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER, 2)

    @ability(PAID, "add a card from Archives to HQ", counter=AGENDA_COUNTER, also=MILLING, once_per_turn=True)
    def excavate(self, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.corp, "take", IN_ARCHIVES)):
            game.add_to_hand(card)


class HeartsAndMinds(Asset):
    """As its turn starts, the Corp can shift 1 advancement counter from any card in play to an advanceable one. Then,
    if this server has no ice, it can give an advanceable card 1 new counter.
    """

    name = "Hearts and Minds"

    @when(CORP_TURN_BEGINS)
    def campaign(self, game: Game, happening: Happening) -> Play[None]:
        holders = ANY_INSTALLED.where(lambda game, card: card.count(ADVANCEMENT))
        prompt = f"{self.name}: move an advancement counter from a card?"
        if source := (yield from game.choose(game.corp, "choose", holders, prompt, optional=True)):
            target = yield from game.choose(
                game.corp, "place", ADVANCEABLE.other_than(source), "Move it to which card?"
            )
            if target:
                game.place(target, ADVANCEMENT, game.remove_counters(source, ADVANCEMENT))
        if unprotected(self, game):
            yield from game.place_advancements(1, optional=True)


class Descent(Ice):
    """As its turn starts, the Corp can return it to HQ. Subroutine: the run ends. From HQ, for a click, 1 credit and
    trashing it faceup: the Corp draws a card, then shows up to 2 agendas of HQ or Archives and shuffles them into R&D.
    """

    name = "Descent"
    subroutines = (END_THE_RUN,)

    @expend("draw and shuffle agendas into R&D")
    def bury(self, game: Game) -> Play[None]:
        yield from game.draw(game.corp)
        agendas = yield from game.choose_several(game.corp, "shuffle", IN_HQ_OR_ARCHIVES.of(AGENDA), 2, optional=True)
        yield from game.reveal(game.corp, agendas)
        yield from game.shuffle_in(game.corp, agendas)

    @when(CORP_TURN_BEGINS)
    def withdraw(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "add it to HQ")):
            game.add_to_hand(self)


class Hammer(Ice):
    """Cards other than killers can break only one of its printed subroutines an encounter. Subroutines: 1 tag; a
    resource or hardware is trashed; a program is trashed, other than a killer, a fracter or a decoder.
    """

    name = "Hammer"
    subroutines = (
        TAG,
        trashes("A resource or hardware is trashed", RIG.of_any(RESOURCE, HARDWARE)),
        trashes(
            "A program is trashed, but no decoder, fracter or killer",
            INSTALLED_PROGRAMS.but_no("decoder", "fracter", "killer"),
        ),
    )

    def forbids_breaking(self, game: Game, breaker: Card, numbers: Sequence[int]) -> bool:
        met = game.current_encounter
        if met.ice is not self or breaker.is_a("killer"):
            return False
        earlier = [number for number, card in met.broken_by.items() if not card.is_a("killer")]
        return sum(number in met.printed for number in (*earlier, *numbers)) > 1


class Logjam(GrowingIce):
    """Advanceable, with 1 more strength a counter. Each rez gives it 1 advancement counter, and 1 more for every type
    of card that is faceup in Archives. Subroutines: the Corp gains 2 credits and the run ends; then two more that end
    the run.
    """

    name = "Logjam"
    subroutines = (in_turn(corp_gains(2), END_THE_RUN), END_THE_RUN, END_THE_RUN)

    @when_this(REZ, any_order=True)
    def pile_up(self, game: Game, happening: Happening) -> None:
        game.place(self, ADVANCEMENT, 1 + len(game.corp.faceup_types_in_archives()))


class BusinessAsUsual(Operation):
    """Either up to 2 advanceable cards in play get 1 advancement counter each, or one card in play loses all of its
    virus counters. At threat 3 the Corp can do both, in either order.
    """

    name = "Business As Usual"

    def resolve(self, game: Game) -> Play[None]:
        modes = {
            "place advancement counters": lambda: game.place_advancements(1, count=2, optional=True),
            "remove virus counters": lambda: self.disinfect(game),
        }
        first = yield from game.choose_mode(game.corp, f"{self.name}: choose", *modes)
        yield from modes.pop(first)()
        if game.threat_level >= 3:
            yield from game.resolve_modes(self, modes, optional=True)

    def disinfect(self, game: Game) -> Play[None]:
        if card := (
            yield from game.choose(game.corp, "choose", ANY_INSTALLED, "Remove the virus counters from a card")
        ):
            game.remove_counters(card, VIRUS, card.count(VIRUS))


class IsaacLiberdade(Upgrade):
    """Advanced ice at his server has 2 more strength. As the Corp's turn ends, he can move to a different server. Each
    time that he moves, 1 ice there with no advancement counter can be given 1.
    """

    name = "Isaac Liberdade"

    def strength_change(self, game: Game, card: Card) -> int:
        return 2 if card.protects(self.server) and card.count(ADVANCEMENT) else 0

    @when_this(MOVE)
    def fortify(self, game: Game, happening: Happening) -> Play[None]:
        bare = INSTALLED_ICE.protecting(happening.server).where(lambda game, ice: not ice.count(ADVANCEMENT))
        return game.place_advancements(1, bare, optional=True)

    @when(TURN_ENDS, if_=by_you)
    def move_on(self, game: Game, happening: Happening) -> Play[None]:
        return game.may_move_upgrade(self)
