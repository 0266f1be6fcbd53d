"""The state of a game: its cards, players and actions, which all refer to one another."""

from __future__ import annotations

import builtins
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Unpack

from engine.core.play import cards as core_cards
from engine.core.play import effects as core_effects
from engine.core.play import game as core_game
from engine.core.play.cards import Zone
from engine.core.play.choices import Chooser, Marks, Menu
from engine.core.play.effects import Listeners, hook
from engine.core.play.questions import PASS, Option, Play, T, Withdrawn
from engine.games.neuroscape.rules.model.abilities import PLAIN, Ability
from engine.games.neuroscape.rules.model.printed import Printed, Printing, Reminder
from engine.games.neuroscape.rules.model.traits import ARM, CHANNELS, CHARACTER, MAINFRAME, SCRIPT
from engine.games.neuroscape.rules.model.zones import BANK, BIN, CACHE, ENVIRONMENTS, PLAYER_ZONES

STARTING_HEALTH = 20
SLOT_COUNT = 3
_ACCEPT: Option = ("accept",)
_PUBLIC_VERBS = ("target", "roll-for")


class Source(core_effects.Source):
    """Text in force: a card in play, or an effect that lasts. The rules call only the hooks that it overrides."""

    game: Game
    controller: Player
    card: Card
    """The card that the text is from."""
    subjects: Sequence[Card] = ()
    tier = 0
    """How many of a mainframe's synergy effects are on."""
    echoes = 0
    """How many more times its abilities trigger."""

    # Passive abilities, in the order in which they apply.

    @hook
    def stolen(self) -> Sequence[Card]:
        """The characters that it gives its controller."""
        return ()

    @hook
    def set_values(self) -> None:
        pass

    @hook
    def share_values(self) -> None:
        pass

    @hook
    def double_values(self) -> None:
        pass

    @hook
    def modify(self) -> None:
        """Add to attack, defense, cost or psychosis, and grant traits and perks."""

    @hook
    def overrule(self) -> None:
        """Have the last word on what others have granted."""

    # Replacement and prevention.

    @hook
    def shields(self, hit: Hit) -> bool:
        """Whether it would prevent some of this damage. If so, and it is chosen, `absorb` is called."""
        return False

    def absorb(self, hit: Hit) -> Play[None] | None:
        hit.amount = 0
        return None

    @hook
    def save(self) -> Play[None]:
        """What happens in place of its controller's defeat."""
        yield from ()

    # Playing cards.

    @hook
    def set_price(self, player: Player, printed: type[Card]) -> int | None:
        return None

    @hook
    def change_price(self, player: Player, printed: type[Card]) -> int:
        return 0

    @hook
    def offers(self) -> Iterable[tuple[Piece, int]]:
        """Scripts that its controller may play from the recycle bin, each with the factor on its cost."""
        return ()


class Card(Printed, Source):
    """A class is a printed card; an instance is one copy, from being played until it leaves play.

    On an instance `cost`, `attack`, `defense` and `channel` are current, or the last known once it has left.
    """

    in_play = running = spent = face_down = False
    traits = psychosis = damage = 0
    hurt = False
    """It has taken damage this turn."""
    last_hit_by: Player | None = None
    destroyed = False
    destroyer: Player | None = None
    cut_loose = False
    """The rules will remove it: a tether whose character changed sides, or an environment that was replaced."""
    gear: tuple[Card, ...] = ()
    hosts: tuple[Card, ...] = ()
    slot: Player
    """Whose mainframe a protocol is attached to."""
    attacking: Player | None = None
    blocking: Card | None = None

    def __init__(self, controller: Player, piece: Piece) -> None:
        self.game = controller.game
        self.card = piece.card = self
        self.piece = piece
        self.label = piece.name
        self.controller = self.keeper = controller
        """`keeper` controls it whenever no effect says otherwise."""
        self.base_cost, self.base_attack, self.base_defense = self.cost, self.attack, self.defense
        self.base_channel = self.channel
        self.counters = dict(self.enters_with)
        self.ram: list[Piece] = []
        self.played_on = self.game.board.turn

    def __str__(self) -> str:
        return "a face-down trojan" if self.face_down else self.label

    @property
    def words(self) -> tuple[str, ...]:
        return (self.game.board.place(self.piece) if self.face_down else self.label,)

    @property
    def owner(self) -> Player:
        return self.game.players[self.piece.owner]

    @property
    def host(self) -> Card:
        return self.hosts[0]

    def fits(self, gear: Printed | builtins.type[Printed]) -> bool:
        """Whether this character has a free port for the gear."""
        taken = sum(other.port == gear.port for other in self.gear)
        return self.ports[gear.port] >= gear.level and taken < (2 if gear.port == ARM else 1)

    def carries(self, kind: str) -> int:
        """How much of its gear is of this subtype or faction."""
        return sum(kind in gear.kinds for gear in self.gear)

    def chain(self) -> list[Card]:
        """This character and all those that tethers join it to."""
        linked = [self]
        for character in linked:
            for gear in character.gear:
                linked += [host for host in gear.hosts if host not in linked]
        return linked

    def count(self, kind: str) -> int:
        return self.counters.get(kind, 0)

    def boost(self, attack: int = 0, defense: int = 0, traits: int = 0, psychosis: int = 0) -> None:
        """For passive abilities only: it holds until the values are next worked out."""
        self.attack += attack
        self.defense += defense
        self.traits |= traits
        self.psychosis += psychosis

    def refresh(self, *, reboot: bool = False) -> None:
        self.running = False
        self.spent = self.spent and not reboot
        self.game.say(None, "{} is refreshed{}", self, " and rebooted" if reboot else "")

    def attack_against(self, victim: Card, amount: int) -> int:
        """The damage that its attack really deals to this character."""
        return amount

    def escape(self) -> Play[bool]:
        """It would be destroyed. True if something else happens instead."""
        yield from ()
        return False


class Piece(core_cards.Card):
    """`card` is what it was when last played or put into play. `running` and `holder` are for RAM."""

    __slots__ = ("card", "holder", "running")

    face: Printing[Card]

    def __init__(self, owner: int) -> None:
        super().__init__(owner)
        self.card: Card | None = None
        self.holder: Card | None = None
        self.running = False

    @property
    def ref(self) -> str:
        """Its word in options while it is out of play. `Game.claims_on` tells copies apart."""
        if self.holder is not None:
            return f"ram:{self.holder.label}"
        if self.pile.zone is BANK:
            return f"ram:{self.owner}:{'running' if self.running else 'refreshed'}"
        return self.name

    @property
    def words(self) -> tuple[str, ...]:
        return (self.ref,)

    def __str__(self) -> str:
        if self.holder is not None:
            return f"a RAM under {self.holder}"
        if self.pile.zone is BANK:
            return f"a {'running' if self.running else 'refreshed'} RAM of Player {self.owner + 1}"
        return self.name


class Player(Chooser):
    mainframe: Card
    withdrawn = Withdrawn
    """Catch it by this name. Python may close an unfinished game as it exits, after it has cleared the modules."""

    def __init__(self, game: Game, seat: int, health: dict[str, int]) -> None:
        self.game = game
        self.seat = seat
        self.words = (f"player:{seat}",)
        self.health = health
        """Teammates share the one dictionary."""
        piles = [game.board.pile(zone, seat) for zone in PLAYER_ZONES]
        self.arena, self.attached, self.core, self.slots, self.bank, self.hand = piles[:6]
        self.deck, self.ram_deck, self.committed, self.bin, self.purged = piles[6:]
        self.ready = 0
        """How much RAM in the bank is refreshed."""
        self.free_plays = 0
        self.opponents: list[Player] = []
        self.gone = False
        """Out of the game, though their cards stay until the state is next checked."""

        # Worked out by `passives.restate`.
        self.characters: list[Card] = []
        self.trojans: list[Card] = []
        self.synergies: dict[str, int] = {}
        self.persistents = 0
        self.perks = 0
        self.extra_draws = 0

    def __str__(self) -> str:
        return self.game.board.who(self.seat)

    def synergy(self, faction: str) -> int:
        return self.synergies.get(faction, 0)

    def crew(self, faction: str) -> list[Card]:
        """The player's characters of one faction."""
        return [card for card in self.characters if faction in card.factions]

    def opposition(self) -> list[Card]:
        """The characters of all the player's opponents."""
        return [card for opponent in self.opponents for card in opponent.characters]

    def controls(self, name: str) -> bool:
        return any(card.name == name and card.controller is self for card in self.game.persistents)

    def clashes(self, card: Card | type[Card]) -> bool:
        """Whether it would be a second copy of an iconic."""
        return card.iconic and any(
            other.name == card.name and other.iconic and other.controller is self and other is not card
            for other in self.game.persistents
        )

    def protocols(self) -> list[Card]:
        """What is attached to this player's mainframe, whoever controls it."""
        return [piece.card for piece in self.slots.cards if piece.card]

    def has_free_slot(self) -> bool:
        return len(self.slots.cards) < SLOT_COUNT

    def binned(self, kind: str) -> int:
        return sum(kind in piece.face.printed.kinds for piece in self.bin.cards)

    def gain(self, amount: int, *channels: str) -> None:
        self._adjust("gains", amount, 1, channels)

    def lose(self, amount: int, *channels: str) -> None:
        """Health that is lost or paid is not damage."""
        self._adjust("loses", amount, -1, channels)

    def _adjust(self, verb: str, amount: int, sign: int, channels: tuple[str, ...]) -> None:
        if amount > 0:
            for channel in channels:
                self.health[channel] += sign * amount
            self.game.unchecked = True
            self.game.say(self.seat, "{} {} {} health", verb, amount, " and ".join(channels))

    def menu(self, verb: str, things: Iterable[T]) -> Menu[T]:
        """Of copies that are alike, the bare words mean the last."""
        return dict(reversed(super().menu(verb, reversed(list(things))).items()))

    def tell_apart(self, thing: object) -> str | None:
        if isinstance(thing, Piece):
            return self.game.claims_on(thing)
        return thing.cause() if isinstance(thing, Trigger | Shield) else None

    def ask(
        self, prompt: str, menu: Mapping[Option, T], *, pointless: Collection[Option] = (), **marks: Unpack[Marks]
    ) -> Play[T]:
        """A player who has left the game passes, or takes the first option, so that an effect under way can finish."""
        if len(menu) == 1 and next(iter(menu))[0] in _PUBLIC_VERBS:
            marks["routine"] = True
        while not self.gone:
            try:
                return (yield from super().ask(prompt, menu, pointless=pointless, **marks))
            except self.withdrawn:
                continue
        return menu[PASS if PASS in menu else next(iter(menu))]

    def accepts(self, prompt: str) -> Play[bool]:
        return self.may(_ACCEPT, prompt)


@dataclass(slots=True)
class Event:
    player: Player
    card: Card
    cards: Sequence[Card] = ()
    amount: int = 0
    channel: str = ""


@dataclass(slots=True)
class Hit:
    source: Card
    dealer: Player
    victim: Card | Player
    amount: int
    channel: str
    is_attack: bool = False


class Shield(NamedTuple):
    """Text that would prevent some of a hit."""

    source: Source

    def cause(self) -> str:
        return self.source.controller.words[0]


@dataclass(slots=True)
class Trigger:
    """An ability that has triggered, with what held at that moment."""

    you: Player
    card: Card
    ability: Ability
    event: Event
    subjects: Sequence[Card]
    tier: int

    def cause(self) -> str:
        """What tells it from another trigger of the same ability."""
        event = self.event
        words = [str(card) for card in (event.card, *event.cards, *self.subjects) if card is not self.card]
        if event.player is not event.card.controller:
            words += event.player.words
        if event.amount:
            words.append(f"{event.amount} {event.channel or 'damage'}")
        if self.card.kind == SCRIPT:
            words.append(f"for {self.you.words[0]}")
        if self.tier > 1:
            words.append(f"level {self.tier}")
        return ", ".join(words)


class Action:
    """From being announced until it resolves.

    `source` is the card that acts: for an ability from gear, the character that carries it.
    """

    game: Game
    you: Player
    source: Card
    event: Event
    """What set a trigger off."""
    piece: Piece
    """What shows on the cache: the card itself, or a reminder."""
    targets: list[list[Any]] = []
    subjects: Sequence[Card] = ()
    """What an additional cost used, or what a delayed trigger is about."""
    paid: Sequence[Piece] = ()
    x = 0
    tier = 0
    """Of the mainframe, when it triggered."""
    is_card = False
    purges = False
    """The script is purged as it resolves."""

    def __init__(self, you: Player, source: Card, ability: Ability) -> None:
        self.game = you.game
        self.you = you
        self.source = source
        self.ability = ability

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        key = self.ability.key
        return str(self.source) if key == PLAIN else f"{self.source} ({key.replace('-', ' ')})"

    @property
    def words(self) -> tuple[str, ...]:
        return self.game.board.place(self.piece), self.title

    def put_on_cache(self) -> None:
        game = self.game
        if not self.is_card:
            kind = "ability" if self.ability.activated else "copy"
            face = Reminder(self.source.name, kind, self.source.piece.face.summary)
            self.piece = game.board.create(face, self.you.seat, game.cache_pile)
        game.cache.append(self)

    def leave_cache(self, zone: Zone = BIN) -> None:
        game = self.game
        if self in game.cache:
            game.cache.remove(self)
        if self.is_card:
            game.put_away(self.piece, zone)
            self.source.face_down = self.source.face_down and not self.piece.face_up
        else:
            game.board.destroy(self.piece)


class Game:
    living: list[Player]

    def __init__(self, board: core_game.Game[Piece]) -> None:
        self.board = board
        self.say = board.say
        self.free_gear = bool(board.options["free_gear"])
        self.cache_pile = board.pile(CACHE, None)
        self.sky = board.pile(ENVIRONMENTS, None)
        totals = {board.team_of(seat): dict.fromkeys(CHANNELS, STARTING_HEALTH) for seat in board.seats}
        self.players = [Player(self, seat, totals[board.team_of(seat)]) for seat in board.seats]
        for player in self.players:
            player.opponents = [other for other in self.players if other.health is not player.health]
        self.order = list(self.players)
        """Turn order, with those who are out."""
        self.living = list(self.players)
        self.active = self.players[0]
        self.extra_turns: list[Player] = []

        self.persistents: list[Card] = []
        """Characters, gear and programs in play, oldest first."""
        self.characters: list[Card] = []
        self.listeners: Listeners[Source] = Listeners()
        """The text in force, by the moment or hook that it cares about."""
        self.effects = self.listeners.effects
        self.laws = 0
        self.borrowing = self.peeking = False

        self.cache: list[Action] = []
        self.pending: list[Trigger] = []
        """Abilities that have triggered and are not yet in order."""
        self.played: list[Card] = []
        """This turn's cards."""
        self.unchecked = False
        """Something has changed since the state was last checked."""

    def environments(self) -> list[Card]:
        return [piece.card for piece in self.sky.cards if piece.card]

    def crew(self, faction: str) -> list[Card]:
        return [card for card in self.characters if faction in card.factions]

    def outsiders(self, faction: str) -> list[Card]:
        return [card for card in self.characters if faction not in card.factions]

    def after(self, player: Player) -> list[Player]:
        """Everyone still in the game, in turn order, ending with this player."""
        place = self.order.index(player) + 1
        return [other for other in self.order[place:] + self.order[:place] if not other.gone]

    def put_away(self, piece: Piece, zone: Zone) -> None:
        """Into one of its owner's zones. A face-down card stays secret if that zone is hidden."""
        owner = self.players[piece.owner]
        piles = owner.bin, owner.hand, owner.purged, owner.deck
        self.board.move(piece, next(pile for pile in piles if pile.zone is zone))

    def claims_on(self, piece: Piece) -> str | None:
        """What makes a RAM, or a card in a recycle bin, differ from its copies. All of it is public."""
        claims = []
        for place, action in enumerate(self.cache, 1):
            if any(piece in things for things in action.targets):
                claims.append(f"targeted by cache:{place}")
            if piece in action.paid and action.source.type == CHARACTER:
                claims.append(f"paid for cache:{place}")
        if piece.holder is not None and piece.owner != piece.holder.controller.seat:
            claims.append(f"owned by player:{piece.owner}")
        if any(piece is offered for effect in self.effects for offered, _ in effect.offers()):
            claims.append("playable")
        return ", ".join(claims) or None

    def happen(self, moment: str, event: Event) -> None:
        for source in self.listeners[moment]:
            if source.tier or source.card.type != MAINFRAME:
                for ability in source.texts[moment]:
                    if ability.condition(source, event):
                        for _ in range(1 + source.echoes):
                            self.trigger(source, ability, event)

    def trigger(self, source: Source, ability: Ability, event: Event) -> None:
        you = self.active if ability.for_active_player else source.controller
        self.pending.append(Trigger(you, source.card, ability, event, source.subjects, source.tier))
