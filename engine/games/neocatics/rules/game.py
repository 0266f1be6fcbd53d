"""A game as the core drives it and a page draws it."""

from collections.abc import Iterator

from engine.core.play.questions import Decision, Option, Outcome, Play
from engine.core.play.views import CardView
from engine.games.neocatics.rules import ending, statics, turn
from engine.games.neocatics.rules.effects import lasting_mark
from engine.games.neocatics.rules.state import Battler, Board, Piece, Player
from engine.games.neocatics.sets.summary import counted
from engine.games.neocatics.sets.vocabulary import BASE, HYPER


class Game(Board):
    def play(self) -> Play[Outcome]:
        player = yield from turn.set_up(self)
        while True:
            yield from turn.take_turn(self, player)
            player = player.rival

    def interrupt(self, kind: str, seat: int | None) -> None:
        if seat is None:
            ending.end_as_it_stands(self, "time")
        super().interrupt(kind, seat)

    def price_of(self, question: Decision, option: Option) -> str:
        if option[0] == "elevate" and (face := self.faces.get(str(option[1]))):
            return counted(face.numbers().get("Elevate", 0), "charge")
        return "1 charge" if option[0] in ("move", "store") else ""

    def passing_ends_turn(self, question: Decision) -> bool:
        return question.prompt == turn.ACTION_PROMPT

    def describe(self, card: Piece, view: CardView) -> None:
        if not card.pile.zone.in_play:
            return
        player = self.players[card.owner]
        for position, battler in enumerate(player.battlers, 1):
            if card is battler.piece:
                self._describe_battler(battler, view)
                if len(player.battlers) > 1:
                    view.marks.append(f"Position {position} ({len(player.battlers) + 1 - position} to its opponent)")
            elif card is battler.attached.get(card.face.type):
                view.host = self.ref(battler.piece)
                if card.face.type == BASE:
                    view.counters["Uses left"] = battler.uses_left
                elif card.face.type == HYPER:
                    view.counters["Charges"] = battler.hyper_charges
                    view.counters["Needs"] = statics.hyper_cost(self, battler)

    def _describe_battler(self, battler: Battler, view: CardView) -> None:
        if battler.koed:
            view.marks.append("KOed")
            return
        view.turned = battler.moves > 0
        view.numbers["HP"] = statics.max_hp(self, battler)
        view.counters["HP left"] = statics.hp(self, battler)
        if battler.counters:
            view.counters["Counters"] = battler.counters
        view.marks += ["Stunned"] * bool(battler.stunned_until) + ["Infected"] * battler.infected + _marks(battler)

    def counters(self, seat: int | None) -> dict[str, int | str]:
        if seat is None:
            return {"Points to win": int(self.options["points_to_win"]), "Cards": self.set_name}
        player = self.players[seat]
        counters: dict[str, int | str] = {"Points": player.points, "Charges": len(player.pool)}
        counters["Pool size"] = statics.pool_size(self, player)
        if player.has_claws:
            counters["Vengeance Claws"] = "on"
        if player.lasting:
            counters["Effects"] = "; ".join(_marks(player))
        return counters

    def audit(self) -> Iterator[str]:
        for player in self.players:
            if player.battlers and [battler.piece for battler in player.battlers] != player.field.cards:
                yield "the battlers are out of step with the field"
            if player.points != len(player.rival.battlers) - len(player.rival.standing):
                yield "the points do not match the KOs"
            if {card for battler in player.standing for card in battler.attached.values()} != set(player.attached):
                yield "an attached card has no active battler"
            if any(card.known_to(player.rival.seat) or not card.known_to(player.seat) for card in player.pool):
                yield "a pool must be known to its owner alone"
            for battler in player.standing:
                if statics.hp(self, battler) <= 0 or battler.damage < 0:
                    yield f"{battler.piece} is active with {statics.hp(self, battler)} HP"
                if BASE in battler.attached and battler.uses_left < 1:
                    yield f"{battler.piece} has a used-up Base Recode"
                if 0 < battler.stunned_until < self.turn:
                    yield f"{battler.piece} is still Stunned"
                if any(last < self.turn for by_turn in battler.lasting.values() for last, _ in by_turn):
                    yield f"{battler.piece} has an effect that should have ended"
        if len(self.task) > 1:
            yield "there are two Background Tasks"
        kept = self.in_force
        statics.gather(self)
        if kept != self.in_force:
            yield "the statics in force are stale"


def _marks(holder: Battler | Player) -> list[str]:
    return [
        lasting_mark(word, amount, last_turn)
        for word, by_turn in holder.lasting.items()
        for (last_turn, _), amount in by_turn.items()
    ]
