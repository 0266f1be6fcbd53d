"""Jinteki cards of Elevation."""

from collections.abc import Sequence

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ADVANCEABLE,
    AGENDA_COUNTER,
    ANY_INSTALLED,
    APPROACH_ICE,
    CORP_TURN_BEGINS,
    DAMAGE,
    HAND,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    IN_HQ_OR_ARCHIVES,
    INSTALLED_ICE,
    NET,
    PAID,
    POWER,
    SCORE,
    STEAL,
    TAG,
    TRASH,
    TURN_ENDS,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
    Cost,
    Dividends,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Subroutine,
    Upgrade,
    ability,
    among,
    both,
    by_you,
    during_run,
    first_each_turn,
    in_remote_root,
    in_turn,
    net_damage,
    on_this_server,
    outside_archives,
    subroutine,
    suffering,
    when,
    when_this,
)


def _trashes_from_hq(identity: Card, game: Game, trash: Happening) -> bool:
    """Cards that are trashed together count once."""
    return trash.card is next(
        (card for card in trash.cards if card.came_from is HAND and card.side == identity.side), None
    )


class AuCo(CorpIdentity):
    """Gets 1 power counter each time the Corp deals damage or trashes any of HQ. As a Corp turn starts, 2 counters may
    buy a look at R&D's top three: one is trashed and the others go to HQ.
    """

    name = "AU Co.: The Gold Standard in Clones"

    @when(DAMAGE, if_=by_you, any_order=True)
    @when(TRASH, if_=both(by_you, _trashes_from_hq), any_order=True)
    def harvest(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @when(CORP_TURN_BEGINS)
    def select(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "look at 3 cards", Cost(counter=POWER, counters=2))):
            seen = among("one of the top cards", (yield from game.look_at_top(game.corp, 3)))
            if card := (yield from game.choose(game.corp, "trash", seen)):
                game.scrap(card)
            for card in seen.find(game):
                game.add_to_hand(card)


class PtUntaian(CorpIdentity):
    """Ending its turn with at most three cards in hand, the Corp may pay 1 credit for an advancement on an unrezzed
    card that can be advanced.
    """

    name = "PT Untaian: Life's Building Blocks"

    @when(TURN_ENDS, if_=both(by_you, lambda self, game, _: len(game.corp.hand) <= 3))
    def grow(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "place an advancement", Cost(credits=1))):
            yield from game.place_advancements(1, ADVANCEABLE.unrezzed())


class Proprionegation(Agenda):
    """Scored with 1 agenda counter. Spent in a run, it sends the Runner to Archives, outside all of its ice."""

    name = "Proprionegation"

    @when_this(SCORE, any_order=True)
    def prepare(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER)

    @ability(PAID, "send the Runner to Archives", counter=AGENDA_COUNTER, if_=during_run)
    def disorient(self, game: Game) -> None:
        game.send_to_outermost(game.corp.archives)


class SericultureExpansion(Dividends):
    """Scored with 1 agenda counter for each spare advancement. At the end of a Corp turn, 1 counter may buy 2
    advancements on any 1 card in play.
    """

    name = "Sericulture Expansion"

    @when(TURN_ENDS, if_=by_you)
    def spin(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "place 2 advancements", Cost(counter=AGENDA_COUNTER))):
            yield from game.place_advancements(2, ANY_INSTALLED)


class Byte(Asset):
    """Accessed outside Archives, it lets the Corp pay 4 credits for 1 tag and 3 net damage. In R&D it is revealed."""

    name = "Byte!"
    revealed_in_rd = True

    @when_this(ACCESS, if_=outside_archives)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may_pay(game.corp, 4, f"{self.name}: pay 4 for a tag and 3 net damage?")):
            yield from game.give_tags(along_with=game.damage(NET, 3))


class PhatGioanBaotixita(Asset):
    """Gets a power counter at the end of each Corp turn. Each turn's first score or steal deals 1 net damage, and the
    Corp may spend as many as 2 counters to add 1 each.
    """

    name = "Phật Gioan Baotixita"

    @when(TURN_ENDS, if_=by_you, any_order=True)
    def gather(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @when(SCORE, STEAL, if_=first_each_turn(of_kinds=(SCORE, STEAL)))
    def judge(self, game: Game, happening: Happening) -> Play[None]:
        spent = yield from game.choose_number(
            game.corp, "x", f"{self.name}: remove how many counters?", min(2, self.count(POWER))
        )
        yield from game.damage(NET, 1 + game.remove_counters(self, POWER, spent))


@subroutine("The Corp draws, and may put a card back")
def reconsider(ice: Card, game: Game) -> Play[None]:
    yield from game.draw(game.corp)
    if card := (yield from game.choose(game.corp, "return", IN_HQ, "Put a card on top of R&D?", optional=True)):
        game.add_to_deck(card)


class Empiricist(Ice):
    """Subroutines: the Corp draws, then may put an HQ card on top of R&D; 1 net damage and a tag; 2 net damage."""

    name = "Empiricist"
    subroutines = (reconsider, in_turn(net_damage(1), TAG), net_damage(2))


def _borrows(subtype: str, *, other: bool = False) -> Subroutine:
    def resolve(ice: Card, game: Game) -> Play[None]:
        lenders = INSTALLED_ICE.rezzed().with_subtype(subtype).other_than(ice if other else None)
        if lender := (yield from game.choose(game.corp, "choose", lenders)):
            yield from game.resolve_a_subroutine(lender)

    return Subroutine(f"A subroutine of {'another' if other else 'a'} {subtype.replace('_', ' ')}", resolve)


class Mycoweb(Ice):
    """Subroutines: the Corp may install ice out of Archives for free; it may rez ice at 2 credits off; it fires 1
    subroutine of a rezzed sentry; it fires 1 of a different rezzed code gate.
    """

    name = "Mycoweb"
    subroutines = (
        Subroutine(
            "The Corp may install ice from Archives",
            lambda ice, game: game.corp_installs(IN_ARCHIVES.of(ICE), optional=True, free=True),
        ),
        Subroutine(
            "The Corp may rez ice for 2 less",
            lambda ice, game: game.corp_rezzes(INSTALLED_ICE, optional=True, discount=2),
        ),
        _borrows("sentry"),
        _borrows("code_gate", other=True),
    )


@subroutine("The run ends unless the Runner takes 3 net damage")
def snag(ice: Card, game: Game) -> Play[None]:
    if not (yield from game.may(ice, "suffer 3 net damage", Cost(also=suffering(NET, 3)), player=game.runner)):
        yield from game.end_run()


class SemakSamun(Ice):
    """One subroutine, which only a fracter can break: the run ends, unless the Runner takes 3 net damage."""

    name = "Semak-samun"
    subroutines = (snag,)

    def forbids_breaking(self, game: Game, breaker: Card, numbers: Sequence[int]) -> bool:
        return (
            game.encountering(self)
            and not breaker.is_a("fracter")
            and any(number in game.current_encounter.printed for number in numbers)
        )


class PeerReview(Operation):
    """The Corp shows its hand but for 1 card, gains 7 credits, and may install 1 card of HQ in a remote's root."""

    name = "Peer Review"

    def resolve(self, game: Game) -> Play[None]:
        if len(game.corp.hand) > 1:
            kept = yield from game.choose(game.corp, "hide", IN_HQ, "Which card is not revealed?")
            yield from game.reveal(game.corp, [card for card in game.corp.hand if card is not kept])
        game.gain(game.corp, 7)
        yield from game.corp_installs(IN_HQ, optional=True, where=in_remote_root)


class MitraAman(Upgrade):
    """As the Runner approaches ice of its server, it may be trashed for 3 credits. The Corp may then swap that ice
    for one in HQ or Archives.
    """

    name = "Mitra Aman"

    @when(APPROACH_ICE, if_=on_this_server)
    def substitute(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "gain 3 credits and swap the ice", Cost(trash=True))):
            game.gain(game.corp, 3)
            ice = game.current_run.ice_here
            if ice and (other := (yield from game.choose(game.corp, "swap", IN_HQ_OR_ARCHIVES.of(ICE), optional=True))):
                yield from game.swap_in(ice, other)
