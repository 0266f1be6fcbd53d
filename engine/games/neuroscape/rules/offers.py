"""What a player can play or activate just now, and at what price."""

from typing import NamedTuple, TypeAlias

from engine.core.play.cards import EVERYONE
from engine.core.play.choices import Offers, name_options
from engine.core.play.questions import Option
from engine.games.neuroscape.rules.model.abilities import PLAIN, REVERSED, Ability, Cost
from engine.games.neuroscape.rules.model.state import Card, Piece, Player
from engine.games.neuroscape.rules.model.traits import FREE_ABILITIES, GEAR, PLAYS_OFF_THE_TOP, REVERSES_TAROTS
from engine.games.neuroscape.rules.verbs import targets
from engine.games.neuroscape.rules.verbs.act import Act


class CardPlay(NamedTuple):
    piece: Piece
    effect: Ability
    price: int
    free: bool = False
    """It uses up one of the player's free plays."""


class Activation(NamedTuple):
    card: Card
    ability: Ability
    price: int


Actions: TypeAlias = Offers[CardPlay | Activation]


def open_to(player: Player, swift_only: bool, wanted: Option = ()) -> Actions:
    """Everything, or only as much as tells whether the wanted option is open."""
    offers: Actions = Offers()
    if (not wanted or wanted[0] == "play") and (not swift_only or can_afford_a_card(player)):
        for piece in player.hand.cards:
            if (not wanted or piece.name in wanted) and (not swift_only or piece.face.printed.swift):
                _offer_card(offers, player, piece)
        if player.perks & PLAYS_OFF_THE_TOP:
            for piece in player.deck.top(1):
                if not swift_only or piece.face.printed.swift:
                    _offer_card(offers, player, piece, ("from-cyberdeck",))
        if player.game.listeners["offers"]:
            _offer_from_bin(offers, player, swift_only)
    if wanted and wanted[0] != "activate":
        return offers
    for card in player.characters:
        if not (card.running or card.spent):
            for ability in card.abilities:
                _offer_ability(offers, player, card, ability)
            for gear in card.gear:
                for ability in gear.abilities:
                    _offer_ability(offers, player, card, ability)
    for trojan in player.trojans:
        if trojan.played_on < player.game.board.turn:
            _offer_ability(offers, player, trojan, trojan.abilities[0])
    return offers


def can_afford_a_card(player: Player) -> bool:
    """From public facts alone. No SWIFT card is printed with a cost of 0."""
    if player.ready or player.free_plays or (player.game.free_gear and player.characters):
        return True
    listeners = player.game.listeners
    discounts = listeners["set_price"] + listeners["change_price"]
    return bool(discounts) and any(source.controller is player for source in discounts)


def may_be_hiding_a_response(player: Player) -> bool:
    """Whether the table cannot rule out a response. It must not look at any hidden card."""
    for trojan in player.trojans:
        if trojan.played_on < player.game.board.turn:
            return True
    if not can_afford_a_card(player):
        return False
    for piece in player.hand.cards:
        if piece.known != EVERYONE:
            return True
    return bool(player.perks & PLAYS_OFF_THE_TOP and player.deck.cards)


def price(player: Player, printed: type[Card], base: int) -> int:
    listeners = player.game.listeners
    cost = 0 if printed.type == GEAR and player.game.free_gear else base
    for source in listeners["set_price"]:
        if (fixed := source.set_price(player, printed)) is not None:
            cost = fixed
    for source in listeners["change_price"]:
        cost += source.change_price(player, printed)
    return max(cost, 0)


def ways_to_play(player: Player, printed: type[Card]) -> list[Ability]:
    """The effects for which the card could be played, RAM and timing apart."""
    for faction, count in printed.needs.items():
        if player.synergies.get(faction, 0) < count:
            return []
    if printed.iconic and player.clashes(printed):
        return []
    return [
        effect
        for effect in printed.effects
        if (effect.key != REVERSED or player.perks & REVERSES_TAROTS)
        and _is_possible(player, player.mainframe, effect, printed.extra_cost)
    ]


def play_option(piece: Piece, effect: Ability) -> Option:
    return ("play", piece.name) if effect.key == PLAIN else ("play", piece.name, effect.key)


def _offer_from_bin(offers: Actions, player: Player, swift_only: bool) -> None:
    """The bare words mean the cheapest way, and a copy that nothing else has a claim on."""
    game = player.game
    ways = [
        (piece, factor, game.claims_on(piece))
        for source in game.listeners["offers"]
        if source.controller is player
        for piece, factor in source.offers()
        if not swift_only or piece.face.printed.swift
    ]
    ways.sort(key=lambda way: (way[1], way[2] is not None))
    menu = name_options(
        ways, lambda way: (way[0].name,), lambda way: f"{way[2] or 'another copy'}, at {way[1]} times its cost"
    )
    for (_, *which), (piece, factor, _) in menu.items():
        _offer_card(offers, player, piece, ("from-bin", *which), factor)


def _offer_card(offers: Actions, player: Player, piece: Piece, origin: Option = (), factor: int = 1) -> None:
    printed = piece.face.printed
    cost = price(player, printed, printed.cost * factor)
    if cost > player.ready and not player.free_plays:
        return
    for effect in ways_to_play(player, printed):
        option = play_option(piece, effect) + origin
        if cost <= player.ready:
            offers[option] = CardPlay(piece, effect, cost)
        if player.free_plays:
            offers[*option, "free"] = CardPlay(piece, effect, 0, free=True)
        if effect.targets and _is_pointless(player, player.mainframe, effect):
            offers.pointless += tuple(each for each in (option, (*option, "free")) if each in offers)


def _offer_ability(offers: Actions, player: Player, card: Card, ability: Ability) -> None:
    cost = 0 if player.perks & FREE_ABILITIES else ability.ram
    if cost <= player.ready and _is_possible(player, card, ability, ability.cost):
        option = "activate", *card.words, ability.key
        offers[option] = Activation(card, ability, cost)
        if ability.targets and _is_pointless(player, card, ability):
            offers.pointless += (option,)


def _is_pointless(player: Player, source: Card, ability: Ability) -> bool:
    """It can be aimed only where it does nothing."""
    for target in ability.targets:
        if target.useful:
            act = Act(player, source, ability)
            return not any(target.useful(act, thing) for thing in target.find(act))
    return False


def _is_possible(player: Player, source: Card, ability: Ability, cost: Cost | None) -> bool:
    if not ability.targets and cost is None:
        return True
    act = Act(player, source, ability)
    return targets.can_aim(act) and (cost is None or bool(cost.payable(act)))
