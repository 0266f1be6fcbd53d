"""Entering and leaving play."""

from collections.abc import Iterable, Sequence

from engine.core.play.cards import Zone
from engine.core.play.questions import Play
from engine.games.neuroscape.rules.model.events import (
    ATTACHED_TO,
    DESTROYED,
    DESTROYED_TOGETHER,
    ENTERED,
    LEFT,
    lost_to_opponent,
)
from engine.games.neuroscape.rules.model.printed import Printing
from engine.games.neuroscape.rules.model.state import Card, Event, Game, Piece, Player
from engine.games.neuroscape.rules.model.traits import (
    ARMOR,
    CHARACTER,
    ENVIRONMENT,
    FLEETING,
    GEAR,
    INDESTRUCTIBLE,
    MANY_ENVIRONMENTS,
    PROTOCOL,
    RAM_SURVIVES_REFRESHED,
    SPIRIT,
    TETHER,
)
from engine.games.neuroscape.rules.model.zones import BIN, CYBERDECK, HAND, PURGE
from engine.games.neuroscape.rules.verbs import passives, ram
from engine.games.neuroscape.rules.verbs.counters import add_counter
from engine.games.neuroscape.rules.verbs.effects import Effect, end_effects

MOST_CHARACTERS = 200
"""Tokens can double every turn, and the engine stops where a player would have more characters than this."""

_FATES = {
    BIN: "goes to the recycle bin",
    HAND: "returns to its owner's hand",
    CYBERDECK: "goes on top of its owner's cyberdeck",
    PURGE: "is purged",
}


def enter(game: Game, cards: Sequence[Card]) -> None:
    """Gear comes with its `hosts` set, and a protocol with its `slot`."""
    for card in cards:
        player = card.controller
        if card.type == CHARACTER:
            pile = player.arena
            game.characters.append(card)
        else:
            pile = player.attached if card.type == GEAR else card.slot.slots if card.kind == PROTOCOL else game.sky
        if card.piece.pile is not pile:
            game.board.move(card.piece, pile, face_up=not card.face_down)
        card.label, card.in_play = card.piece.label, True
        game.persistents.append(card)
        game.listeners.add(card)
        if card.type == GEAR:
            _strap_on(card, card.hosts)
        elif card.kind == PROTOCOL:
            game.say(None, "{} attaches to the mainframe of {}", card, card.slot)
        else:
            game.say(None, "{} enters play for {}", card, player)
    passives.restate(game)
    for card in cards:
        game.happen(ENTERED, Event(card.controller, card))
        if card.kind == PROTOCOL:
            game.happen(ATTACHED_TO, Event(card.slot, card))
        elif card.kind == ENVIRONMENT and not game.laws & MANY_ENVIRONMENTS:
            for other in game.environments():
                other.cut_loose = other is not card


def make_tokens(player: Player, printed: type[Card], count: int = 1, channel: str | None = None) -> list[Card]:
    """Tokens of a card cost nothing and are never iconic."""
    tokens, face = [], Printing(printed)
    board, crowd = player.game.board, len(player.characters) + count
    if crowd > MOST_CHARACTERS and not player.gone:
        board.limit(f"over {MOST_CHARACTERS} characters for one player")
    board.overdue |= 2 * crowd > MOST_CHARACTERS
    for _ in range(0 if player.gone else count):
        token = printed(player, board.create(face, player.seat, player.arena))
        token.token, token.iconic, token.base_cost = True, False, 0
        token.base_channel = channel or token.channel
        tokens.append(token)
    enter(player.game, tokens)
    return tokens


def put_into_play(player: Player, piece: Piece, counter: str | None = None) -> Card | None:
    """A character arrives unplayed, with a cost of 0. A second copy of an iconic stays where it is."""
    if player.clashes(piece.face.printed):
        return None
    if piece.pile is player.deck:
        player.game.board.note_searched(player.seat, piece)
    card = piece.face.printed(player, piece)
    card.base_cost = 0
    if counter:
        card.counters[counter] = 1
    enter(player.game, [card])
    return card


def move_gear(gear: Card, host: Card, controller: Player | None = None) -> None:
    """Gear in play changes hands if told to, and moves to a new character if that has a port for it."""
    game = gear.game
    if controller is not None and controller is not gear.controller:
        gear.controller = gear.keeper = controller
        game.board.move(gear.piece, controller.attached)
        game.say(controller.seat, "takes control of {}", gear)
    if host.in_play and host not in gear.hosts and host.fits(gear):
        _strap_off(gear)
        _strap_on(gear, (host,))
    passives.restate(game)


def move_protocol(protocol: Card, player: Player) -> None:
    game = protocol.game
    protocol.slot = player
    game.board.move(protocol.piece, player.slots)
    game.say(None, "{} moves to the mainframe of {}", protocol, player)
    game.happen(ATTACHED_TO, Event(player, protocol))


def destroy(
    game: Game, cards: Iterable[Card], by: Player | None, *, by_damage: bool = False, force_quit: bool = False
) -> Play[list[Card]]:
    """Destroy these all at once, and give those that really were."""
    doomed = []
    for card in list(cards):
        if not card.in_play or card.traits & INDESTRUCTIBLE:
            continue
        if ARMOR in card.counters:
            card.damage = 0
            add_counter(card, ARMOR, -1)
        elif not (yield from card.escape()):
            doomed.append(card)
    doomed = [card for card in doomed if card.in_play]
    for card in doomed:
        card.destroyed, card.destroyer = True, card.last_hit_by if by_damage else by
        game.happen(DESTROYED, Event(card.controller, card))
        if force_quit or (card.controller.perks & RAM_SURVIVES_REFRESHED and lost_to_opponent(card.controller, card)):
            ram.release(card, card.ram[::-1], refreshed=True)
    if doomed:
        game.happen(DESTROYED_TOGETHER, Event(game.active, doomed[0], doomed))
        yield from remove(game, doomed, BIN)
    return doomed


def remove(game: Game, cards: Iterable[Card], zone: Zone) -> Play[None]:
    """These leave play together. Their triggers see the table as it was just before."""
    fates = {
        card: PURGE if SPIRIT in card.counters or card.traits & FLEETING else zone for card in cards if card.in_play
    }
    if not fates:
        return
    for gear in dict.fromkeys(gear for card in fates for gear in card.gear if gear not in fates):
        leaving = [host for host in gear.hosts if host in fates]
        if gear.subtype != TETHER:
            gear.destroyed, fates[gear] = True, BIN
        elif fates[leaving[0]] is fates[leaving[-1]]:
            fates[gear] = fates[leaving[0]]
        else:
            you = gear.controller
            fates[gear] = fates[(yield from you.ask(f"Whom does {gear} follow?", you.menu("follow", leaving)))]
    for card in fates:
        game.happen(LEFT, Event(card.controller, card))
    for card, fate in fates.items():
        _take_out(card, fate)
    if game.effects:
        end_effects(game, Effect.lapsed)
    passives.restate(game)


def _take_out(card: Card, zone: Zone) -> None:
    game = card.game
    card.in_play = False
    card.attacking = card.blocking = None
    game.persistents.remove(card)
    game.listeners.remove(card)
    if card.type == CHARACTER:
        game.characters.remove(card)
        ram.release(card, card.ram[::-1])
    elif card.type == GEAR:
        _strap_off(card)
    if card.token:
        game.board.destroy(card.piece)
    else:
        game.put_away(card.piece, zone)
    if card.face_down and card.piece.face_up:
        card.face_down = False
    fate = "vanishes" if card.token else _FATES[zone]
    game.say(
        None, "{} {}", card, ("is destroyed" if zone is BIN else f"is destroyed and {fate}") if card.destroyed else fate
    )


def _strap_on(gear: Card, hosts: tuple[Card, ...]) -> None:
    gear.hosts = hosts
    for host in hosts:
        host.gear += (gear,)
        gear.game.say(None, "{} attaches to {}", gear, host)
        gear.game.happen(ATTACHED_TO, Event(host.controller, gear, (host,)))


def _strap_off(gear: Card) -> None:
    for host in gear.hosts:
        host.gear = tuple(other for other in host.gear if other is not gear)
