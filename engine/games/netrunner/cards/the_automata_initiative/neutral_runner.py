"""Neutral Runner cards of The Automata Initiative."""

from engine.games.netrunner.vocabulary import CREDITS, FROM_GRIP, TRASHING, Card, Event, Game, Play


class BahiaBands(Event):
    """A run on any server. On success the Runner does two of these, in either order: draw 2 cards; install a card of
    the grip for 1 credit less; remove a tag; get 4 credits that pay only trash costs, until the run ends.
    """

    name = "Bahia Bands"

    def resolve(self, game: Game) -> Play[None]:
        modes = {
            "draw 2 cards": lambda: game.draw(game.runner, 2),
            "install a card": lambda: game.runner_installs(FROM_GRIP, discount=1),
            "remove 1 tag": lambda: game.remove_tags(1),
            "place 4 credits for trash costs": lambda: game.place(self, CREDITS, 4),
        }
        return game.run_on(self, if_successful=lambda game: game.resolve_modes(self, modes, 2))

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return purpose == TRASHING and game.run is not None and game.run.source is self
