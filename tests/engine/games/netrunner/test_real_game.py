"""A game that two people played on jinteki.net, played again here move by move.

Its log names no draws, so the decks' order is one that fits all that the players did and showed.
"""

import re

import engine
from tests.engine.games.netrunner.scene import Scene
from tests.reference import SHARED, needs_shared

RD = """Hedge Fund, Diviner, Palisade, Government Subsidy, Manegarm Skunkworks, Superconducting Hub, Palisade, Brân 1.0,
Urtica Cipher, Hedge Fund, Offworld Office, Seamless Launch, Nico Campaign, Regolith Mining License, Tithe, Brân 1.0,
Palisade, Whitespace, Tithe, Diviner, Hedge Fund, Karunā, Government Subsidy, Send a Message, Urtica Cipher,
Regolith Mining License, Superconducting Hub"""
STACK = """Jailbreak, Sure Gamble, Smartware Distributor, Carmen, Sure Gamble, Jailbreak, VRcation, Telework Contract,
VRcation, Tread Lightly, Verbal Plasticity, Unity, Pennyshaver, Sure Gamble, Overclock, Mayfly, Cleaver,
Smartware Distributor, Creative Commission, Tread Lightly, Carmen"""
HQ_ACCESSES = "Whitespace, Whitespace, Tithe, Whitespace, Hedge Fund, Tithe, Urtica Cipher"
UNITY = "boost:Unity, break"
MAYFLY = "rez:Palisade, boost:Mayfly:3, break"
MOVES = f"""keep, keep,
play:Hedge Fund, install:Diviner:HQ, install:Palisade:new remote,
play:Jailbreak, run:R&D, play:Sure Gamble, install:Smartware Distributor, use:Smartware Distributor,
install:Manegarm Skunkworks:Server 1, credit, play:Government Subsidy,
run:R&D, install:Carmen, play:Sure Gamble, draw,
install:Superconducting Hub:Server 1, install:Palisade:Server 1, credit,
play:Jailbreak, run:R&D, trash:Urtica Cipher, run:R&D, use:Smartware Distributor, play:VRcation,
advance, advance, advance, score, use:Superconducting Hub,
run:R&D, install:Telework Contract, use:Telework Contract, play:VRcation,
discard:Tread Lightly, discard:Verbal Plasticity,
install:Brân 1.0:R&D, install:Offworld Office:Server 1, play:Hedge Fund,
install:Unity, install:Pennyshaver, use:Telework Contract, play:Sure Gamble,
play:Seamless Launch, place:Offworld Office, advance, advance, score,
play:Overclock, run:Server 1, rez:Palisade, install:Mayfly, use:Telework Contract,
run:Server 1, boost:Mayfly:3, break, {MAYFLY}, continue, rez:Manegarm Skunkworks, mode:pay 5 credits,
draw, install:Nico Campaign:new remote, install:Regolith Mining License:Server 1,
draw, draw, draw, run:Server 2, trash:Nico Campaign,
install:Tithe:R&D, rez:Regolith Mining License, use, use,
use:Pennyshaver, install:Cleaver, install:Smartware Distributor, use:Smartware Distributor#2,
use, use, use,
draw, credit, credit, play:Creative Commission,
install:Brân 1.0:R&D, install:Palisade:Server 1, credit,
run:HQ, rez:Diviner, {UNITY}, run:HQ, {UNITY}, run:HQ, {UNITY}, draw,
draw, draw, install:Diviner:HQ,
use:Pennyshaver, run:HQ, rez:Diviner, {UNITY}, {UNITY}, run:HQ, {UNITY}, {UNITY}, credit,
play:Hedge Fund, install:Karunā:Server 1, credit,
use:Pennyshaver, credit, credit, credit,
draw, install:Send a Message:Server 1, play:Government Subsidy,
run:HQ, {UNITY}, {UNITY}, credit, run:HQ, {UNITY}, {UNITY}, credit,
advance, advance, install:Regolith Mining License:new remote,
run:Server 3, credit, credit, credit,
advance, advance, advance, score"""


def listed(text):
    return re.split(r",\s", text)


class Rerun(Scene):
    def __init__(self):
        rules = engine.ruleset("netrunner")
        decks = [rules.builtin_decks()[f"gateway-beginner-{side}"] for side in rules.sides]
        self.table = engine.Table(rules, engine.new_header(rules, decks))
        self.game, self.rng = self.table.game.game, self
        self.decks, self.accessed = [listed(RD), listed(STACK)], listed(HQ_ACCESSES)
        self.turn_starts = []
        self.table.settle_chances(self)

    def choice(self, outcomes):
        chance = self.table.question
        if chance.kind == "random":
            return self.accessed.pop(0)
        return outcomes[0] if len(outcomes) == 1 else self.decks[chance.seat].pop(0)

    def watch_turns(self):
        begin_turn = self.table.game.begin_turn

        def noting(seat):
            player = self.game.players[seat]
            self.turn_starts.append((player.credits, len(player.hand)))
            begin_turn(seat)

        self.table.game.begin_turn = noting

    def make(self, *words):
        if words[:2] == ("boost", "Unity"):
            # The last encounter's window is still open, and would take the boost.
            while not (self.game.encounter and self.game.encounter.unbroken):
                assert self.idle()
        self.do(*words)


@needs_shared
def test_a_real_game_replays_with_the_same_credits_hands_and_winner():
    log = (SHARED / "games/netrunner/logs/gateway_game3_timestamped.txt").read_text(encoding="utf-8")
    stated = [tuple(map(int, found)) for found in re.findall(r"started \w+ turn \d+ with (\d+) +and (\d+) card", log)]
    table = Rerun()
    table.watch_turns()
    for move in listed(MOVES):
        table.make(*(int(word) if word.isdecimal() else word for word in move.split(":")))
    assert (len(stated), table.turn_starts) == (29, stated)
    assert (table.outcome, table.game.corp.points) == (("corp", "agenda points"), 6)
    assert engine.verify(table.table.log()).verdict is engine.Verdict.VERIFIED
