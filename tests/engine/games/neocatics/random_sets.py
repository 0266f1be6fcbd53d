"""Seeded random card sets that are valid by the guide, as TOML."""

import json
from random import Random

from engine.games.neocatics.sets import vocabulary as words

TAGS = ("red", "blue")


def toml(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {toml(inner)}" for key, inner in value.items()) + " }"
    if isinstance(value, list):
        return "[\n" + "".join(f"{toml(inner)},\n" for inner in value) + "]"
    return json.dumps(value)


class RandomSet:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.type, self.elevates = "", False

    def text(self):
        types = [words.BATTLER] * 4 + [*words.TYPES[1:-1]] * 3
        cards = [self.card(number, type) for number, type in enumerate(types)]
        return 'name = "Random"\n' + "".join(
            "[[card]]\n" + "".join(f"{key} = {toml(value)}\n" for key, value in card.items()) for card in cards
        )

    def pick(self, choices):
        return self.rng.choice(list(choices))

    def sometimes(self, odds, **fields):
        return fields if self.rng.random() < odds else {}

    def card(self, number, type):
        card = {"name": f"Card {chr(65 + number)}", "type": type, "tags": [TAGS[number % 2]]}
        if type != words.BATTLER:
            card |= self.sometimes(0.4, elevate=self.rng.randint(0, 2))
        if type in words.ATTACHMENTS:
            card |= self.sometimes(0.1, only_for=self.pick(TAGS))
        self.type, self.elevates = type, "elevate" in card
        if type == words.BATTLER:
            # Like every real battler, it has some way to deal damage.
            strike = {"name": "Strike", "effects": [{"damage": self.pick((20, 30, 40))}]}
            card |= {"hp": self.pick(range(60, 200, 10)), "move": [strike, {"name": "Trick"} | self.declared(True)]}
        elif type in (words.BASE, words.HYPER, words.COMMAND):
            card |= self.declared(type != words.COMMAND)
        if type in (words.TOOL, words.TASK) or (type != words.COMMAND and self.rng.random() < 0.5):
            card["static"] = [self.static(f"Static {n}") for n in range(self.rng.randint(1, 2))]
        return card

    def aim(self, choices, roles):
        word = self.pick(word for word in choices if words.NEEDS.get(word) in (None, *roles))
        return word.replace(" N", f" {self.rng.randint(1, 5)}")

    def count(self, roles):
        counts = [f"{whose} {fact}" for whose in ("your", "opponent") for fact in words.PLAYER_COUNTS]
        return self.pick([*counts, "turn", *(f"{role} {fact}" for role in roles for fact in words.BATTLER_COUNTS)])

    def conditions(self, roles, odds=0.2):
        facts = [*words.BATTLER_STATES, "has tag red"]
        states = [*words.TABLE_STATES, *(f"{role} {fact}" for role in roles for fact in facts)]
        compared = f"{self.count(roles)} {self.pick(words.COMPARISONS)} {self.rng.randint(0, 4)}"
        return self.sometimes(odds, **{self.pick(("if", "unless")): self.pick((self.pick(states), compared))})

    def declared(self, on_battler):
        roles = ["target", "self"] if on_battler else ["target"]
        target = self.pick(("enemy", self.aim(words.TARGETS, roles)))
        return {"target": target, "effects": self.effects(roles)} | self.conditions(roles, 0.1)

    def static(self, name):
        on_task = self.type == words.TASK
        roles = [] if on_task else ["self"]
        if self.rng.random() < 0.4:
            return self.modifier(roles)
        when = self.pick(when for when in words.MOMENTS if (when, self.type) != ("discarded", words.BATTLER))
        static = {"name": name, "when": when}
        if when == words.CHOSEN:
            return static | self.declared(not on_task)
        if when in words.BATTLER_MOMENTS:
            static["who"] = "self" if on_task else self.pick(words.GROUPS)
            roles = ["self", "that battler"]
            roles += ["target"] * (when in ("attacks", "scores a KO"))
            roles += ["attacker"] * (when in ("attacked", "damaged", "KOed"))
        elif when in words.PLAYER_MOMENTS:
            static["who"] = self.pick(words.PLAYERS)
        static |= {"effects": self.effects(roles)} | self.conditions(roles)
        may_loop = {"damaged": "damage =", "healed": "heal ="}.get(when, "never") in toml(static)
        return static | self.sometimes(1 if may_loop else 0.3, once_per_turn=True)

    def modifier(self, roles):
        verb = self.pick(("change", "change", "prevent"))
        word = self.pick(words.VERBS[verb].words)
        static = {verb: word} | ({"by": self.by(word)} if verb == "change" else {})
        of_players = word in (*words.PLAYER_CHANGES, *words.PLAYER_BANS)
        if self.type != words.TASK:
            static["to"] = self.aim(words.PLAYERS if of_players else (*words.GROUPS, *words.POSITIONS), roles)
        roles = roles if of_players else ["self", "that battler"]
        if word != "max hp":
            static |= self.conditions(roles, 0.9 if verb == "prevent" else 0.3)
            static |= self.sometimes(0.1 * (verb == "change"), per=self.count(roles))
        return static

    def by(self, word):
        return self.pick((-1, 1)) * (self.pick((10, 20, 50)) if "damage" in word or "hp" in word else 1)

    def effects(self, roles, depth=1):
        return [self.effect(roles, depth) for _ in range(self.rng.randint(1, 3 if depth == 1 else 2))]

    def effect(self, roles, depth):
        names = [name for name, verb in words.VERBS.items() if verb.to or depth < 3]
        name = self.pick([*(name for name in names if name != "cancel" or self.elevates), *["damage"] * 6])
        verb, effect = words.VERBS[name], self.conditions(roles, 1 if name == "then" else 0.2)
        if verb.span:
            sizes = (10, 20, 40) if name in ("damage", "heal") else (-1, 1, 2, 3)
            effect[name] = self.pick(size for size in sizes if size >= verb.span[0])
        elif verb.words:
            misfit = "this card" if self.type in (words.BATTLER, words.COMMAND) else ""
            effect[name] = self.pick(word for word in verb.words if word != misfit)
        elif verb.takes_kind:
            effect[name] = self.pick(("any card", words.TOOL, "red", "Card H"))
        else:
            effect[name] = self.effects(roles, depth + 1)
        if verb.to in words.PLAYERS or effect[name] in (*words.PLAYER_CHANGES, *words.PLAYER_BANS):
            effect["to"] = self.pick(words.PLAYERS)
        elif verb.to and effect[name] not in (words.TASK, "this card"):
            effect["to"] = self.pick([self.aim(words.BATTLERS, roles), *roles[:1]])
            effect |= self.sometimes(0.1, tag=self.pick(TAGS))
        for field in verb.fields:
            effect |= self.field(field, name, effect, roles, depth)
        return effect

    def field(self, field, name, effect, roles, depth):
        match field:
            case "per":
                return self.sometimes(0.1, per=self.count(roles))
            case "plus":
                return self.sometimes(0.5 * ("per" in effect), plus=10)
            case "pierce" | "random":
                return self.sometimes(0.3, **{field: True})
            case "top":
                return self.sometimes(0.5, top=3)
            case "by":
                return {"by": self.by(effect[name])}
            case "until":
                return {"until": self.pick(words.DURATIONS)}
            case "from":
                return {"from": self.pick(words.SOURCES[name])}
        return self.sometimes(0.5 if field in ("tails", "else") else 1, **{field: self.effects(roles, depth + 1)})
