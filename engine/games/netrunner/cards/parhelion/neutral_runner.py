"""Neutral Runner cards of Parhelion."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    ANY_NUMBER,
    IN_GRIP,
    RUNNER_TURN_BEGINS,
    Boosting,
    Breaking,
    Card,
    Cost,
    Game,
    Happening,
    Icebreaker,
    Play,
    RunnerIdentity,
    ability,
    payment,
    when,
)


class NovaInitiumia(RunnerIdentity):
    """The deck has at most 1 copy of each card. It does nothing in play."""

    name = "Nova Initiumia: Catalyst & Impetus"


def faceup_copies(card: Card, game: Game) -> list[Card]:
    return [copy for copy in card.hosted if copy.faceup and copy.name == card.name]


USING_A_COPY = payment(
    lambda card, game: game.turn_hosted(faceup_copies(card, game)[0], faceup=False),
    faceup_copies,
    "1 hosted copy turned facedown",
)


class Matryoshka(Icebreaker):
    """A click puts another Matryoshka on it from the grip, faceup and not installed. Turning one of those facedown
    breaks subroutines of any ice at 1 credit each, as many as are paid for; they all turn up again at the start of the
    Runner's turn. 1 credit buys 1 strength. A deck may have six.
    """

    name = "Matryoshka"
    boost = Boosting(credits=1, strength=1)

    @when(RUNNER_TURN_BEGINS, useful_if=lambda self, game, _: self.hosted, any_order=True)
    def reset(self, game: Game, happening: Happening) -> None:
        for card in self.hosted:
            game.turn_hosted(card, faceup=True)

    @ability(ACTION, "host a copy", clicks=1)
    def nest(self, game: Game) -> Play[None]:
        copies = IN_GRIP.where(lambda game, card: card.name == self.name, "a Matryoshka from the grip")
        if copy := (yield from game.choose(game.runner, "host", copies)):
            game.host_on(copy, self)

    def breaking(self, game: Game, ice: Card) -> Breaking | None:
        return Breaking(Cost(also=USING_A_COPY), ANY_NUMBER, credits_each=1) if self.interfaces(game) else None
