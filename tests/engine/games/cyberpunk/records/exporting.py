"""Bots' games written out as the simulator would, to try the reader on cards and endings that the sample lacks."""

import json
import re
from random import Random

import engine
from engine.core.play.bots import bot_named, deal
from engine.core.play.setup import Trial
from engine.games.cyberpunk.records.options import Pieces

RULES = engine.ruleset("cyberpunk")
SEATS = ("player1", "player2")
REASONS = {"gigs": "reached 7 Gig dice", "overtime": "Overtime", "deck-out": "deck", "concession": "conceded the match"}
# From our narration to the simulator's sentences.
SENTENCES = [
    (r"plays (.+) for free", r"played \1 by spending for free."),
    (r"plays (.+)", r"played \1 by spending 1 Eddie."),
    (r"sells the top card.*", "sold the top card of their deck into Eddies."),
    (r"sells (.+)", r"sold \1 into Eddies."),
    (r"attacks the Gig area with (.+)", r"declared a Gig attack with \1."),
    (r"attacks (.+?#\d+) with (.+)", r"declared \2 against \1."),
    (r"draws (.+)", r"drew \1."),
    (r"adds (.+) to their hand", r"added \1 to hand."),
    (r"trashes (.+)", r"trashed \1 from the top of their deck."),
    (r"discards (.+)", r"discarded \1."),
    (r"puts under the deck: (.+)", r"put \1 on the bottom of the deck."),
]


class Export:
    """One game, as each of its players would save it."""

    def __init__(self, seed, bot="greedy", concede_at=None):
        rng = Random(seed)
        self.table = table = engine.Table(RULES, deal(RULES, Trial(None, None, random_decks=True), rng, (), seed % 2))
        self.decks = [seat.deck for seat in table.header.seats]
        self.seed, self.locked, self.told = seed, set(), 0
        self.first = [self._state(viewer) for viewer in (0, 1)]
        self.frames = [[], []]
        aims = []
        while table.outcome is None:
            question = table.question
            if concede_at is not None and len(self.frames[0]) >= concede_at and not aims:
                table.interrupt("concede", question.seat)
            else:
                option = bot_named(bot)(table, question, rng)
                if option in {("keep",), ("mulligan",)}:
                    self.locked.add(question.seat)
                aims.append(f"Somebody chose {' '.join(map(str, option[1:]))}.")
                table.answer(question.seat, option)
                table.settle_chances(rng)
            # The simulator pays, and places a Gear, in the same action as the play.
            if table.outcome or not any(option[0] == "pay" for option in table.question.options):
                held = [piece for player in table.game.game.players for piece in player.piles["resolving"]]
                if table.outcome or all(piece.face.type == "program" for piece in held):
                    self._add_frame(aims)
                    aims = []

    def _add_frame(self, aims):
        remarks, self.told = self.table.narration[self.told :], len(self.table.narration)
        for viewer, frames in enumerate(self.frames):
            messages = [re.sub(r"#\d+", "", said) for said in (*aims, *self._messages(remarks, viewer))]
            state = self._state(viewer)
            history = {"op": "splice", "path": ["history"], "index": 0, "deleteCount": 0}
            patch = [{"op": "set", "path": [key], "value": state[key]} for key in ("game", "players")]
            patch.append(history | {"values": [{"message": said} for said in reversed(messages)]})
            frames.append({"seq": len(frames) + 1, "patch": patch})

    def _messages(self, remarks, viewer):
        for remark in remarks:
            who, rest = re.fullmatch(r"(Player \d )?(.*?)\.?", remark.told_to(viewer)).groups()
            for ours, theirs in SENTENCES:
                if found := re.fullmatch(ours, rest):
                    yield who + found.expand(theirs)
                    break

    def _state(self, viewer):
        board, outcome = self.table.game, self.table.outcome
        game = {
            "stage": "game_over" if outcome else "player_turn" if board.turn else "opening_hand_selection",
            "turnNumber": board.turn,
            "activePlayerId": SEATS[board.active] if board.turn else None,
            "firstPlayerId": None if board.first is None else SEATS[board.first],
            "turnOrderChooserPlayerId": SEATS[self.seed % 2],
            "winnerId": SEATS[outcome.winner] if outcome else None,
        }
        return {"game": game, "players": {SEATS[seat]: self._side(seat, viewer) for seat in (0, 1)}, "history": []}

    def _side(self, seat, viewer):
        board = self.table.game
        player = board.game.players[seat]

        legends = Pieces.legends_of(board, seat)

        def card(piece, zone, place=0):
            shown = piece.face_up or (zone == "hand" and seat == viewer)
            # A shuffle gives the engine's pieces other names.
            own = f"{board.pieces.index(piece)} {piece.name * (piece not in legends)}"
            id = own if shown or seat == viewer else f"{SEATS[seat]}:{zone}:hidden:{place}"
            spent = (
                place >= player.ready_eddies if zone == "eddies" else zone in ("field", "legends") and piece.card.spent
            )
            found = {"id": id, "faceDown": not shown, "exhausted": spent}
            if shown:
                worn = piece.card.gear if zone in ("field", "legends") else []
                found |= {"name": piece.name, "type": piece.face.type.title()}
                found["attachments"] = [card(gear.piece, "gear") for gear in worn]
            if zone == "field":
                found["power"] = board.game.power(piece.card)
            return found

        side = {
            zone: [card(piece, zone, place) for place, piece in enumerate(player.piles[zone])]
            for zone in ("hand", "field", "legends", "eddies", "trash")
        }
        side["trash"] += [card(piece, "trash") for piece in player.piles["resolving"]]
        dice = [{"originalOwnerId": SEATS[gig.owner], "sides": gig.sides, "value": gig.value} for gig in player.gigs]
        return side | {
            "deck": [],
            "gigDice": dice,
            "handCount": len(side["hand"]),
            "deckCount": len(player.deck),
            "hasMulliganed": bool(self.table.facts()[seat].mulligans),
            "openingHandLocked": seat in self.locked,
        }

    def saved_by(self, viewer):
        outcome = self.table.outcome
        match = {
            "matchId": f"match-{self.seed}",
            "players": [{"playerId": seat, "label": f"Player {number}"} for number, seat in enumerate(SEATS, 1)],
            "result": {"winnerId": SEATS[outcome.winner], "reason": REASONS[outcome.reason]},
        }
        timeline = {"initialSnapshot": self.first[viewer], "frames": self.frames[viewer]}
        replay = {"format": "cyberpunk-tcg-replay", "schemaVersion": 2, "match": match, "timeline": timeline}
        return json.dumps(replay).encode()
