"""Cards changing zones, and so becoming active or inactive."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from engine.core.play.cards import Pile
from engine.core.play.questions import Play
from engine.games.netrunner.rules.model.events import (
    FLIP,
    FORFEIT,
    REVEAL,
    TAKE_FROM_DECK,
    TRASH,
    TURN_FACEUP,
    UNINSTALL,
    Happening,
)
from engine.games.netrunner.rules.model.objects import Card, Piece, Player
from engine.games.netrunner.rules.model.state import State, counted
from engine.games.netrunner.rules.model.text import CREDITS, WHILE_ACTIVE
from engine.games.netrunner.rules.printed import AGENDA
from engine.games.netrunner.rules.verbs.triggers import note
from engine.games.netrunner.rules.zones import DECK, DISCARD, PROTECTING, REMOVED, SCORE_AREA

THE_RULES: Final = "the rules"
Trasher: TypeAlias = Player | Literal["the rules"] | None
"""Who trashes a card. None is the controller of the ability that is resolving, or else of the card."""


def activate(game: State, card: Card) -> None:
    card.active = True
    if not card.blank:
        game.listeners.add(card)
    card.controller.active_cards.append(card)
    if card.recurring:
        card.counters[CREDITS] = card.recurring
    game.disturbed = True


def deactivate(game: State, card: Card) -> None:
    if card.active:
        card.active = False
        game.listeners.remove(card)
        card.controller.active_cards.remove(card)
        if game.listeners.effects:
            game.listeners.end(lambda effect: effect.until == WHILE_ACTIVE and effect.card is card)
        game.disturbed = True


def move(game: State, card: Card, pile: Pile[Piece], *, face_up: bool | None = None, at: int | None = None) -> Card:
    """Gives the new object that the card has become. Whatever it hosted is trashed."""
    piece = card.piece
    source = piece.pile
    card.was_active, card.was_installed = card.active, card.installed
    deactivate(game, card)
    if source.zone is DISCARD and not piece.face_up:
        # The Corp may mix the facedown cards in Archives, so the Runner cannot tell which one leaves.
        game.board.forget(source.cards)
    elif source.zone is PROTECTING and game.run:
        game.run.ice_leaves(card)
    game.board.move(piece, pile, face_up=face_up, at=at)
    if pile is game.corp.discard_pile:
        game.archived_on_turn = game.turn
    moved = type(card)(card.controller, piece)
    moved.came_from = source.zone
    if pile is game.runner.score_area:
        moved.reaches_runners_score_area(game)
    if card.installed:
        card.installed = False
        game.disturbed = True
        note(game, Happening(UNINSTALL, moved, card.server, origin=source.zone, was=card))
        for hosted in card.hosted:
            if hosted.here:
                scrap(game, hosted, by=THE_RULES)
    elif SCORE_AREA in (source.zone, pile.zone):
        game.disturbed = True
    return moved


def to_discard_pile(game: State, card: Card, *, seen: bool = False) -> Card:
    """A Corp card that the Runner cannot see goes facedown, under the faceup ones so that no depth tells of it."""
    face_up = seen or card.piece.face_up or card.controller is game.runner
    return move(game, card, card.controller.discard_pile, face_up=face_up, at=None if face_up else 0)


def scrap(game: State, card: Card, *, by: Trasher = None, seen: bool = False, detail: str = "") -> Card:
    """Trash a card where nothing can prevent it: as a cost, or by a rule of the game."""
    return scrap_all(game, [card], by=by, seen=seen, detail=detail)[0]


def scrap_all(
    game: State, cards: Iterable[Card], *, by: Trasher = None, seen: bool = False, detail: str = ""
) -> list[Card]:
    """The same for several cards at once."""
    trashed: list[Card] = []
    happenings = []
    for card in cards:
        if not card.here:
            continue
        source = card.piece.pile
        if card.installed:
            game.say(None, "{} is trashed", card)
            trashed.append(to_discard_pile(game, card, seen=seen))
        else:
            trashed.append(to_discard_pile(game, card, seen=seen))
            game.say(card.controller, "trashes {} from {}", trashed[-1], game.title_of(source))
        happenings.append(trashing_of(game, card, by, detail))
    for happening in happenings:
        happening.cards = trashed
        note(game, happening)
    return trashed


def trashing_of(game: State, was: Card, by: Trasher, detail: str = "") -> Happening:
    """What to record of a card that has just gone to a discard pile."""
    card = was.piece.card
    player = None if isinstance(by, str) else by or (game.resolving or card).controller
    return Happening(TRASH, card, was.server, game.run, player, None, 0, detail, [card], card.came_from, was)


def trash_from_hand(
    game: State, player: Player, count: int, *, optional: bool = False, seen: bool = False
) -> Play[list[Card]]:
    """The player chooses that many, or up to that many. Gives what was trashed."""
    prompt = f"Trash a card from {game.title_of(player.hand_pile)}"
    cards = yield from player.choose_several("discard", player.hand, prompt, count, optional=optional)
    if seen:
        yield from reveal(game, player, cards)
    return scrap_all(game, cards, by=player, seen=seen)


def at_random(game: State, cards: Iterable[Card], count: int = 1) -> Play[list[Card]]:
    """That many different cards of a hand, or all that there are. They stay in it, and only its owner sees which."""
    left, picked = [card.piece for card in cards], list[Card]()
    while left and len(picked) < count:
        piece = yield from game.board.pick_at_random(left)
        left.remove(piece)
        picked.append(piece.card)
    return picked


def reveal(game: State, player: Player, cards: list[Card]) -> Play[None]:
    """That player shows the cards to everyone. They stay where they are."""
    if cards:
        yield from game.board.reveal([card.piece for card in cards])
        game.say(player, "reveals {}", sorted(cards, key=lambda card: card.name))
        note(game, Happening(REVEAL, by=player, cards=cards))


def turn_faceup(game: State, cards: Iterable[Card]) -> None:
    """Cards of Archives. They go by name, so that the order in which they were discarded stays the Corp's secret."""
    facedown = sorted((card for card in cards if not card.faceup), key=lambda card: card.name)
    for card in facedown:
        game.board.move(card.piece, card.piece.pile, face_up=True)
    if facedown:
        note(game, Happening(TURN_FACEUP, amount=len(facedown), cards=facedown))


def turn_archives_facedown(game: State) -> None:
    """The Corp may then mix them, so the Runner loses track of which is which."""
    pile = game.corp.discard_pile
    for piece in [piece for piece in pile.cards if piece.face_up]:
        game.board.move(piece, pile, face_up=False)
    game.board.forget(pile.cards)
    game.say(game.corp, "turns every card in Archives facedown")


def add_to_hand(game: State, card: Card) -> Card:
    source, player = card.piece.pile, card.controller
    if source.zone is DECK:
        game.board.note_searched(player.seat, card.piece)
    taken = move(game, card, player.hand_pile)
    if source.zone is DECK:
        note(game, Happening(TAKE_FROM_DECK, taken, by=player))
    game.say(player, "adds {} from {} to {}", taken, game.title_of(source), game.title_of(player.hand_pile))
    return taken


def add_to_deck(game: State, card: Card, *, bottom: bool = False) -> None:
    source, player = card.piece.pile, card.controller
    moved = move(game, card, player.deck, at=0 if bottom else None)
    end = "bottom" if bottom else "top"
    game.say(player, "moves {} from {} to the {} of {}", moved, game.title_of(source), end, game.title_of(player.deck))


def add_unordered_to_deck(game: State, cards: list[Card], *, bottom: bool = False) -> None:
    """For cards of one hand that were picked at random. Nobody learns which of them lies where."""
    if cards:
        player = cards[0].controller
        moved = [move(game, card, player.deck, at=0 if bottom else None) for card in cards]
        place = f"the {'bottom' if bottom else 'top'} of {game.title_of(player.deck)}"
        game.say(player, "moves {} to {}", sorted(moved, key=lambda card: card.name), place)
        if len(moved) > 1:
            game.board.forget([card.piece for card in moved])


def set_aside(game: State, card: Card, *, faceup: bool = True) -> Card:
    aside = move(game, card, card.controller.aside, face_up=faceup)
    game.say(card.controller, "sets {} aside", aside)
    return aside


def host_on(game: State, card: Card, host: Card, *, faceup: bool = True) -> Card:
    """An installed Runner card stays installed on its new host. Any other card is hosted without being installed."""
    if not card.installed or card.controller is game.corp:
        card = move(game, card, host.controller.hosted_pile, face_up=faceup)
    card.host, game.disturbed = host, True
    game.say(None, "{} is hosted on {}", card, host)
    return card


def turn_hosted(game: State, card: Card, *, faceup: bool) -> None:
    """Turn over a card that is hosted without being installed."""
    if card.faceup != faceup:
        game.say(None, "{} on {} is turned {}", card, card.host, "faceup" if faceup else "facedown")
        game.board.move(card.piece, card.piece.pile, face_up=faceup)


def remove_from_game(game: State, card: Card) -> None:
    if card.here and card.zone is not REMOVED:
        removed = move(game, card, card.controller.removed)
        game.say(None, "{} is removed from the game", removed)


def add_to_score_area(game: State, card: Card, player: Player, points: int | None = None) -> Card:
    """This is neither scoring nor stealing. Give the `points` of a card that is added "as an agenda"."""
    added = move(game, card, player.score_area)
    added.points_as_agenda = points
    if player is game.corp and points is None and card.type == AGENDA:
        activate(game, added)
    game.say(player, "adds {} to the score area, and has {}", added, counted(player.points, "agenda point"))
    return added


def forfeit(game: State, player: Player, agenda: Card | None = None) -> Play[None]:
    """That agenda, or one of the player's choice."""
    if agenda := agenda or (yield from player.choose("forfeit", forfeitable(player), "Forfeit an agenda")):
        game.say(player, "forfeits {}", agenda)
        note(game, Happening(FORFEIT, move(game, agenda, agenda.controller.removed), by=player, was=agenda))


def forfeitable(player: Player) -> list[Card]:
    return [agenda for agenda in player.agendas if agenda.forfeitable]


def flip(game: State, identity: Card) -> None:
    identity.flipped, game.disturbed = not identity.flipped, True
    for fact, on_back in identity.back.items():
        setattr(identity, fact, on_back if identity.flipped else getattr(type(identity), fact))
    game.say(identity.controller, "flips {} to its {}", identity, "back" if identity.flipped else "front")
    note(game, Happening(FLIP, identity, game.run.server if game.run else None, game.run))
