"""Playing cards, activating abilities, swift checks, and resolving the cache."""

from functools import partial

from engine.core.play.choices import LazyMenu
from engine.core.play.questions import PASS, SKIP, Play
from engine.games.neuroscape.rules import offers
from engine.games.neuroscape.rules.model.events import PLAYED
from engine.games.neuroscape.rules.model.state import Action, Card, Event, Game, Piece, Player
from engine.games.neuroscape.rules.model.traits import CHARACTER, GEAR, PROTOCOL, SCRIPT, TROJAN
from engine.games.neuroscape.rules.model.zones import BIN, PURGE
from engine.games.neuroscape.rules.offers import Activation, CardPlay
from engine.games.neuroscape.rules.timing.checks import carry_out, settle
from engine.games.neuroscape.rules.verbs import arena, damage, ram, targets
from engine.games.neuroscape.rules.verbs.act import Act, announce_targets

DEPLOY_PROMPT = "Deploy: play a card, use an ability, or pass"


def deploy(player: Player) -> Play[None]:
    """The phase ends as soon as its player passes with an empty cache."""
    game = player.game
    while not player.gone:
        choices = LazyMenu(partial(offers.open_to, player, False))
        try:
            offer = choices[(yield choices.question(player.seat, DEPLOY_PROMPT))]
        except player.withdrawn:
            yield from settle(game)
            continue
        if offer is None:
            return
        yield from _take(player, offer)
        yield from settle(game)
        if game.cache:
            yield from swift_check(game, player)


def swift_check(game: Game, opener: Player, moment: str = "") -> Play[None]:
    """Everyone may respond, starting after whoever opened it. When all pass in a row, the whole cache resolves."""
    queue = game.after(opener)
    while queue:
        player = queue.pop(0)
        if player.gone:
            continue
        can_act = offers.may_be_hiding_a_response(player)
        if not can_act:
            if not (public := offers.open_to(player, True)):
                continue
            can_act = len(public) > len(set(public.pointless))
        choices = LazyMenu(partial(offers.open_to, player, True), PASS if can_act else SKIP)
        prompt = f"Respond to {game.cache[-1].title}?" if game.cache else f"Swift check {moment}"
        question = choices.question(player.seat, prompt)
        if not can_act:
            # Revision 1 did not offer what is pointless, and so did not ask.
            question.since, question.routine = 2, True
        try:
            offer = choices[(yield question)]
        except player.withdrawn:
            queue.insert(0, player)
        else:
            if offer is None:
                continue
            yield from _take(player, offer)
            queue = game.after(player)
        yield from settle(game)
    while game.cache:
        yield from _resolve(game.cache.pop())
        yield from settle(game)


def _take(player: Player, offer: CardPlay | Activation) -> Play[None]:
    return _activate(player, offer) if isinstance(offer, Activation) else _play(player, offer)


def play_for_nothing(player: Player, piece: Piece) -> Play[bool]:
    """Set a card's cost to 0 and play it out of the usual timing. False if it cannot be played."""
    printed = piece.face.printed
    cost = offers.price(player, printed, 0)
    ways = {offers.play_option(piece, effect): effect for effect in offers.ways_to_play(player, printed)}
    if not ways or cost > player.ready:
        return False
    effect = yield from player.ask(f"Play {piece.name}", ways)
    yield from _play(player, CardPlay(piece, effect, cost), base_cost=0)
    return True


def _play(player: Player, offer: CardPlay, base_cost: int | None = None) -> Play[None]:
    game, piece = player.game, offer.piece
    card = piece.face.printed(player, piece)
    if base_cost is not None:
        card.base_cost = base_cost
    if card.subtype == TROJAN:
        card.face_down, card.kinds, card.factions = True, card.kinds.difference(card.factions), ()
    act = Act(player, card, offer.effect)
    act.piece, act.is_card, act.purges = piece, True, piece.pile is player.bin
    origin = " from the recycle bin" if act.purges else " from the cyberdeck" if piece.pile is player.deck else ""
    if piece.pile is player.deck:
        game.board.note_searched(player.seat, piece)
    game.board.note_played(player.seat, piece)
    game.board.move(piece, game.cache_pile, face_up=not card.face_down)
    game.played.append(card)
    if card.face_down:
        game.say(player.seat, "plays {} face down{} for {} RAM", piece, origin, offer.price)
    else:
        game.say(player.seat, "plays {}{} for {} RAM", act, origin, offer.price)
    act.put_on_cache()
    if offer.effect.targets:
        yield from targets.aim(act)
    player.free_plays -= offer.free
    act.paid = yield from ram.pay(player, offer.price)
    if card.extra_cost is not None:
        yield from card.extra_cost.pay(act) or ()
    announce_targets(act)
    game.happen(PLAYED, Event(player, card))


def _activate(player: Player, offer: Activation) -> Play[None]:
    game, (card, ability, price) = player.game, offer
    act = Act(player, card, ability)
    card.spent = True
    if card.face_down:
        yield from game.board.turn_up(card.piece)
        card.face_down, card.label = False, card.piece.label
    game.say(player.seat, "activates {}", act)
    if card.subtype == TROJAN:
        yield from arena.remove(game, [card], BIN)
    act.put_on_cache()
    if ability.targets:
        yield from targets.aim(act)
    yield from ram.pay(player, price)
    if ability.runs and not (yield from damage.run(card)):
        act.leave_cache()
    if ability.cost is not None:
        yield from ability.cost.pay(act) or ()
    if act in game.cache:
        announce_targets(act)


def _resolve(act: Action) -> Play[None]:
    card = act.source
    if act.ability.activated or card.kind == SCRIPT:
        resolved = yield from carry_out(act)
        act.leave_cache(PURGE if resolved and act.purges else BIN)
    elif hindrance := _hindrance(act, card):
        act.leave_cache()
        act.game.say(None, "{} goes to the recycle bin: {}", card, hindrance)
    else:
        if card.type == GEAR:
            card.hosts = tuple(act.targets[0])
        elif card.kind == PROTOCOL:
            card.slot = act.targets[0][0]
        arena.enter(act.game, [card])
        if card.type == CHARACTER:
            ram.commit(card, [piece for piece in act.paid if piece.pile is act.you.bank and piece.running][: card.cost])


def _hindrance(act: Action, card: Card) -> str | None:
    """Why a persistent cannot enter play after all."""
    if act.you.clashes(card):
        return "its player already controls that iconic"
    if act.targets:
        legal = targets.still_legal(act)
        if legal is None or (card.type == GEAR and legal != act.targets):
            return "it has nothing to attach to"
        if card.kind == PROTOCOL and not legal[0].has_free_slot():
            return "that mainframe has no free slot"
    return None
