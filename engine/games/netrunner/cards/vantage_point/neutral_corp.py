"""Neutral Corp cards of Vantage Point."""

from engine.games.netrunner.vocabulary import (
    AGENDA,
    IN_ARCHIVES,
    IN_HQ,
    SCORE,
    Agenda,
    Game,
    Happening,
    Play,
    when_this,
)


class LetThemDream(Agenda):
    """Worth 1 point less to the Runner. Scoring it lets the Corp find and show an agenda in one of HQ, R&D and
    Archives, and put it in HQ or under R&D.
    """

    name = "Let Them Dream"

    def worth(self) -> int:
        return self.agenda_points - (self.piece.pile.owner != self.controller.seat)

    @when_this(SCORE)
    def dream(self, game: Game, happening: Happening) -> Play[None]:
        server = yield from game.choose_server(game.corp, "Search for an agenda?", game.corp.servers[:3], optional=True)
        agenda = None
        if server is game.corp.rd:
            agenda = yield from game.search(game.corp, "an agenda", lambda card: card.is_a(AGENDA))
        elif server:
            agenda = yield from game.choose(
                game.corp, "take", (IN_HQ if server is game.corp.hq else IN_ARCHIVES).of(AGENDA), optional=True
            )
            yield from game.reveal(game.corp, [agenda] if agenda else [])
        if agenda:
            aside = agenda if agenda.faceup else game.set_aside(agenda)
            yield from game.resolve_modes(
                self,
                {
                    "add it to HQ": lambda: game.add_to_hand(aside),
                    "put it under R&D": lambda: game.add_to_deck(aside, bottom=True),
                },
            )
