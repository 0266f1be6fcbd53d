"""Drawing, looking at, searching and shuffling R&D and the stack."""

from collections.abc import Callable, Iterable

from engine.core.play.questions import PASS, Option, Play
from engine.games.netrunner.rules.model.objects import Card, Player
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.verbs.moves import add_to_hand, move, scrap


def draw(game: State, player: Player, count: int = 1) -> Play[None]:
    for _ in range(count):
        if not player.deck.cards:
            if player is game.corp:
                game.say(player, "must draw, and R&D is empty")
                game.board.end(game.runner.seat, "deck-out")
            return
        game.embody((yield from game.board.draw(player.seat, player.deck, player.hand_pile)))


def shuffle(game: State, player: Player) -> Play[None]:
    game.say(player, "shuffles {}", game.title_of(player.deck))
    yield from game.board.shuffle(player.deck.cards)


def shuffle_in(game: State, player: Player, cards: Iterable[Card]) -> Play[None]:
    for card in cards:
        source = card.piece.pile
        moved = move(game, card, player.deck)
        game.say(player, "returns {} from {} to {}", moved, game.title_of(source), game.title_of(player.deck))
    yield from shuffle(game, player)


def recycle(game: State, player: Player, most: int) -> Play[None]:
    """Shuffle up to that many cards of the discard pile into the deck."""
    prompt = f"Shuffle a card into {game.title_of(player.deck)}"
    cards = yield from player.choose_several("shuffle", player.discards, prompt, most, optional=True)
    yield from shuffle_in(game, player, cards)


def look_at_top(game: State, player: Player, count: int) -> Play[list[Card]]:
    """The player sees the top of their own deck, topmost first; what the rival knew of those cards no longer holds."""
    pieces = player.deck.top(count)
    game.board.forget(pieces)
    yield from game.board.look(player.seat, pieces)
    cards = [game.embody(piece) for piece in pieces]
    game.say(player, "looks at the top of {}: {}", game.title_of(player.deck), cards)
    return cards


def arrange(game: State, player: Player, cards: list[Card]) -> Play[None]:
    """Put these top cards back in any order, naming them from the top down."""
    prompt = "Choose the order, from the top card down"
    chosen = yield from player.choose_several("arrange", cards, prompt, len(cards) - 1)
    for card in reversed([*chosen, *(card for card in cards if card not in chosen)]):
        move(game, card, player.deck)
    game.say(player, "arranges the top of {}", game.title_of(player.deck))


def mill(game: State, player: Player) -> Play[None]:
    """Trash the top card of the deck."""
    for piece in player.deck.top(1):
        yield from game.board.settle(piece)
        scrap(game, game.embody(piece))


def search(game: State, player: Player, what: str, wanted: Callable[[Card], object] | None = None) -> Play[Card | None]:
    """Find a card and shuffle. One that must be of some kind may be missed, and is revealed and left in the play area.

    A search for any card at all takes it straight to the hand, unseen.
    """
    board, deck = game.board, player.deck
    # Which place the card is taken from would tell something to a rival who knew the top of the deck.
    board.forget(deck.cards)
    names = yield from board.search(player.seat, deck)
    choices: dict[Option, str | None] = {
        ("take", name): name for name in names if wanted is None or wanted(game.specimen(player, name))
    }
    if wanted is not None or not choices:
        choices[PASS] = None
    found = None
    if name := (yield from player.ask(f"Search {game.title_of(deck)} for {what}", choices)):
        piece = board.find(player.seat, deck, name)
        board.note_searched(player.seat, piece)
        found = move(game, game.embody(piece), player.play_area if wanted else player.hand_pile)
    game.say(player, "searches {} and finds {}", game.title_of(deck), found or "nothing")
    yield from shuffle(game, player)
    return found


def fetch(game: State, player: Player, what: str, wanted: Callable[[Card], object]) -> Play[None]:
    """Search for a card, reveal it and add it to the hand."""
    if card := (yield from search(game, player, what, wanted)):
        add_to_hand(game, card)
