"""NBN cards of Elevation."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    ACTION_PHASE_ENDS,
    ACTION_WHILE_STOLEN,
    ADVANCEABLE,
    ADVANCEMENT,
    AGENDA,
    AGENDA_COUNTER,
    CORP_TURN_BEGINS,
    END_THE_RUN,
    EVENT,
    HARDWARE,
    HQ,
    IN_GRIP,
    IN_HQ,
    OPERATION,
    PLAY,
    PROGRAM,
    RD,
    REMOVING_ONE_TAG,
    RESOURCE,
    SCORE,
    STEAL,
    SUCCESSFUL_RUN,
    TAG,
    TRASH,
    TURN_ENDS,
    UNTAGGED,
    Agenda,
    Asset,
    Breaking,
    Card,
    CorpIdentity,
    Cost,
    Dividends,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    ability,
    among,
    both,
    by_you,
    first_each_turn,
    net_damage,
    only_if,
    payment,
    runner_trashes_it,
    threat,
    when,
    when_this,
)


class NebulaTalentManagement(CorpIdentity):
    """Front: ending its action phase having played an operation, the Corp gains 1 credit and flips. Back (Gemilang
    Arena): each turn's first operation gives a click, and a successful HQ or R&D run flips it again.
    """

    name = "Nebula Talent Management: Making Stars"

    @when(
        ACTION_PHASE_ENDS,
        if_=both(
            by_you, lambda self, game, _: not self.flipped and any(play.by is game.corp for play in game.happened(PLAY))
        ),
    )
    def debut(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)
        game.flip(self)

    @when(PLAY, if_=first_each_turn(lambda self, game, play: self.flipped and play.by is game.corp), any_order=True)
    def encore(self, game: Game, happening: Happening) -> None:
        game.gain_clicks(game.corp, 1)

    @when(SUCCESSFUL_RUN, if_=lambda self, game, success: self.flipped and success.at(HQ, RD), any_order=True)
    def fade(self, game: Game, happening: Happening) -> None:
        game.flip(self)


class SynapseGlobal(CorpIdentity):
    """Each turn's first removal of 1 tag lets the Corp show an HQ card and install it for free. A click and 1 of the
    Runner's tags give 2 credits.
    """

    name = "Synapse Global: Faster than Thought"

    @when(UNTAGGED, if_=first_each_turn())
    def react(self, game: Game, happening: Happening) -> Play[None]:
        if card := (
            yield from game.choose(
                game.corp, "reveal", IN_HQ.but_no(OPERATION), "Reveal and install a card?", optional=True
            )
        ):
            yield from game.reveal(game.corp, [card])
            installed = yield from game.corp_installs(among(card.name, [card]), free=True)
            yield from game.board.reveal([installed.piece] if installed else [])

    @ability(ACTION, "gain 2 credits", clicks=1, also=REMOVING_ONE_TAG)
    def sell(self, game: Game) -> None:
        game.gain(game.corp, 2)


class EmbeddedReporting(Dividends):
    """Scored with 2 agenda counters for each spare advancement. At the end of a Corp turn, 1 counter may find an
    operation in R&D, which is shown and put on top after the shuffle.
    """

    name = "Embedded Reporting"
    dividends = 2

    @when(TURN_ENDS, if_=by_you)
    def report(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "search for an operation", Cost(counter=AGENDA_COUNTER))) and (
            card := (yield from game.search(game.corp, "an operation", lambda card: card.is_a(OPERATION)))
        ):
            game.add_to_deck(card)


class NextBigThing(Agenda):
    """Gets 1 agenda counter whichever side takes it. Even if it was stolen, the Corp can spend a click and the counter
    to draw four and then shuffle as much of HQ as it likes into R&D.
    """

    name = "Next Big Thing"

    @when_this(SCORE, STEAL, any_order=True)
    def prepare(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER)

    @ability(ACTION, "draw 4 cards", clicks=1, counter=AGENDA_COUNTER)
    @ability(ACTION_WHILE_STOLEN, "draw 4 cards", clicks=1, counter=AGENDA_COUNTER)
    def launch(self, game: Game) -> Play[None]:
        yield from game.draw(game.corp, 4)
        yield from game.shuffle_in(
            game.corp, (yield from game.choose_several(game.corp, "shuffle", IN_HQ, len(game.corp.hand), optional=True))
        )


class Idiosyncresis(Asset):
    """Can be advanced. As a Corp turn starts it may be trashed: every advancement then gives the Corp 3 credits and
    takes 2 from the Runner.
    """

    name = "Idiosyncresis"
    advanceable = True

    @when(CORP_TURN_BEGINS)
    def cash_in(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "cash it in", Cost(trash=True))):
            game.gain(game.corp, 3 * self.count(ADVANCEMENT))
            yield from game.lose(game.runner, 2 * self.count(ADVANCEMENT))


class PublicAccessPlaza(Asset):
    """Pays 1 credit as each Corp turn starts. At threat 2, a Runner who trashes it while it is rezzed gets a tag."""

    name = "Public Access Plaza"

    @when(CORP_TURN_BEGINS, any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)

    @when_this(TRASH, if_=both(threat(2), runner_trashes_it))
    def identify(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags()


class Doomscroll(Ice):
    """Subroutines: a tag; 1 net damage; 2 net damage to a Runner with 2 or more tags."""

    name = "Doomscroll"
    subroutines = (
        TAG,
        net_damage(1),
        only_if("there are 2 tags", lambda ice, game: game.runner.tags >= 2, net_damage(2)),
    )


class NPot(Ice):
    """Subroutines: the run ends; it ends at threat 2; it ends at threat 4. The Runner can break 1 of them for 3
    credits.
    """

    name = "N-Pot"
    subroutines = (
        END_THE_RUN,
        only_if("threat is 2", threat(2), END_THE_RUN),
        only_if("threat is 4", threat(4), END_THE_RUN),
    )

    def breaking(self, game: Game, ice: Card) -> Breaking:
        return Breaking(Cost(credits=3), up_to=int(ice is self))


class BiggerPicture(Operation):
    """Needs a tagged Runner. Either gives 1 more tag, or removes as many tags as the Corp likes and moves up to 5
    credits from the Runner to the Corp for each.
    """

    name = "Bigger Picture"

    def playable(self, game: Game) -> bool:
        return game.runner.tags > 0

    def resolve(self, game: Game) -> Play[None]:
        return game.resolve_modes(
            self, {"give a tag": game.give_tags, "trade tags for credits": lambda: self.collect(game)}
        )

    def collect(self, game: Game) -> Play[None]:
        removed = game.remove_tags(
            (yield from game.choose_number(game.corp, "x", "Remove how many tags?", game.runner.tags))
        )
        yield from game.checkpoint()
        game.gain(game.corp, (yield from game.lose(game.runner, 5 * removed)))


class IpEnforcement(Operation):
    """Costs X credits and X of the Runner's tags. Takes back 1 stolen agenda whose printed points are X, and installs
    it, with 1 advancement if any tag is left.
    """

    name = "IP Enforcement"
    extra_costs = {PLAY: Cost(also=payment(lambda self, game: game.remove_tags(self.x), words="X tags removed"))}

    def greatest_x(self, game: Game) -> int:
        return game.runner.tags

    def resolve(self, game: Game) -> Play[None]:
        stolen = (
            among("a stolen agenda", game.runner.agendas)
            .of(AGENDA)
            .where(lambda game, card: card.agenda_points == self.x)
        )
        if (agenda := (yield from game.corp_installs(stolen))) and game.runner.tags:
            game.place(agenda, ADVANCEMENT)


class TouchUps(Operation):
    """Takes a second click. Puts 2 advancements on a card that can be advanced. Having done so, the Corp names 1 card
    type, sees the grip, and has as many as two cards of that type shuffled into the stack.
    """

    name = "Touch-ups"

    def resolve(self, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.corp, "place", ADVANCEABLE)):
            game.place(card, ADVANCEMENT, 2)
            kind = yield from game.choose_mode(game.corp, "Choose a card type", EVENT, HARDWARE, PROGRAM, RESOURCE)
            game.say(game.corp, "chooses {}", kind)
            yield from game.reveal(game.corp, game.runner.hand)
            if cards := (yield from game.choose_several(game.corp, "shuffle", IN_GRIP.of(kind), 2, optional=True)):
                yield from game.shuffle_in(game.runner, cards)
