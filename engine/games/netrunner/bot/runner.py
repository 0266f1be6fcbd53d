"""The greedy Runner: money, a breaker for each kind of ice, and a run wherever an agenda may be and the way is open."""

from functools import cached_property

from engine.core.play.views import CardView
from engine.games.netrunner.bot.sight import NEVER, Sight, figure, script, stops
from engine.games.netrunner.bot.traits import traits
from engine.games.netrunner.cards import CARDS
from engine.games.netrunner.rules.board import BROKEN
from engine.games.netrunner.rules.model.events import ACCESS, ENCOUNTER_ENDS
from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.model.text import ADVANCEMENT, CREDITS, VIRUS
from engine.games.netrunner.rules.patterns import Icebreaker
from engine.games.netrunner.rules.printed import AGENDA, EVENT, HARDWARE, PROGRAM, RESOURCE
from engine.games.netrunner.rules.zones import ARCHIVES, CENTRALS, HQ, RD

OUT_OF_REACH = 99
SAFE_GRIP = 3


class RunnerSight(Sight):
    @cached_property
    def breakers(self) -> list[CardView]:
        return [card for card in self.pile("programs", self.me).cards if issubclass(script(card), Icebreaker)]

    @cached_property
    def funds(self) -> int:
        if not self.attacked:
            return self.credits + self.counter(self.corp, "Bad publicity")
        events = [card for card in self.pile("playing", self.me).cards if not script(card).in_credit_pool]
        hosted = sum(card.counters.get(CREDITS, 0) for card in events)
        return self.credits + int(self.view.counters.get("Bad publicity credits", 0)) + hosted

    def encountered(self) -> CardView:
        ice = [card for server in self.servers for card in self.ice(server)]
        return next((card for card in ice if _subroutines(card)), CardView("", None))

    def price_with(self, breaker: CardView, ice: CardView) -> int:
        text, wall = script(breaker), script(ice)
        if not issubclass(text, Icebreaker) or (text.breaks and text.breaks not in wall.subtypes):
            return OUT_OF_REACH
        price = -(-_unbroken(ice) // text.breaks_up_to) * text.break_cost
        shortfall = figure(ice, "strength") - figure(breaker, "strength")
        if text.breaking is not Icebreaker.breaking and figure(ice, "strength") > 0:
            return OUT_OF_REACH
        if shortfall <= 0:
            return price
        if boost := text.boost:
            uses = -(-shortfall // boost.strength)
            short = boost.stealth or (boost.counter and breaker.counters.get(boost.counter, 0) < uses)
            return OUT_OF_REACH if short else price + uses * boost.credits
        return OUT_OF_REACH if text.boosting is Icebreaker.boosting else price + shortfall

    def price(self, ice: CardView) -> int:
        """What getting past should cost, in credits or their worth in pain."""
        if not ice.face_up:
            return int(self.counter(self.corp, "Credits") > 2)
        wall = script(ice)
        deadly = "ap" in wall.subtypes and len(self.hand) <= SAFE_GRIP + 1
        unbroken = OUT_OF_REACH if stops(wall) or deadly else 2 + 2 * len(wall.subroutines)
        return min([unbroken, *(self.price_with(breaker, ice) for breaker in self.breakers)])

    def promise(self, server: str) -> float:
        """How good a breach would be."""
        if server == RD:
            deck = self.pile("deck", self.corp)
            top = next((card for card in deck.cards if card.depth == 0), None)
            return 0 if not deck.count else 5.5 if top is None else 20 * (top.type == AGENDA)
        if server == HQ:
            hand = self.pile("hand", self.corp).cards
            return sum(9 if card.type == AGENDA else 0 if card.name else 5.2 for card in hand) / max(1, len(hand))
        if server == ARCHIVES:
            archives = self.pile("discard", self.corp)
            unseen = archives.count - len(archives.cards)
            return 20 if any(card.type == AGENDA for card in archives.cards) else min(6, 2 * unseen)
        return max((self.lure(card) for card in self.root(server)), default=0)

    def lure(self, card: CardView) -> float:
        advancements = card.counters.get(ADVANCEMENT, 0)
        if card.name:
            worth_trashing = card.face_up and self.credits >= figure(card, "trash") + 4
            return 20 if card.type == AGENDA else 4.5 * worth_trashing
        return 0 if len(self.hand) < min(5, 2 + advancements) else 6 + 3 * min(2, advancements)

    def wants(self, card: type[Card]) -> float:
        if issubclass(card, Icebreaker):
            covered = {getattr(script(breaker), "breaks", None) for breaker in self.breakers}
            return 0 if card.breaks in covered else 6 if card.breaks else 3.5
        if card is Card:
            return 0
        if card.type == EVENT:
            return 4 if "income" in traits(card) else 2
        if "damages" in traits(card) or "tags" in traits(card):
            return 1
        return 5 if "income" in traits(card) and card.type == RESOURCE and card.cost else 3.2

    def judge_keep(self) -> float:
        return 1 if any(self.wants(script(card)) >= 4 for card in self.hand) else -1

    def judge_credit(self) -> float:
        return 3.4 if self.credits < 4 else 2

    def judge_draw(self) -> float:
        if not self.pile("deck", self.me).count:
            return NEVER
        held = len(self.hand)
        return 9 if held < SAFE_GRIP else 3 if held < self.counter(self.me, "Hand size") else 2.1 * (self.credits > 9)

    def judge_remove_tag(self) -> float:
        return 12

    def judge_run(self, server: str) -> float:
        price = sum(map(self.price, self.ice(server)))
        if price > self.funds or (len(self.hand) < SAFE_GRIP and self.pile("deck", self.me).count):
            return NEVER
        return self.promise(server) - price * (0.4 if self.credits < 12 else 0.15)

    def judge_install(self, name: str, host: str = "") -> float:
        card = CARDS[name]
        if "damages" in traits(card) and len(self.hand) <= SAFE_GRIP + 1:
            return NEVER
        rig = [each for key in ("programs", "hardware", "resources") for each in self.pile(key, self.me).cards]
        repeats = any(each.name == name or "console" in card.subtypes & script(each).subtypes for each in rig)
        room = self.counter(self.me, "Free memory") - (0 if issubclass(card, Icebreaker) else 3 - len(self.breakers))
        if (repeats and (card.unique or card.type != RESOURCE)) or (card.type == PROGRAM and card.memory > room):
            return NEVER
        return self.wants(card) - 2 * (len(self.hand) <= SAFE_GRIP) - 1.5 * (self.credits - card.cost < 2)

    def best_run(self, does: frozenset[str]) -> float:
        """On the centrals that a text names, or else anywhere."""
        return max(map(self.judge_run, [server for server in CENTRALS if server in does] or self.servers))

    def judge_play(self, name: str) -> float:
        card = CARDS[name]
        does, can_draw = traits(card), self.pile("deck", self.me).count
        if "damages" in does or "tags" in does or card.extra_costs:
            return NEVER
        if "runs" in does:
            spare = len(self.hand) > SAFE_GRIP and self.credits >= card.cost + 3
            return self.best_run(does) + 0.5 if spare else NEVER
        if "income" in does:
            return 7
        if "draws" in does:
            return 9.5 if len(self.hand) <= SAFE_GRIP and can_draw else NEVER
        if "searches" in does:
            return 5 if len(self.breakers) < 3 and can_draw else NEVER
        if "installs" in does:
            wares = [CARDS[each.name] for each in self.hand if each.name and each.type in (PROGRAM, HARDWARE)]
            scores = [self.judge_install(each.name) for each in wares if 2 <= each.cost <= self.credits]
            return max(scores, default=NEVER) + 1
        return NEVER

    def judge_use(self, ref: str, words: str) -> float:
        card = self.find(ref)
        does = traits(script(card), words)
        if words == "add a virus counter":
            return 4 if not card.counters.get(VIRUS) or ENCOUNTER_ENDS not in script(card).texts else NEVER
        if self.view.prompt.startswith(f"{card.name}: {words}"):
            # The card itself offers it, so it comes when it is meant to be used.
            return NEVER if "tag" in words or ("damage" in words and len(self.hand) < 5) else 1
        if words == "weaken the ice":
            return 12 if not issubclass(script(card), Icebreaker) and self.price(self.encountered()) > 2 else NEVER
        if "prevents" in does:
            return 1
        if "tags" in does or "damages" in does or not self.view.prompt.startswith("Take"):
            return NEVER
        if "runs" in does:
            return self.best_run(does) + 0.5
        if words in ("cash it in", "collect its credits"):
            return 2 * card.counters.get(VIRUS, 0) + card.counters.get(CREDITS, 0) - 2
        if "income" in does or (words.startswith("stock") and not card.counters):
            return 4.8 if self.credits < 12 else 2.05
        return self.judge_draw() + 0.1 if "draws" in does else NEVER

    def judge_break(self, ref: str, first: int | str = "", second: int | str = "", third: int | str = "") -> float:
        card, ice = self.find(ref), self.encountered()
        numbers = [word for word in (first, second, third) if isinstance(word, int)]
        if issubclass(script(card), Icebreaker):
            return 10 + len(numbers) - self.price_with(card, ice) / 10
        if card.ref != ice.ref:
            return 15
        return 5 if self.clicks >= _unbroken(ice) else NEVER

    def judge_boost(self, ref: str, times: int) -> float:
        card, ice = self.find(ref), self.encountered()
        price = self.price_with(card, ice)
        needed = figure(card, "strength") < figure(ice, "strength") and _unbroken(ice) > 0
        return 9 + times / 100 - price / 10 if needed and price <= self.funds else NEVER

    def judge_continue(self) -> float:
        ahead = self.ice(self.attacked)[: int(self.view.counters.get("Ice still to face", 0))]
        walled = sum(self.price(ice) for ice in ahead if ice.face_up) > self.funds
        return -1 if walled or (len(self.hand) < 2 and self.pile("deck", self.me).count) else 1

    def judge_breach(self, server: str) -> float:
        return self.promise(server)

    def judge_access(self, ref: str, origin: str = "") -> float:
        return -1 if ACCESS in script(self.find(ref)).own_triggers else 1

    def judge_steal(self, ref: str) -> float:
        return 100

    def judge_trash(self, ref: str) -> float:
        card, zone = self.locate(ref)
        if zone and zone.seat == self.corp:
            return 1 if self.funds - figure(card, "trash") >= 3 or not figure(card, "trash") else -1
        return -1 - self.wants(script(card)) - 5 * issubclass(script(card), Icebreaker)

    def judge_discard(self, name: str) -> float:
        return -self.wants(script(self.find(name)))

    def judge_take(self, what: str | int, origin: str = "") -> float:
        return what if isinstance(what, int) else 1 + self.wants(script(self.find(what)))

    def judge_choose(self, ref: str) -> float:
        return figure(self.find(ref), "strength")

    def judge_swap(self, ref: str) -> float:
        return -1

    def judge_pay(self, amount: int) -> float:
        return 1 if amount <= 4 or self.clicks == 0 else -1

    def judge_bid(self, amount: int) -> float:
        strength, link = self.trace()
        return 1 if amount == max(0, strength - link) <= 4 else -amount

    def judge_mode(self, mode: str) -> float:
        if mode == "take a tag":
            return 1 if self.clicks and self.credits >= 4 else -1
        return 0 if mode in ("end the run", "trash it", "expose a card", "remove up to 2 tags") else 1

    def judge_extra(self, amount: int) -> float:
        return amount

    judge_prevent = judge_extra


def _subroutines(ice: CardView) -> list[str]:
    """The board lists them while the ice is encountered."""
    return [mark for mark in ice.marks if mark[0].isdecimal()]


def _unbroken(ice: CardView) -> int:
    listed = _subroutines(ice)
    return sum(not mark.endswith(BROKEN) for mark in listed) if listed else len(script(ice).subroutines)
