"""Reading moves, statics and their effects, and checking that each word has a meaning where it stands."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

from engine.core.errors import quoted
from engine.games.neocatics.sets import vocabulary as words
from engine.games.neocatics.sets.entry import Entry, advice, plain
from engine.games.neocatics.sets.printed import Ability, Aim, Condition, Effect, Reading, every_effect
from engine.games.neocatics.sets.vocabulary import ALWAYS, CHOSEN, MAX_AMOUNT, TASK, VERBS

MAX_EFFECTS = 12
MAX_DEPTH = 4
MAX_RESOLVED = 100
MAX_CONDITIONS = 6

ABILITY_FIELDS = ("effects", "target", "if", "unless")
IN_EFFECTS = {verb: f"Put it in a list of effects: effects = [{{ {verb} = ... }}]." for verb in VERBS}

_STATES = {
    **{f"{role} {fact}": Reading(role, fact) for role in words.ROLES for fact in words.BATTLER_STATES},
    **{fact: Reading("table", fact) for fact in words.TABLE_STATES},
}
_PLAIN_STATES = frozenset(map(plain, _STATES))
_COUNTS = {
    **{f"{role} {fact}": Reading(role, fact) for role in words.ROLES for fact in words.BATTLER_COUNTS},
    **{f"your {fact}": Reading("you", fact) for fact in words.PLAYER_COUNTS},
    **{f"opponent {fact}": Reading("opponent", fact) for fact in words.PLAYER_COUNTS},
    **{fact: Reading("table", fact) for fact in words.TABLE_COUNTS},
}
_COMPARED = re.compile(rf"(.+?)(?: is)? ({'|'.join(words.COMPARISONS)}) (\d{{1,4}})")
_TAGGED = re.compile(rf"({'|'.join(words.ROLES)}) {words.HAS_TAG} (.+)")
_POSITION = re.compile(r"(enemy|ally) ([1-9]\d?)")
_EFFECT_FIELDS = {"to", "tag", "if", "unless", *(name for verb in VERBS.values() for name in verb.fields)} - {"then"}
_BRANCHES = {"flip": ("heads", "tails"), "either": ("either", "or"), "may": ("may", ""), "then": ("then", "else")}
_NO_ROLE = {
    "self": "this card is on no battler here. Try 'target', 'chosen ally' or 'all allies'.",
    "target": "nothing is targeted here. Try 'chosen enemy' or 'all enemies'.",
    "attacker": "there is one only when a battler is 'attacked', 'damaged' or 'KOed', or for 'damage taken'.",
    "that battler": "only a static about battlers has one.",
}
_SIDES = {
    **dict.fromkeys(("all allies", "chosen ally", "ally N"), frozenset({"self", "ally"})),
    **dict.fromkeys(("all enemies", "chosen enemy", "random enemy", "facing enemy", "enemy N"), frozenset({"enemy"})),
    **dict.fromkeys(("all battlers", "that battler"), frozenset({"self", "ally", "enemy"})),
    "self": frozenset({"self"}),
    "other allies": frozenset({"ally"}),
}


@dataclass(frozen=True, slots=True)
class Context:
    """What the words of one ability may refer to."""

    card_type: str
    elevates: bool
    tags: Collection[str]
    names: Collection[str]
    roles: frozenset[str] = frozenset()
    used: set[str] = field(default_factory=set)

    def having(self, *roles: str) -> "Context":
        return replace(self, roles=frozenset(roles), used=set())


def read_declared(entry: Entry, context: Context, name: str, *, on_battler: bool, when: str = "") -> Ability:
    """A move, a Command or a static that its player chooses to use: each may pick a target."""
    context = context.having("target", *(["self"] if on_battler else []))
    entry.require("effects", "[{ damage = 30 }]")
    target = _aim(entry, "target", words.TARGETS, context)
    conditions, effects = _conditions(entry, context), _all_effects(entry, context)
    if "target" in context.used and "target" not in entry:
        target = Aim("enemy")
        if not on_battler:
            entry.fault("target", f"it is missing. Say whom the card picks: {', '.join(words.TARGETS)}.")
    return Ability(name, effects, target, conditions, when)


def read_static(entry: Entry, context: Context) -> Ability:
    entry.mend(("when", "change", "prevent"), {"name", "who", "once_per_turn", *ABILITY_FIELDS, *_EFFECT_FIELDS})
    if "when" not in entry:
        return _modifier(entry, context)
    when = entry.likeliest("when", words.MOMENTS)
    on_battler = context.card_type != TASK
    if when == CHOSEN:
        entry.allow(("name", "when", *ABILITY_FIELDS), "a static that you choose to use", IN_EFFECTS)
        entry.require("name", '"Overclock"')
        return read_declared(entry, context, entry.name(), on_battler=on_battler, when=when)
    about = () if when in words.CARD_MOMENTS else ("who",)
    entry.allow(("name", "when", *about, "effects", "if", "unless", "once_per_turn"), "this static", IN_EFFECTS)
    entry.require("effects", "[{ draw = 1 }]")
    roles, who = ["self"] if on_battler else [], ""
    if when in words.BATTLER_MOMENTS:
        who = entry.word("who", words.GROUPS if on_battler else ("self",), "self")
        roles += ["self", "that battler"]
        roles += ["target"] if when in ("attacks", "scores a KO") else []
        roles += ["attacker"] if when in ("attacked", "damaged", "KOed") else []
    elif when in words.PLAYER_MOMENTS:
        who = entry.word("who", words.PLAYERS, "you")
    elif context.card_type == words.BATTLER and when == "discarded":
        entry.fault("when", "a battler is never discarded. Did you mean 'KOed'?")
    context = context.having(*roles)
    conditions, effects = _conditions(entry, context), _all_effects(entry, context)
    static = Ability(entry.name(), effects, None, conditions, when, who, entry.switch("once_per_turn"))
    if _sets_itself_off(static, everywhere=not on_battler):
        entry.fault("when", "its own effects would set it off again and again. Add once_per_turn = true.")
    return static


def _modifier(entry: Entry, context: Context) -> Ability:
    verb = next((verb for verb in ("change", "prevent") if verb in entry), None)
    if verb is None:
        entry.fault("when", "it is missing. A static needs 'when' and 'effects', or else 'change' or 'prevent'.")
        return Ability()
    amounts = ("by", "per") if verb == "change" else ()
    lasts = {"until": "A static lasts for as long as its card is in play."}
    entry.allow(("name", verb, *amounts, "to", "tag", "if", "unless"), "this static", lasts)
    word = entry.likeliest(verb, VERBS[verb].words)
    on_task, of_players = context.card_type == TASK, _is_of_players(word)
    roles = ([] if on_task else ["self"]) if of_players else ["self", "that battler"]
    roles += ["target"] if word.endswith("damage dealt") else ["attacker"] if word.endswith("damage taken") else []
    context = context.having(*roles)
    # A Task's static is already read once for every battler or player, so any wider reach would count it twice.
    default = "you" if of_players else "self"
    reach = (default,) if on_task else words.PLAYERS if of_players else (*words.GROUPS, *words.POSITIONS)
    if of_players and "tag" in entry:
        entry.fault("tag", "only battlers have tags, and this is about players.")
    effect = Effect(
        verb,
        _by(entry, verb),
        word,
        to=_aim(entry, "to", reach, context) or Aim(default),
        tag=_tag(entry, context),
        per=_per(entry, context),
        conditions=_conditions(entry, context),
    )
    if word == "max hp" and (effect.conditions or effect.per):
        entry.fault("change", "a static's 'max hp' takes no 'if', 'unless' or 'per', since HP itself can be counted.")
    return Ability(entry.name(), (effect,), when=ALWAYS)


def _all_effects(entry: Entry, context: Context) -> tuple[Effect, ...]:
    effects = _effects(entry, "effects", context, 1)
    if (resolved := _most_resolved(effects)) > MAX_RESOLVED:
        entry.fault("effects", f"they could come to {resolved:,} effects in one use, and {MAX_RESOLVED} is the limit.")
    return effects


def _effects(entry: Entry, key: str, context: Context, depth: int) -> tuple[Effect, ...]:
    if key in entry and depth > MAX_DEPTH:
        entry.fault(key, f"effects may be nested {MAX_DEPTH} deep at most.")
        return ()
    what = "effect" if key == "effects" else f"'{key}' effect"
    effects = (_effect(inner, context, depth) for inner in entry.entries(key, what, MAX_EFFECTS))
    return tuple(effect for effect in effects if effect)


def _effect(entry: Entry, context: Context, depth: int) -> Effect | None:
    if not (name := _verb(entry)):
        return None
    verb = VERBS[name]
    word = entry.likeliest(name, verb.words) if verb.words else ""
    default = verb.to
    if name in ("change", "prevent") and _is_of_players(word):
        default = "you"
    elif name == "remove" and word in (TASK, "this card"):
        default = ""
    elif default == "self" and "self" not in context.roles and "target" in context.roles:
        default = "target"
    aimed = ("to",) if default in words.PLAYERS else ("to", "tag") if default else ()
    entry.allow((name, *verb.fields, *aimed, "if", "unless"), f"a '{name}' effect")
    to = _aim(entry, "to", words.PLAYERS if default in words.PLAYERS else words.BATTLERS, context)
    if default and "to" not in entry:
        to = Aim(default)
        _need(entry, "to", default, context)
    _check_fit(entry, name, word, context)
    if name in words.SOURCES:
        word = entry.word("from", words.SOURCES[name], words.SOURCES[name][0])
    if "until" in verb.fields:
        entry.require("until", '"end of turn"')
    first, second = _BRANCHES.get(name, ("then", ""))
    return Effect(
        verb=name,
        amount=_amount(entry, name) if verb.span else _by(entry, name),
        word=word,
        kind=read_kind(entry, name, context, ("any card", *words.TYPES[1:-1])) if verb.takes_kind else "",
        to=to,
        tag=_tag(entry, context),
        per=_per(entry, context),
        plus=entry.number("plus", 1, MAX_AMOUNT),
        top=entry.number("top", 1, 20),
        conditions=_conditions(entry, context),
        then=_effects(entry, first, context, depth + 1),
        otherwise=_effects(entry, second, context, depth + 1),
        until=entry.word("until", words.DURATIONS),
        pierce=entry.switch("pierce"),
        random=entry.switch("random"),
    )


def _verb(entry: Entry) -> str:
    if not any(key in VERBS and key != "then" for key in entry.fields):
        entry.mend(VERBS, _EFFECT_FIELDS)
    verbs = [key for key in entry.fields if key in VERBS]
    if len(verbs) > 1 and "then" in verbs:
        verbs.remove("then")
    if len(verbs) == 1:
        return verbs[0]
    if verbs:
        entry.fault(verbs[1], f"it shares a {{ }} with '{verbs[0]}'. Give each effect a {{ }} of its own.")
    elif unknown := [key for key in entry.fields if key not in _EFFECT_FIELDS]:
        entry.fault(unknown[0], f"there is no such effect. {advice(unknown[0], VERBS)}")
    else:
        entry.fault(None, f"it does not say what happens. Add one of: {', '.join(VERBS)}.")
    return ""


def _check_fit(entry: Entry, verb: str, word: str, context: Context) -> None:
    if verb == "cancel" and not context.elevates:
        entry.fault(verb, "only a card with an 'elevate' cost can be played in time to cancel anything.")
    elif word == "this card" and context.card_type in (words.BATTLER, words.COMMAND):
        entry.fault(verb, "'this card' is for tools, recodes and Background Tasks.")
    elif verb == "flip" and "heads" not in entry and "tails" not in entry:
        entry.require("heads", "[{ damage = 20 }]")
    elif verb in ("repeat", "pay", "either"):
        entry.require(VERBS[verb].fields[0], "[{ damage = 20 }]")
    elif "plus" in entry:
        entry.require("per", '"self counters"')
    elif verb == "then" and "if" not in entry and "unless" not in entry:
        entry.require("if", '"target is stunned"')


def _is_of_players(word: str) -> bool:
    return word in words.PLAYER_CHANGES or word in words.PLAYER_BANS


def _amount(entry: Entry, key: str) -> int:
    least, most = (key in VERBS and VERBS[key].span) or (-MAX_AMOUNT, MAX_AMOUNT)
    amount = entry.number(key, least, most)
    if least < 0 and not amount and key in entry:
        entry.fault(key, "0 would do nothing.")
    return amount


def _by(entry: Entry, verb: str) -> int:
    if verb == "change":
        entry.require("by", "10")
        return _amount(entry, "by")
    return int(verb == "prevent")


def _aim(entry: Entry, key: str, known: Collection[str], context: Context) -> Aim | None:
    if not (text := entry.text(key)):
        return None
    if (place := _POSITION.fullmatch(plain(text))) and f"{place[1]} N" in known:
        return Aim(f"{place[1]} N", int(place[2]))
    word = entry.match(key, text, [word.replace(" N", " 1") for word in known])
    _need(entry, key, word, context)
    return Aim(word)


def _need(entry: Entry, key: str, word: str, context: Context) -> None:
    if role := words.NEEDS.get(word):
        context.used.add(role)
        if role not in context.roles:
            given = f"'{word}' means nothing" if key in entry else f"it is missing, and '{word}' cannot be assumed"
            entry.fault(key, f"{given}: {_NO_ROLE[role]}")


def read_kind(entry: Entry, key: str, context: Context, types: Iterable[str] = ()) -> str:
    """A type, a tag or a card's name."""
    text = entry.text(key)
    return text and entry.match(key, text, [*types, *context.tags, *context.names], "a type, tag or card of this set")


def _tag(entry: Entry, context: Context) -> str:
    text = entry.text("tag")
    return text and entry.match("tag", text, context.tags, "a tag of any card in this set")


def _per(entry: Entry, context: Context) -> Reading | None:
    text = entry.text("per")
    return _reading(entry, "per", text, _COUNTS, context) if text else None


def _reading(entry: Entry, key: str, text: str, known: dict[str, Reading], context: Context) -> Reading:
    reading = known.get(entry.match(key, text, known), Reading("table", "turn"))
    _need(entry, key, reading.subject, context)
    return reading


def _conditions(entry: Entry, context: Context) -> tuple[Condition, ...]:
    return tuple(
        _condition(entry, key, text, context) for key in ("if", "unless") for text in entry.texts(key, MAX_CONDITIONS)
    )


def _condition(entry: Entry, key: str, text: str, context: Context) -> Condition:
    unless = key == "unless"
    if tagged := _TAGGED.fullmatch(plain(text)):
        _need(entry, key, tagged[1], context)
        tag = entry.match(key, tagged[2], context.tags, "a tag of any card in this set")
        return Condition(Reading(tagged[1], words.HAS_TAG, tag), unless=unless)
    if (compared := _COMPARED.fullmatch(plain(text))) and not re.search(r"-\s*\d", text):
        return Condition(_reading(entry, key, compared[1], _COUNTS, context), compared[2], int(compared[3]), unless)
    if plain(text) in _PLAIN_STATES:
        return Condition(_reading(entry, key, text, _STATES, context), unless=unless)
    number = next(iter(re.findall(r"\d{1,4}", text)), "1")
    hows = ("at most",) if "<" in text else ("at least",) if ">" in text else words.COMPARISONS
    examples = [f"{count} {how} {number}" for count in _COUNTS for how in hows]
    examples += [f"{role} {words.HAS_TAG} {tag}" for role in words.ROLES for tag in list(context.tags)[:50]]
    entry.fault(key, f"{quoted(text)} is not a condition. {advice(text, [*_STATES, *examples])}")
    return Condition(Reading("table", "turn"))


def _most_resolved(effects: Iterable[Effect]) -> int:
    total = 0
    for effect in effects:
        times = effect.amount if effect.verb in ("flip", "repeat") else 1
        total += 1 + times * max(_most_resolved(effect.then), _most_resolved(effect.otherwise))
    return total


def _sets_itself_off(static: Ability, *, everywhere: bool) -> bool:
    verb = {"damaged": "damage", "healed": "heal"}.get(static.when)
    if verb is None or static.once_per_turn:
        return False
    watched = _SIDES["all battlers" if everywhere else static.who]
    aims = (effect.to for effect in every_effect(static.effects) if effect.verb == verb)
    return any(aim and watched & _SIDES.get(aim.word, frozenset()) for aim in aims)
