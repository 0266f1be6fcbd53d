"""Drawing, looking at, searching and shuffling R&D and the stack."""

from collections.abc import Callable, Iterable

from engine.core.play.questions import PASS, Option, Play
from engine.games.netrunner.rules.model.events import DRAW, IMMINENT, REVEAL, Happening, Imminent
from engine.games.netrunner.rules.model.objects import Card, Player
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import WOULD_DRAW
from engine.games.netrunner.rules.verbs.moves import add_to_hand, move, reveal, scrap_all, set_aside
from engine.games.netrunner.rules.verbs.reactions import catch_up, forewarn
from engine.games.netrunner.rules.verbs.triggers import note


def draw(game: State, player: Player, count: int = 1) -> Play[None]:
    if count <= 0:
        return
    if game.listeners[IMMINENT]:
        count = yield from forewarn(game, Imminent(WOULD_DRAW, count, by=player))
    note(game, Happening(DRAW, by=player, amount=count))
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


def top_cards(game: State, player: Player, count: int) -> Play[list[Card]]:
    """The top of that player's deck, topmost first. Nobody sees them, so nothing that is asked may depend on them."""
    cards = []
    for piece in player.deck.top(count):
        unknown = piece.bag is not None
        yield from game.board.settle(piece)
        known = None if unknown else getattr(piece, "card", None)
        cards.append(known if known and known.name == piece.name else game.embody(piece))
    return cards


def look_at_top(game: State, player: Player, count: int, *, by: Player | None = None) -> Play[list[Card]]:
    """The deck's owner, or another player, sees its top cards. The rival loses track of them if there are several."""
    pieces, by = player.deck.top(count), by or player
    if count > 1:
        game.board.forget(pieces)
    cards: list[Card] = []
    for depth, piece in enumerate(pieces, 1):
        # One at a time, since their order is part of what is seen.
        cards = yield from top_cards(game, player, depth)
        yield from game.board.look(by.seat, [piece])
    game.say(by, "looks at the top of {}: {}", game.title_of(player.deck), cards)
    return cards


def reveal_top(game: State, player: Player, count: int = 1, *, by: Player | None = None) -> Play[list[Card]]:
    cards = yield from top_cards(game, player, count)
    yield from reveal(game, by or player, cards)
    return cards


def set_aside_top(game: State, player: Player, count: int) -> Play[list[Card]]:
    """Faceup, and at once, so the pile shows nothing of their order."""
    cards = yield from top_cards(game, player, count)
    return [set_aside(game, card) for card in sorted(cards, key=lambda card: card.name)]


def arrange(game: State, player: Player, cards: list[Card]) -> Play[None]:
    """That player puts these top cards of a deck back in any order, naming them from the top down."""
    if not (cards := [card for card in cards if card.here]):
        return
    deck = cards[0].controller.deck
    prompt = "Choose the order, from the top card down"
    chosen = yield from player.choose_several("arrange", cards, prompt, len(cards) - 1)
    for card in reversed([*chosen, *(card for card in cards if card not in chosen)]):
        move(game, card, deck)
    game.say(player, "arranges the top of {}", game.title_of(deck))


def mill(game: State, player: Player, count: int = 1, *, by: Player | None = None) -> Play[list[Card]]:
    """Trash the top of that player's deck. The cards go at once, so the pile shows nothing of their order."""
    cards = yield from top_cards(game, player, count)
    return scrap_all(game, sorted(cards, key=lambda card: card.name), by=by)


def search(
    game: State,
    player: Player,
    what: str,
    wanted: Callable[[Card], object] | None = None,
    *,
    revealed: bool = True,
    shuffled: bool = True,
) -> Play[Card | None]:
    """Find a card, set it aside and shuffle. One that must be of some kind may be missed.

    To find several, search again, and have only the last search `shuffled`.
    """
    yield from catch_up(game)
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
        found = move(game, game.embody(piece), player.aside, face_up=revealed)
        if revealed:
            note(game, Happening(REVEAL, by=player, cards=[found]))
    game.say(player, "searches {} and finds {}", game.title_of(deck), found or "nothing")
    if shuffled:
        yield from shuffle(game, player)
    return found


def fetch(
    game: State, player: Player, what: str, wanted: Callable[[Card], object] | None = None, *, revealed: bool = True
) -> Play[None]:
    """Search for a card and add it to the hand."""
    if card := (yield from search(game, player, what, wanted, revealed=revealed)):
        add_to_hand(game, card)
