"""A game of Neuroscape as the core drives it and a page draws it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NoReturn

from engine.core.errors import Illegal
from engine.core.play import game as core_game
from engine.core.play.cards import Face
from engine.core.play.questions import Decision, Option, Outcome, Play, Withdrawn
from engine.core.play.setup import Header
from engine.core.play.views import CardView
from engine.games.neuroscape.rules.model.state import SLOT_COUNT, Card, Game, Piece
from engine.games.neuroscape.rules.model.traits import CANT_ATTACK, CHARACTER, GEAR, MAINFRAME, PROGRAM, trait_names
from engine.games.neuroscape.rules.model.zones import BANK, CACHE, COMMITTED
from engine.games.neuroscape.rules.offers import Activation, CardPlay
from engine.games.neuroscape.rules.timing import cache, checks, combat, opening, turn


class Board(core_game.Game[Piece]):
    card_class = Piece

    def __init__(self, header: Header, faces: Mapping[str, Face]) -> None:
        super().__init__(header, faces)
        self.game = Game(self)
        for player, deck in zip(self.game.players, self.decks, strict=True):
            opening.lay_out(player, deck)

    def play(self) -> Play[Outcome]:
        yield from opening.begin(self.game)
        return (yield from turn.take_turns(self.game, self.game.order[-1]))

    def interrupt(self, kind: str, seat: int | None) -> None:
        """Time is a draw. A player who gives up takes their team with them, and a free-for-all goes on."""
        if seat is None:
            self.end(None, "time")
        game = self.game
        if game.players[seat].gone:
            raise Illegal(f"{self.who(seat)} is already out of the game.")
        for mate in self.team_of(seat):
            game.players[mate].gone = True
        checks.end_if_decided(game, "concession" if kind == "concede" else "forfeit")
        game.unchecked = True
        if isinstance(self.question, Decision):
            raise Withdrawn

    def end(self, winner: int | None, reason: str) -> NoReturn:
        """Face-down cards are shown, to prove that they were trojans."""
        for card in self.game.persistents:
            if card.face_down:
                card.face_down = False
                next(self.turn_up(card.piece), None)
                card.label = card.piece.label
                self.say(card.controller.seat, "shows {}", card)
        super().end(winner, reason)

    def ref(self, card: Piece) -> str:
        zone = card.pile.zone
        if zone is CACHE:
            return self.place(card)
        return card.ref if zone is BANK or zone is COMMITTED else super().ref(card)

    def price_of(self, question: Decision, option: Option) -> str:
        match question.options[option] if isinstance(question.options, Mapping) else None:
            case CardPlay(price=price, free=False):
                return f"{price} RAM"
            case Activation(ability=ability, price=price) if price != ability.ram:
                return f"now {price} RAM"
        return ""

    def passing_ends_turn(self, question: Decision) -> bool:
        """After the deploy phase there is only combat, which needs a character that can attack."""
        characters = self.game.players[question.seat].characters
        may_attack = any(not card.running and not card.traits & CANT_ATTACK for card in characters)
        if question.prompt == combat.ATTACK_PROMPT:
            return not any(card.attacking for card in characters)
        return question.prompt == cache.DEPLOY_PROMPT and not may_attack

    def counters(self, seat: int | None) -> dict[str, int | str]:
        if seat is None:
            return self._table_counters()
        player = self.game.players[seat]
        counters: dict[str, int | str] = {**player.health, "RAM ready": player.ready}
        counters |= {f"{faction} synergy": count for faction, count in sorted(player.synergies.items())}
        if player.free_plays:
            counters["free plays"] = player.free_plays
        if player.gone:
            counters["status"] = "out"
        return counters

    def _table_counters(self) -> dict[str, int | str]:
        game = self.game
        attacks = Counter(str(card.attacking) for card in game.characters if card.attacking)
        notes = {
            "attack": [f"{count} on {defender}" for defender, count in sorted(attacks.items())],
            "in effect": [
                f"{each.card} ({each.controller}): {each.note}" for each in game.effects if not each.subjects
            ],
        }
        return {key: "; ".join(parts) for key, parts in notes.items() if parts}

    def describe(self, card: Piece, view: CardView) -> None:
        zone = card.pile.zone
        if zone is BANK:
            view.turned = card.running
        elif zone is CACHE:
            for act in self.game.cache:
                if act.piece is card:
                    aimed = [f"targets {thing}" for things in act.targets for thing in things]
                    view.marks = [f"{act.you}: {act}", *aimed, *([f"X is {act.x}"] if act.x else [])]
        elif zone.in_play and card.card is not None:
            self._describe_persistent(card.card, view)

    def _describe_persistent(self, card: Card, view: CardView) -> None:
        view.numbers.pop("needs", None)
        view.counters = dict(card.counters)
        view.marks = marks = trait_names(card.traits)
        if card.type == CHARACTER:
            view.turned = card.running
            view.numbers |= {"cost": card.cost, "attack": card.attack, "defense": card.defense, "hits": card.channel}
            figures = {"damage": card.damage, "psychosis": card.psychosis}
            view.counters |= {name: figure for name, figure in figures.items() if figure > 0}
            marks += _character_marks(card)
        elif card.type == GEAR:
            view.host = card.host.label
            marks += [f"tethered to {host}" for host in card.hosts[1:]]
        elif card.type == PROGRAM:
            marks.append(f"{'trojan of' if card.face_down else 'controlled by'} {card.controller}")
        elif card.type == MAINFRAME:
            marks.append(f"level {card.tier} of {len(card.thresholds)}")
        marks += [f"{each.card}: {each.note}" for each in self.game.effects if each.note and card in each.subjects]

    def audit(self) -> Iterable[str]:
        game = self.game
        for player in game.players:
            if player.ready != sum(not piece.running for piece in player.bank.cards):
                yield f"{player} miscounts refreshed RAM"
            if len(player.slots.cards) > SLOT_COUNT:
                yield f"{player} has too many protocols"
            for piece in player.committed.cards:
                if piece.holder is None or not piece.holder.in_play or piece not in piece.holder.ram:
                    yield f"a RAM of {player} is committed to nothing"
        for card in game.persistents:
            if not card.piece.pile.zone.in_play or card.piece.card is not card:
                yield f"{card} is in play and is not"
            if card.type == CHARACTER and card.piece.pile is not card.controller.arena:
                yield f"{card} is in the wrong arena"
            if not all(host.in_play and card in host.gear for host in card.hosts):
                yield f"{card} is attached to nothing"
        if len(game.cache_pile.cards) - len(game.cache) not in (0, 1):
            yield "the cache and its pile differ"


def _character_marks(card: Card) -> Iterator[str]:
    if card.attacking:
        yield f"attacking {card.attacking}"
    if card.blocking and card.blocking.attacking:
        yield f"blocking {card.blocking}"
    if card.spent:
        yield "ability used"
    if len(card.ram) < card.cost:
        yield f"{card.cost - len(card.ram)} RAM short"
    if card.token:
        yield "token"
    if card.abilities != type(card).abilities:
        yield f"has {card.abilities[0].key.replace('-', ' ')}"
