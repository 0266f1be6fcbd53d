"""The state of a game, and in one list every verb that a card may use."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING

from engine.games.netrunner.rules import credits, deck, effects, harm, moves, questions, rig, servers
from engine.games.netrunner.rules.card import Card
from engine.games.netrunner.rules.player import Corp, Player, Runner
from engine.games.netrunner.rules.runs import breach
from engine.games.netrunner.rules.runs import encounter as encounters
from engine.games.netrunner.rules.runs import run as runs
from engine.games.netrunner.rules.timing import reactions, windows
from engine.games.netrunner.rules.timing.events import SUCCESSFUL_RUN
from engine.games.netrunner.rules.zones import PLAY_AREA, Piece, place

if TYPE_CHECKING:
    from engine.core.play.cards import Pile
    from engine.games.netrunner.rules.board import Board
    from engine.games.netrunner.rules.effects import Effect, Source
    from engine.games.netrunner.rules.timing.events import Happening


class Game:
    def __init__(self, board: Board, scripts: Mapping[str, type[Card]], corp_seat: int, points_to_win: int) -> None:
        self.board = board
        self.scripts = scripts
        self.points_to_win = points_to_win
        self.corp, self.runner = Corp(board, corp_seat), Runner(board, 1 - corp_seat)
        self.corp.rival, self.runner.rival = self.runner, self.corp
        self.players = (self.runner, self.corp) if corp_seat else (self.corp, self.runner)
        """By seat."""
        self.active: Player = self.corp
        self.turn = 0
        self.last_turn: int | None = None
        """Set when time is called."""
        self.listeners: defaultdict[str, tuple[Source, ...]] = defaultdict(tuple)
        """The text in force, by the happening, the window or the static ability that it has to do with."""
        self.effects: list[Effect] = []
        self.history: list[Happening] = []
        self.previous_turn: list[Happening] = []
        self.disturbed = False
        """Whether cards have come or gone in play since the last checkpoint."""
        self.checking = False
        self.run: runs.Run | None = None
        self.encounter: encounters.Encounter | None = None
        self.accessed: Card | None = None
        self.threat: windows.Threat | None = None
        self.tracing = ""

    @property
    def current_run(self) -> runs.Run:
        assert self.run is not None
        return self.run

    @property
    def imminent(self) -> windows.Threat:
        assert self.threat is not None
        return self.threat

    @property
    def narrating(self) -> bool:
        return self.board.narration is not None

    def embody(self, piece: Piece) -> Card:
        """The game object of a piece that chance has just settled, or that leaves a deck."""
        return self.scripts[piece.name](self.players[piece.owner], piece)

    def specimen(self, player: Player, name: str) -> Card:
        """A card of that name that is nowhere, to ask what a search may find."""
        return self.scripts[name](player, Piece(player.seat))

    def made_successful_run(self, *names: str) -> bool:
        """This turn, on any server or on one of these."""
        return any(not names or success.at(*names) for success in self.happened(SUCCESSFUL_RUN))

    def happened_last_turn(self, kind: str) -> bool:
        return any(happening.kind == kind for happening in self.previous_turn)

    def title_of(self, pile: Pile[Piece]) -> str:
        if pile.zone is PLAY_AREA:
            return "the play area"
        return pile.title if pile.owner == self.corp.seat else f"the {pile.title.lower()}"

    def points_of(self, player: Player) -> str:
        return credits.counted(player.points, "agenda point")

    def say(self, player: Player | None, template: str, *parts: object) -> None:
        """Narrate. A facedown card in play is told with its place, and named only to those who know it."""
        if self.board.narration is None:
            return
        words = template.split("{}")
        for index, part in enumerate(parts[: len(words) - 1], 1):
            if isinstance(part, Card) and part.installed and not part.piece.face_up:
                words[index] = f" ({place(part.piece)}){words[index]}"
        self.board.say(player.seat if player else None, "{}".join(words), *map(_told, parts))

    ask = questions.ask
    offer = questions.offer
    choose = questions.choose
    choose_several = questions.choose_several
    choose_number = questions.choose_number
    choose_mode = questions.choose_mode
    may = questions.may

    gain = credits.gain
    lose = credits.lose
    credit_pool = credits.credit_pool
    funds = credits.funds
    can_pay = credits.can_pay
    pay = credits.pay
    may_pay = credits.may_pay
    gain_clicks = credits.gain_clicks
    lose_click = credits.lose_click
    place = credits.place
    take_credits = credits.take_credits

    draw = deck.draw
    shuffle = deck.shuffle
    shuffle_in = deck.shuffle_in
    recycle = deck.recycle
    look_at_top = deck.look_at_top
    arrange = deck.arrange
    mill = deck.mill
    search = deck.search
    fetch = deck.fetch

    move = moves.move
    scrap = moves.scrap
    trash = moves.trash
    trash_one = moves.trash_one
    trash_from_hand = moves.trash_from_hand
    add_to_hand = moves.add_to_hand
    remove_from_game = moves.remove_from_game
    forfeit = moves.forfeit
    forfeit_one = moves.forfeit_one
    swap_ice = moves.swap_ice

    placements = servers.placements
    install_in_server = servers.install
    may_install_in_server = servers.may_install_in_server
    rez_cost = servers.rez_cost
    can_rez = servers.can_rez
    rez = servers.rez
    may_rez_ice_for_free = servers.may_rez_ice_for_free
    derez = servers.derez
    place_advancements = servers.place_advancements
    requirement = servers.requirement
    can_score = servers.can_score
    score = servers.score

    first_install_among = rig.first_install_among
    can_afford = rig.can_afford
    install_in_rig = rig.install
    install_one = rig.install_one

    run_on = runs.run_on
    end_run = runs.end_run
    may_jack_out = runs.may_jack_out
    send_to_outermost = runs.send_to_outermost
    access_more = runs.access_more
    encountering = encounters.encountering
    bypass = encounters.bypass
    weaken_encountered = encounters.weaken_encountered
    can_trash_accessed = breach.can_trash_accessed
    trash_accessed = breach.trash_accessed

    damage = harm.damage
    give_tags = harm.give_tags
    remove_tags = harm.remove_tags
    take_bad_publicity = harm.take_bad_publicity
    trace = harm.trace
    expose_one = harm.expose_one

    start = effects.start
    stop = effects.stop
    strength = effects.strength
    change_strength = effects.change_strength
    subtypes = effects.subtypes
    happened = reactions.happened
    announce = reactions.announce
    checkpoint = reactions.checkpoint
    window = windows.window
    interrupt = windows.interrupt
    prevent = windows.prevent


def _told(part: object) -> object:
    if isinstance(part, list):
        return [_told(each) for each in part]
    if isinstance(part, Card):
        # One that has left play may by now be shuffled away, but all saw what it was.
        return part.piece if part.here else part.name
    return part
