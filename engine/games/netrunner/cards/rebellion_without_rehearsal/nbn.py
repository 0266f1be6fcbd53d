"""NBN cards of Rebellion Without Rehearsal."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    AGENDA,
    ANY_INSTALLED,
    BAD_PUBLICITY_OR_A_TAG,
    CORP_TURN_BEGINS,
    CREDITS,
    ENCOUNTER,
    END_THE_RUN,
    HAND,
    IN_HQ,
    IN_SERVERS,
    INSTALL,
    INSTALLED_FROM_ELSEWHERE,
    MAY_DRAW,
    NET,
    PLAY,
    REZ,
    SCORE,
    TAG,
    Agenda,
    Asset,
    Cost,
    Game,
    Happening,
    Ice,
    Menu,
    Operation,
    Play,
    Subroutine,
    Upgrade,
    ability,
    counted,
    net_damage,
    only_if,
    payment,
    runner_loses,
    when,
    when_this,
)


class Kingmaking(Agenda):
    """On scoring it, the Corp draws from 0 to 3 cards, and can then put an agenda of at most 1 point from HQ in its
    score area, which is not scoring it.
    """

    name = "Kingmaking"

    @when_this(SCORE)
    def crown(self, game: Game, happening: Happening) -> Play[None]:
        counts: Menu[int] = {("mode", f"draw {counted(count, 'card')}"): count for count in range(4)}
        yield from game.draw(game.corp, (yield from game.corp.ask("Draw how many cards?", counts)))
        small = IN_HQ.of(AGENDA).where(lambda game, card: card.agenda_points <= 1)
        prompt = "Add an agenda worth 1 point or less to the score area?"
        if card := (yield from game.choose(game.corp, "choose", small, prompt, optional=True)):
            game.add_to_score_area(card, game.corp)


class StokeTheEmbers(Agenda):
    """Scoring it gives 3 credits, and 1 advancement counter for any card in play. If it is installed from somewhere
    other than HQ, the Corp can show it for 2 credits and such a counter.
    """

    name = "Stoke the Embers"

    @when_this(SCORE)
    def blaze(self, game: Game, happening: Happening) -> Play[None]:
        game.gain(game.corp, 3)
        return game.place_advancements(1, ANY_INSTALLED)

    @ability(INSTALLED_FROM_ELSEWHERE, "gain 2 credits and place an advancement counter")
    def rekindle(self, game: Game) -> Play[None]:
        game.gain(game.corp, 2)
        return game.place_advancements(1, ANY_INSTALLED)


class JanainaDumontKindelan(Asset):
    """She collects 3 credits as each Corp turn starts. For a click and returning her to HQ, the Corp takes them all,
    and can then install 1 card of HQ.
    """

    name = "Janaína “JK” Dumont Kindelán"

    @when(CORP_TURN_BEGINS, any_order=True)
    def save_up(self, game: Game, happening: Happening) -> None:
        game.place(self, CREDITS, 3)

    @ability(
        ACTION,
        "take her credits",
        clicks=1,
        also=payment(lambda card, game: game.add_to_hand(card), words="add it to HQ"),
    )
    def transfer(self, game: Game) -> Play[None]:
        game.gain(game.corp, self.count(CREDITS))
        yield from game.corp_installs(IN_HQ, optional=True)


class Capacitor(Ice):
    """It has 2 more strength against a tagged Runner. Subroutines: the Corp gains 1 credit a tag; the run ends."""

    name = "Capacitor"
    subroutines = (
        Subroutine("1 credit a tag for the Corp", lambda ice, game: game.gain(game.corp, game.runner.tags)),
        END_THE_RUN,
    )

    def own_strength(self, game: Game) -> int:
        return 2 if game.runner.tags else 0


class Piranhas(Ice):
    """To rez it, the Corp must also remove a tag or take a bad publicity. Subroutines: the Corp can draw a card; 1 net
    damage; the run ends if HQ is then larger than the grip.
    """

    name = "Piranhas"
    extra_costs = {REZ: Cost(also=BAD_PUBLICITY_OR_A_TAG)}
    subroutines = (
        MAY_DRAW,
        net_damage(1),
        only_if(
            "HQ is larger than the grip", lambda ice, game: len(game.corp.hand) > len(game.runner.hand), END_THE_RUN
        ),
    )


class Seraph(Ice):
    """On meeting it, the Runner picks: lose 3 credits, 2 net damage, or 1 tag. Subroutines: 3 credits are lost; 2 net
    damage; 1 tag.
    """

    name = "Seraph"
    subroutines = (runner_loses(3), net_damage(2), TAG)

    @when_this(ENCOUNTER)
    def judge(self, game: Game, happening: Happening) -> Play[None]:
        modes = {
            "lose 3 credits": lambda: game.lose(game.runner, 3),
            "take 1 tag": lambda: game.give_tags(preventable=False),
            "suffer 2 net damage": lambda: game.damage(NET, 2, preventable=False, by=game.runner),
        }
        return game.resolve_modes(self, modes, player=game.runner)


class SuddenCommandment(Operation):
    """The Corp draws 2 cards, and can play 1 operation of HQ that is not terminal. At threat 3, if this was the turn's
    first mandate, it can then buy a click for 3 credits.
    """

    name = "Sudden Commandment"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.draw(game.corp, 2)
        yield from game.play_from(game.corp, IN_HQ.but_no("terminal"))
        first = next(past.card for past in game.happened(PLAY) if past.subject.is_a("mandate"))
        prompt = f"{self.name}: pay 3 for a click?"
        if game.threat_level >= 3 and first is self and (yield from game.may_pay(game.corp, 3, prompt, self)):
            game.gain_clicks(game.corp, 1)


class TheHoloMan(Upgrade):
    """As the Corp's turn starts, he can move to a different server. Once a turn, a click and 4 credits give any 1 card
    at his server 2 advancement counters, or 3 if nothing has been installed from HQ in that turn.
    """

    name = "The Holo Man"

    @when(CORP_TURN_BEGINS)
    def move_on(self, game: Game, happening: Happening) -> Play[None]:
        return game.may_move_upgrade(self)

    @ability(ACTION, "place advancement counters", clicks=1, credits=4, once_per_turn=True)
    def project(self, game: Game) -> Play[None]:
        installed = any(past.by is game.corp and past.origin is HAND for past in game.happened(INSTALL))
        here = IN_SERVERS.where(lambda game, card: card.server is self.server, f"a card of {self.server}")
        return game.place_advancements(2 if installed else 3, here)
