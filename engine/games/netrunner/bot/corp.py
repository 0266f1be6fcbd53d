"""The greedy Corp: ice on HQ and R&D, money, and then one agenda at a time behind ice."""

from engine.core.play.views import CardView
from engine.games.netrunner.bot.sight import NEVER, Sight, figure, script, stops
from engine.games.netrunner.bot.traits import traits
from engine.games.netrunner.cards import CARDS
from engine.games.netrunner.rules.model.events import ACCESS, CORP_TURN_BEGINS, REZ
from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.model.text import ACTION, ADVANCEMENT
from engine.games.netrunner.rules.printed import AGENDA, ASSET, ICE, OPERATION, UPGRADE
from engine.games.netrunner.rules.zones import ARCHIVES, CENTRALS, HQ, NEW_REMOTE, RD

LOW_DECK = 8


class CorpSight(Sight):
    def holding(self, kind: str) -> int:
        return sum(card.type == kind for card in self.hand)

    def can_draw(self) -> bool:
        return self.pile("deck", self.me).count > LOW_DECK

    def grip(self) -> int:
        return self.pile("hand", self.runner).count

    def agendas_out(self) -> list[CardView]:
        return [card for server in self.servers for card in self.root(server) if card.type == AGENDA]

    def still_needs(self, agenda: CardView) -> int:
        return figure(agenda, "advancement") - agenda.counters.get(ADVANCEMENT, 0)

    def scoring_remote(self) -> str | None:
        remotes = [server for server in self.servers if server not in CENTRALS and self.ice(server)]
        return max(remotes, key=lambda server: len(self.ice(server)), default=None)

    def worth(self, name: str) -> float:
        card = CARDS.get(name, Card)
        if card is Card:
            return 0
        if card.type == OPERATION:
            return 4 if "transaction" in card.subtypes else 1
        return {AGENDA: 9, ICE: 5 + stops(card) - card.cost / 4, ASSET: 2}.get(card.type, 1.5)

    def judge_keep(self) -> float:
        return 1 if self.holding(ICE) and self.holding(AGENDA) < 3 else -1

    def judge_credit(self) -> float:
        return 3

    def judge_draw(self) -> float:
        wanting = not self.holding(ICE) or not (self.holding(AGENDA) or self.agendas_out())
        if not self.can_draw() or len(self.hand) >= self.counter(self.me, "Hand size") + (self.credits > 14):
            return NEVER
        return 3.5 if wanting and self.credits >= 5 else 1

    def judge_purge(self) -> float:
        return sum(card.counters.get("virus", 0) for card in self.pile("programs", self.runner).cards) / 2

    def judge_score(self, ref: str) -> float:
        return 100

    def judge_advance(self, ref: str) -> float:
        card = self.find(ref)
        if card.type == AGENDA:
            needs = self.still_needs(card)
            return NEVER if needs <= 0 else 20 if needs <= min(self.clicks, self.credits) else 8 * (self.credits > 2)
        return 3.2 if card.type == ASSET and card.counters.get(ADVANCEMENT, 0) < 2 and self.credits > 7 else NEVER

    def judge_place(self, ref: str) -> float:
        card = self.find(ref)
        return 10 - self.still_needs(card) if card.type == AGENDA else 1 if script(card).advanceable else -1

    def judge_install(self, name: str, server: str, origin: str = "") -> float:
        card, ice, remote = CARDS[name], self.ice(server), self.scoring_remote()
        if card.type == ICE:
            fit = stops(card) / 2 + (card.cost <= self.credits) / 2
            if server in (HQ, RD) and not ice:
                return 9 + fit
            if server == NEW_REMOTE:
                return 6 + fit if remote is None else NEVER
            layers = 1 if server == ARCHIVES else 3 if server in (HQ, RD, remote) else 0
            wanted = len(ice) < layers and self.credits >= 3 + 3 * len(ice)
            return 5 + fit - len(ice) * 0.6 - 2 * (server == ARCHIVES) + (server == RD) / 4 if wanted else NEVER
        if card.type == UPGRADE:
            useful = server == remote or bool(card.only_in)
            return 3.4 if useful and not any(other.type == UPGRADE for other in self.root(server)) else NEVER
        if any(other.type != UPGRADE for other in self.root(server)):
            return NEVER
        if card.type == ASSET:
            return 4 if server == NEW_REMOTE and len(self.servers) < 7 else NEVER
        if server != remote:
            return 2 if server == NEW_REMOTE and len(self.hand) > 6 else NEVER
        rezzing = min(0 if each.face_up else figure(each, "cost") for each in ice)
        return (
            7 + card.agenda_points / max(2, card.requirement) if self.credits >= card.requirement + rezzing - 1 else 0
        )

    def judge_play(self, name: str) -> float:
        card = CARDS[name]
        does = traits(card)
        if "scores" in does:
            return 40
        if "damages" in does:
            return 30 if self.grip() < 4 else 3.3 if self.credits > card.cost + 4 else NEVER
        if "transaction" in card.subtypes or ("income" in does and "double" not in card.subtypes):
            return 8.5 if self.credits < 25 and ("draws" not in does or self.can_draw()) else 1
        if "tags" in does:
            return 6 if self.credits >= card.cost + 6 + self.counter(self.runner, "Credits") / 2 else NEVER
        if "advances" in does:
            # Only an agenda that has been advanced is surely from an earlier turn.
            waiting = [each for each in self.agendas_out() if each.counters and self.still_needs(each) > 1]
            return 21 if waiting and self.credits >= card.cost + 2 else NEVER
        if "draws" in does:
            return 4 if self.can_draw() and len(self.hand) < 4 else NEVER
        return 6 if "punishes" in does and self.counter(self.runner, "Tags") else NEVER

    def judge_rez(self, ref: str) -> float:
        card, server = self.find(ref), self.server_of(ref)
        text, spare = script(card), self.credits - figure(card, "cost")
        if card.type == ICE:
            if REZ in text.extra_costs and self.attacked:
                return 1 if any(figure(each, "points") == 1 for each in self.pile("scored", self.me).cards) else NEVER
            return 5 + text.cost / 10 if server == self.attacked or not self.attacked else NEVER
        if ACCESS in text.own_triggers:
            return NEVER
        if card.type == UPGRADE:
            return 6 if spare >= 4 and (server == self.attacked or bool(text.only_in)) else NEVER
        if self.view.active != self.me:
            return NEVER
        if CORP_TURN_BEGINS in text.texts:
            lethal = card.counters.get(ADVANCEMENT, 0) > self.grip()
            return 30 if self.view.phase == "Draw phase" and (lethal or not text.advanceable) else NEVER
        if ACTION in text.texts:
            return 7 if self.clicks and spare >= 0 and "transaction" not in text.subtypes else NEVER
        return 7 if REZ in text.own_triggers and self.can_draw() else NEVER

    def judge_use(self, ref: str, words: str) -> float:
        card = self.find(ref)
        does = traits(script(card), words)
        if self.view.prompt.startswith(f"{card.name}: {words}"):
            # The card itself offers it, so it comes when it is meant to be used.
            return 1 if "draw" not in words or self.can_draw() else NEVER
        if "stops" in does:
            precious = any(each.type == AGENDA for each in self.root(self.attacked))
            return 5 if precious and "last chance" in self.view.prompt else NEVER
        if "advances" in does:
            return 25 if any(self.still_needs(each) == 1 for each in self.agendas_out()) else NEVER
        if "damages" in does:
            return 90 if max(self.clicks, card.counters.get(ADVANCEMENT, 0)) > self.grip() else NEVER
        if "income" in does and self.view.prompt.startswith("Take"):
            return 6 if self.credits < 15 and ("draws" not in does or self.can_draw()) else 2
        if "recycle" in words:
            lost = any(each.type == AGENDA for each in self.pile("discard", self.me).cards)
            return 5 if lost or self.attacked == self.server_of(ref) else NEVER
        return 1 if "tags" in does else NEVER

    def judge_trash(self, ref: str) -> float:
        card, zone = self.locate(ref)
        if zone and zone.seat == self.runner:
            return 4 + figure(card, "cost") / 4 + ("icebreaker" in script(card).subtypes)
        return -1 - self.worth(card.name or "")

    def judge_discard(self, name: str) -> float:
        return -self.worth(name)

    def judge_take(self, name: str, origin: str = "") -> float:
        return self.worth(name)

    def judge_shuffle(self, name: str, origin: str = "") -> float:
        return self.worth(name) if origin else (self.find(name).type == AGENDA) * self.holding(AGENDA) - 1

    def judge_pay(self, amount: int) -> float:
        return 1

    def judge_bid(self, amount: int) -> float:
        strength, link = self.trace()
        sure = max(0, link + self.counter(self.runner, "Credits") + 1 - strength)
        return 1 if amount == sure <= self.credits - 4 else -amount

    def judge_mode(self, mode: str) -> float:
        if mode == "end the run":
            return 1 if any(card.type == AGENDA for card in self.root(self.attacked)) else -1
        return 2 if mode == "do both" and self.can_draw() else 1 if "credits" in mode else 0

    def judge_x(self, amount: int) -> float:
        return amount
