"""Working out control, synergy and every card's current values. It is done afresh after each change to the table."""

from engine.games.neuroscape.rules.model.state import Card, Game, Player
from engine.games.neuroscape.rules.model.traits import (
    BIOFRAME,
    CHARACTER,
    INVERT,
    MAINFRAME,
    MINUS,
    OPEN_HANDED,
    PLAYS_OFF_THE_TOP,
    PLUS,
    SEES_FACE_DOWN,
    TETHER,
)

_PEEKING = PLAYS_OFF_THE_TOP | SEES_FACE_DOWN | OPEN_HANDED


def restate(game: Game) -> None:
    """Values are set first and modified after."""
    game.unchecked = True
    listeners = game.listeners
    if game.borrowing or listeners["stolen"]:
        _settle_control(game)
    _reset(game)
    for source in listeners["set_values"]:
        source.set_values()
    for source in listeners["share_values"]:
        source.share_values()
    for source in listeners["double_values"]:
        source.double_values()
    for source in listeners["modify"]:
        source.modify()
    for source in listeners["overrule"]:
        source.overrule()
    for card in game.characters:
        if counters := card.counters:
            growth = counters.get(PLUS, 0) - counters.get(MINUS, 0)
            card.boost(growth, growth)
            if INVERT in counters:
                card.channel = MAINFRAME if card.channel == BIOFRAME else BIOFRAME
    perks = 0
    for player in game.players:
        perks |= player.perks
    game.peeking = bool(perks & _PEEKING)


def _reset(game: Game) -> None:
    game.laws = 0
    for player in game.players:
        player.characters, player.trojans, player.synergies = [], [], {}
        player.persistents = player.perks = player.extra_draws = 0
    for card in game.persistents:
        player = card.controller
        player.persistents += 1
        for faction in card.factions:
            player.synergies[faction] = player.synergies.get(faction, 0) + 1
        card.traits = card.keywords
        card.cost = card.base_cost
        if card.type == CHARACTER:
            player.characters.append(card)
            card.attack, card.defense, card.channel = card.base_attack, card.base_defense, card.base_channel
            card.psychosis = 0
        else:
            card.echoes = 0
            if card.face_down:
                player.trojans.append(card)
    for player in game.living:
        player.mainframe.tier = _tier(player)


def _tier(player: Player) -> int:
    mainframe, tier = player.mainframe, 0
    for cards, synergy in mainframe.thresholds:
        if player.persistents < cards:
            break
        for faction in mainframe.factions:
            if player.synergies.get(faction, 0) < synergy:
                return tier
        tier += 1
    return tier


def _settle_control(game: Game) -> None:
    """The latest effect wins, but none gives a player a second copy of an iconic."""
    claims = {}
    for source in game.listeners["stolen"]:
        for card in source.stolen():
            if not source.controller.gone and (
                card.controller is source.controller or not source.controller.clashes(card)
            ):
                claims[card] = source.controller
    game.borrowing = bool(claims)
    for card in game.characters:
        if (player := claims.get(card, card.keeper)) is not card.controller:
            _change_sides(card, player)


def _change_sides(card: Card, player: Player) -> None:
    game = card.game
    card.controller = player
    card.cut_loose = player.clashes(card)
    card.attacking = card.blocking = None
    game.board.move(card.piece, player.arena)
    game.say(player.seat, "takes control of {}", card)
    for gear in card.gear:
        gear.cut_loose = gear.subtype == TETHER
