"""Skirmish: a tiny game that uses all of the contract.

Two to four seats, alone or in teams, race to six points. On a turn a seat draws, and then plays one card, springs a
trap that it set face down earlier, or passes. Each rival may answer a card with a Veto. A seat that concedes leaves,
and the rest play on. After time is called, the turn in progress is the last.
"""

from engine.core.decks.deck import Fault, all_cards
from engine.core.errors import Illegal, Unreadable
from engine.core.play.cards import Card, Face, Zone
from engine.core.play.game import Game
from engine.core.play.questions import Withdrawn
from engine.core.play.setup import Seating, Setting, Trial
from engine.core.ruleset import Ruleset

DECK = Zone("deck", "Deck", "nobody", shape="stack", row=2)
HAND = Zone("hand", "Hand", "owner", shape="hand", row=3)
FIELD = Zone("field", "Field", in_play=True)
VAULT = Zone("vault", "Vault", "nobody", in_play=True, row=1)
TRASH = Zone("trash", "Trash", shape="stack", row=2)


class Tactic(Face):
    type = "tactic"

    def resolve(self, game, seat):
        yield from ()


class Captain(Face):
    type = "captain"

    def __init__(self, name):
        self.name, self.summary = name, "Leads the deck, and does nothing."


class Raid(Tactic):
    name, summary, aliases = "Raid", "Score half a d6, rounded up.", ("Rade",)

    def resolve(self, game, seat):
        game.points[seat] += ((yield from game.roll(seat, 6)) + 1) // 2


class Scout(Tactic):
    name, summary = "Scout", "Take one of your top three cards, and bury the rest."

    def resolve(self, game, seat):
        if seen := (yield from game.look(seat, game.deck[seat].top(3))):
            card = yield from game.choose(seat, "Take which?", {("take", card.name): card for card in seen})
            game.move(card, game.hand[seat])
            game.note_searched(seat, card)
            game.say(seat, "takes {}", card)
            yield from game.bury([other for other in seen if other is not card], game.deck[seat])


class Courier(Tactic):
    name, summary, aliases = "Courier: Café Run", "Search your deck for a card, then shuffle.", ("Runner",)

    def resolve(self, game, seat):
        deck = game.deck[seat]
        if names := (yield from game.search(seat, deck)):
            card = game.find(seat, deck, (yield from game.choose(seat, "Find?", {("find", n): n for n in names})))
            game.move(card, game.hand[seat])
            game.note_searched(seat, card)
            yield from game.shuffle(deck)


class Hoard(Tactic):
    name, summary = "Hoard", "Put your top card in your vault unseen, and score 1."

    def resolve(self, game, seat):
        for card in game.deck[seat].top(1):
            game.move(card, game.vault[seat])
        game.points[seat] += 1
        yield from ()


class Spy(Tactic):
    name, summary = "Spy", "See a random card of a rival's hand; on heads it goes on top of their deck."

    def resolve(self, game, seat):
        rival = yield from game.choose(seat, "Whose hand?", {("spy", other): other for other in game.rivals(seat)})
        if game.hand[rival].cards:
            card = yield from game.pick_at_random(game.hand[rival].cards)
            yield from game.look(seat, [card])
            game.say(seat, "sees {}", card)
            if (yield from game.flip(seat)):
                game.move(card, game.deck[rival])


class Veto(Tactic):
    name, summary = "Veto", "On a rival's turn, cancel the card that they play."


class Trap(Tactic):
    type = "trap"

    def __init__(self, name, worth):
        self.name, self.worth, self.summary = name, worth, f"Set face down. Spring it later to score {worth}."

    def numbers(self):
        return {"worth": self.worth}


class Rumour(Tactic):
    name, scripted = "Rumour", False


class Skirmish(Game):
    card_class = Card

    def __init__(self, header, faces):
        super().__init__(header, faces)
        self.deck, self.hand, self.field, self.vault, self.trash = (
            [self.pile(zone, seat) for seat in self.seats] for zone in (DECK, HAND, FIELD, VAULT, TRASH)
        )
        self.points = [0 for _ in self.seats]
        self.playing = list(self.seats)
        self.last_turn = False
        for seat, deck in enumerate(self.decks):
            self.stock(self.deck[seat], seat, deck["main"])
            self.create(faces[next(iter(deck["captain"]))], seat, self.field[seat])

    def play(self):
        for seat in self.seats:
            yield from self.unless_withdrawn(self.open_hand(seat))
        seat = self.header.chooser or 0
        while True:
            if seat in self.playing:
                yield from self.unless_withdrawn(self.take_turn(seat))
                if self.team_points(seat) >= self.options["goal"]:
                    self.end(seat, "points")
                if self.last_turn or self.turn >= 60:
                    self.end(None, "time" if self.last_turn else "exhaustion")
            seat = (seat + 1) % len(self.seats)

    def unless_withdrawn(self, part):
        try:
            yield from part
        except Withdrawn:
            self.say(None, "Play moves on")

    def open_hand(self, seat):
        if seat not in self.playing:
            return
        self.active = seat
        yield from self.draw_cards(seat, 4)
        if (yield from self.confirm(seat, "Keep this hand?", "mulligan", "keep")):
            self.note_mulligan(seat)
            for card in list(self.hand[seat]):
                self.move(card, self.deck[seat])
            yield from self.shuffle(self.deck[seat])
            yield from self.draw_cards(seat, 4)
        self.note_opening(seat, self.hand[seat])

    def draw_cards(self, seat, count):
        for _ in range(min(count, len(self.deck[seat]))):
            yield from self.draw(seat, self.deck[seat], self.hand[seat])

    def take_turn(self, seat):
        self.begin_turn(seat)
        yield from self.draw_cards(seat, 1)
        card = yield from self.choose(seat, "Your move.", self.moves(seat))
        if card is None:
            self.say(seat, "passes")
        elif card.pile is self.field[seat]:
            yield from self.turn_up(card)
            self.say(seat, "springs {}", card)
            self.points[seat] += card.face.worth
        elif card.face.type == "trap":
            self.set_trap(seat, card)
        else:
            self.move(card, self.trash[seat])
            self.note_played(seat, card)
            self.say(seat, "plays {}", card)
            if not (yield from self.vetoed(seat)):
                yield from card.face.resolve(self, seat)

    def moves(self, seat):
        moves = {("pass",): None}
        moves |= {("play", card.name): card for card in self.hand[seat] if card.name != "Veto"}
        return moves | {("spring", self.ref(card)): card for card in self.field[seat] if not card.face_up}

    def set_trap(self, seat, card):
        self.move(card, self.field[seat], face_up=False)
        self.note_played(seat, card)
        self.say(seat, "sets {}", card)

    def vetoed(self, seat):
        for rival in self.rivals(seat):
            # A rival is asked even with no Veto in hand: not asking would tell the table so.
            vetoes = {("play", card.name): card for card in self.hand[rival] if card.name == "Veto"}
            if rival not in self.playing or not self.is_asked(vetoes):
                continue
            try:
                veto = yield from self.choose(rival, "Answer it?", {("allow",): None} | vetoes)
            except Withdrawn:
                if seat not in self.playing:
                    raise
                continue
            if veto:
                self.move(veto, self.trash[rival])
                self.note_played(rival, veto)
                self.say(rival, "answers with {}", veto)
                return True
        return False

    def is_asked(self, vetoes):
        return True

    def rivals(self, seat):
        return [other for other in self.playing if other not in self.team_of(seat)]

    def team_points(self, seat):
        return sum(self.points[member] for member in self.team_of(seat))

    def interrupt(self, kind, seat):
        if seat is None:
            if self.last_turn:
                raise Illegal("Time has already been called.")
            self.last_turn = True
            return
        if seat not in self.playing:
            raise Illegal(f"{self.who(seat)} has already left the game.")
        self.playing.remove(seat)
        if not self.rivals(self.playing[0]):
            self.end(self.playing[0], "concession" if kind == "concede" else "forfeit")
        if seat in (self.active, self.question.seat):
            raise Withdrawn

    def counters(self, seat):
        return {} if seat is None else {"points": self.points[seat]}


def _deck(captain, **main):
    names = {"Courier": Courier.name}
    return {"captain": {captain: 1}, "main": {names.get(n, n): count for n, count in main.items()}, "sideboard": {}}


class SkirmishRules(Ruleset):
    key, title, revision = "skirmish", "Skirmish", 2
    sections = ("captain", "main", "sideboard")
    formats = ("standard",)
    zones = (FIELD, VAULT, DECK, TRASH, HAND)
    settings = (Setting("goal", 6, "Points to win", least=1, most=20), Setting("teams", False, "Two against two"))
    own_cards = "catalogue"
    game_class = Skirmish

    def load_faces(self, cards):
        traps = [Trap("Pit", 1), Trap("Snare", 2), Trap("7th Heaven", 3)]
        if cards is not None:
            names = cards.read_text().split()
            if not names:
                raise Unreadable(f"{cards} names no cards.")
            traps += [Trap(name, 1) for name in names]
        captains = [Captain("Ace: Night's Edge"), Captain("Duke")]
        return [*captains, Raid(), Scout(), Courier(), Hoard(), Spy(), Veto(), Rumour(), *traps]

    def new_game(self, header):
        return self.game_class(header, self.faces)

    def section_for(self, face):
        return "captain" if face.type == "captain" else "main"

    def deck_faults(self, deck, format, options):
        if sum(deck["captain"].values()) != 1:
            yield Fault("a deck has one captain.")
        if (size := sum(deck["main"].values())) < 12:
            yield Fault(f"the main deck has {size} cards, and needs 12.")
        for name in deck["main"].keys() & self.faces.keys():
            if self.section_for(self.faces[name]) != "main":
                yield Fault("a captain cannot be in the main deck.", name)
        for name, count in all_cards(deck).items():
            if count > 3:
                yield Fault(f"{count} copies of '{name}' is more than 3.", name)

    def builtin_decks(self, format=None):
        return {
            "raiders": _deck("Ace: Night's Edge", Raid=3, Scout=2, Hoard=2, Veto=2, Pit=2, Snare=2, Courier=1),
            "spies": _deck("Duke", Spy=3, Courier=2, Hoard=3, Veto=2, Snare=2, Pit=1, **{"7th Heaven": 1}),
        }

    def random_deck(self, rng, format, options, side):
        names = [face.name for face in self.cards() if face.scripted and face.type != "captain"]
        return _deck("Duke", **{name: rng.randint(2, 3) for name in rng.sample(names, 6)})

    def seatings(self, options):
        return [Seating(4, (0, 1, 0, 1))] if options["teams"] else [Seating(2), Seating(3), Seating(4)]

    def score(self, view, option):
        return {"spring": 3, "play": 1 + (option[-1] not in ("Spy", "Scout")), "keep": 1}.get(option[0], 0)

    def trials(self):
        return [Trial(), Trial(options={"teams": True}), Trial(seats=3), Trial(seats=4, random_decks=True)]


RULESET = SkirmishRules
