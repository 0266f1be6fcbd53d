"""Setting up: the decks, who starts, opening hands and mulligans."""

from engine.core.decks.deck import Deck
from engine.core.play.questions import Option, Play
from engine.games.neuroscape.rules.model.state import Game, Player
from engine.games.neuroscape.rules.timing.checks import settle
from engine.games.neuroscape.rules.verbs.cyberdeck import draw

OPENING_HAND = 5
_FIRST_OR_SECOND: dict[Option, bool] = {("go", "first"): True, ("go", "second"): False}


def lay_out(player: Player, deck: Deck) -> None:
    board, seat = player.game.board, player.seat
    (name,) = deck["mainframe"]
    piece = board.create(board.faces[name], seat, player.core)
    player.mainframe = mainframe = piece.face.printed(player, piece)
    mainframe.label, mainframe.in_play = piece.label, True
    player.game.listeners.add(mainframe)
    board.stock(player.deck, seat, deck["main"])
    # The set has one RAM card, so the order of this deck is no chance.
    for name, count in deck["ram"].items():
        for _ in range(count):
            board.create(board.faces[name], seat, player.ram_deck)


def begin(game: Game) -> Play[None]:
    board = game.board
    board.phase = "setup"
    chooser = board.header.chooser
    first = yield from _pick_starter(game, (yield from _roll_off(game)) if chooser is None else game.players[chooser])
    board.say(first.seat, "goes first")
    count = len(game.players)
    if board.header.seats[0].team is None:
        game.order = [game.players[(first.seat + step) % count] for step in range(count)]
    else:
        # The hourglass: seats 0 and 1 face each other, and so do 2 and 3.
        game.order = [game.players[first.seat ^ step] for step in range(count)]
    for player in game.order:
        yield from draw(player, OPENING_HAND)
    for player in game.order:
        yield from _mulligan(player)
    yield from settle(game)


def _roll_off(game: Game) -> Play[Player]:
    """Teammates add their rolls. Only those tied for the lead roll again."""
    board = game.board
    sides = list(dict.fromkeys(map(board.team_of, board.seats)))
    while len(sides) > 1:
        totals = dict.fromkeys(sides, 0)
        for side in sides:
            for seat in side:
                totals[side] += yield from board.roll(seat, 20)
        sides = [side for side in sides if totals[side] == max(totals.values())]
    return game.players[sides[0][0]]


def _pick_starter(game: Game, chooser: Player) -> Play[Player]:
    if len(game.players) > 2 and game.board.header.seats[0].team is None:
        return (
            yield from chooser.ask(
                "Who starts?", chooser.menu("start", [each for each in game.players if not each.gone])
            )
        )
    if not (yield from chooser.ask("Go first or second?", _FIRST_OR_SECOND)):
        chooser = chooser.opponents[0]
    team = [game.players[seat] for seat in game.board.team_of(chooser.seat)]
    return chooser if len(team) == 1 else (yield from chooser.ask("Who leads your team?", chooser.menu("start", team)))


def _mulligan(player: Player) -> Play[None]:
    board, count = player.game.board, 0
    prompt = "Mulligan: put a card on the bottom of your cyberdeck, or pass to keep the rest"
    while piece := (yield from player.choose("bottom", player.hand.cards, prompt, optional=True)):
        board.move(piece, player.deck, at=0)
        board.say(player.seat, "puts {} on the bottom", piece)
        count += 1
    if count:
        board.note_mulligan(player.seat)
        yield from draw(player, count)
    else:
        board.say(player.seat, "keeps their hand")
    board.note_opening(player.seat, player.hand.cards)
