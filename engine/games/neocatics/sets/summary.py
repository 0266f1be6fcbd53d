"""A card told back in plain words, from nothing but what was read. Its writer checks it against the printed card."""

from collections.abc import Sequence

from engine.games.neocatics.sets import vocabulary as words
from engine.games.neocatics.sets.printed import Ability, Aim, Condition, Effect, Printed, Reading

_WHOSE = {"you": "your", "opponent": "your opponent's", "both players": "each player's"}
_ONE_OF = {
    "self": "this battler",
    "all allies": "one of your battlers",
    "other allies": "another of your battlers",
    "all enemies": "an enemy battler",
    "all battlers": "any battler",
}


def summary(card: Printed) -> str:
    """A line for each ability."""
    if card.type == words.BOSS:
        return "A Boss card, which is not legal in Standard."
    if not card.scripted:
        return "Not scripted: it counts in decks and statistics, but games with it cannot be played or verified."
    parts = [f"Tags: {', '.join(card.tags)}."] if card.tags else []
    if card.only_for:
        parts.append(f"Attaches only to {card.only_for} battlers.")
    parts += [f"{move.name} (base move, 1 charge): {_sentence(_declared(move))}" for move in card.moves]
    if card.text:
        kind = ""
        if card.type == words.BASE:
            kind = f"Base move, 1 charge, {counted(card.uses, 'use')} in place of the battler's own: "
        elif card.type == words.HYPER:
            kind = f"Hyper move, {words.HYPER_COST} charges{', attached with 1 on it' * bool(card.starting_charges)}: "
        parts.append(kind + _sentence(_declared(card.text)))
    for static in card.statics:
        text = _static(static)
        if card.type == words.TASK:
            text = f"for each {'battler' if is_for_each_battler(static) else 'player'}: {text}"
        elif card.type in (words.BASE, words.HYPER):
            text = f"while this card is attached: {text}"
        parts.append((f"{static.name} (static): " if static.name else "") + _sentence(text))
    if card.elevate is not None:
        parts.append(f"Elevate {card.elevate}: on your opponent's turn, play it for {counted(card.elevate, 'charge')}.")
    return "\n".join(parts)


def is_for_each_battler(static: Ability) -> bool:
    """Whether a Background Task gives this static to every battler, and not to every player."""
    return static.when in words.BATTLER_MOMENTS or (static.when == words.ALWAYS and static.effects[0].to == Aim("self"))


def tell(effects: Sequence[Effect]) -> str:
    """Effects in order, as the inside of a sentence."""
    return ", then ".join(map(_effect, effects))


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def _steps(effects: Sequence[Effect]) -> str:
    return ". Then ".join(map(_effect, effects))


def _branch(effects: Sequence[Effect]) -> str:
    # Brackets show where a branch ends, wherever that could be misread.
    simple = len(effects) == 1 and not (effects[0].then or effects[0].otherwise or effects[0].conditions)
    return tell(effects) if simple else f"({tell(effects)})"


def _declared(ability: Ability) -> str:
    parts = []
    if ability.target:
        parts.append(f"target {words.TARGETS[ability.target.word].format(ability.target.position)}")
    if ability.conditions:
        parts.append(f"usable only if {_conditions(ability.conditions)}")
    steps = _steps(ability.effects)
    return f"{'; '.join(parts)}. {steps[:1].upper()}{steps[1:]}" if parts else steps


def _static(static: Ability) -> str:
    when = static.when
    if when == words.ALWAYS:
        effect = static.effects[0]
        return _lasting(effect) + (f" while {_conditions(effect.conditions)}" if effect.conditions else "")
    if when == words.CHOSEN:
        return f"once on each of your turns, if you wish: {_declared(static)}"
    if when in words.BATTLER_MOMENTS:
        moment = f"When {_ONE_OF[static.who]} {words.BATTLER_MOMENTS[when]}"
    else:
        moment = words.CARD_MOMENTS.get(when) or words.PLAYER_MOMENTS[when].format(_WHOSE[static.who])
    moment += " (once a turn)" if static.once_per_turn else ""
    moment += f", if {_conditions(static.conditions)}" if static.conditions else ""
    return f"{moment[0].lower()}{moment[1:]}, {_steps(static.effects)}"


def _effect(effect: Effect) -> str:
    if effect.verb in ("change", "prevent"):
        text = f"{_lasting(effect)} {words.DURATIONS[effect.until]}"
    elif effect.to is None:
        text = _unaimed(effect)
    elif effect.to.word in words.PLAYERS:
        text = _to_players(effect, effect.to.word)
    else:
        text = _to_battlers(effect, _whom(effect))
    return f"if {_conditions(effect.conditions)}, {text}" if effect.conditions else text


def _whom(effect: Effect) -> str:
    assert effect.to is not None
    whom = words.PLAYERS.get(effect.to.word) or words.BATTLERS[effect.to.word].format(effect.to.position)
    return f"{whom} ({effect.tag} only)" if effect.tag else whom


def _times(effect: Effect) -> str:
    return f", times {_reading(effect.per)}" if effect.per else ""


def _lasting(effect: Effect) -> str:
    whom = _whom(effect)
    if effect.verb == "prevent":
        return f"{whom} cannot {words.BATTLER_BANS.get(effect.word) or words.PLAYER_BANS[effect.word]}"
    what = words.BATTLER_CHANGES.get(effect.word) or words.PLAYER_CHANGES[effect.word]
    times = f" (times {_reading(effect.per)})" if effect.per else ""
    return f"{whom} {'have' if whom == 'you' else 'has'} {effect.amount:+} {what}{times}"


def _to_battlers(effect: Effect, whom: str) -> str:
    amount = effect.amount
    match effect.verb:
        case "damage":
            pierce = ", ignoring whatever lowers the damage it takes" if effect.pierce else ""
            if effect.plus:
                return f"deal {effect.plus} damage to {whom}, plus {amount}{_times(effect)[1:]}{pierce}"
            return f"deal {amount} damage to {whom}{_times(effect)}{pierce}"
        case "heal":
            return f"restore {amount} HP to {whom}{_times(effect)}"
        case "inflict":
            return f"{whom} becomes {effect.word.capitalize()}"
        case "cure":
            return f"clear {'every status' if effect.word == 'all' else effect.word.capitalize()} from {whom}"
        case "remove":
            return f"discard the {effect.word.title()} of {whom}"
    things, where = counted(abs(amount), "counter"), whom
    if effect.verb == "hyper_charge":
        things, where = counted(abs(amount), "charge"), f"the hyper of {whom}" + (", short of firing it" * (amount > 0))
    elif effect.verb == "recode_uses":
        things, where = counted(abs(amount), "use"), f"the Base Recode of {whom}"
    return (f"put {things} on {where}" if amount > 0 else f"take {things} off {where}") + _times(effect)


def _to_players(effect: Effect, who: str) -> str:
    s, their = ("", "your") if who == "you" else ("s", "their")
    cards, charges = counted(effect.amount, "card"), counted(effect.amount, "charge")
    kind = "any card" if effect.kind == "any card" else f"one {effect.kind} card"
    searched = f"the top {effect.top} of {their} deck" if effect.top else f"{their} deck"
    texts = {
        "draw": f"draw{s} {cards}{_times(effect)}",
        "discard": f"discard{s} {cards} {'at random' if effect.random else f'of {their} choice'}",
        "discard_top": f"discard{s} {cards} from the top of {their} deck",
        "charge": f"put{s} {cards} from {'the top of ' * (effect.word == 'deck')}{their} {effect.word} in {their} pool",
        "drain": f"send{s} {charges} from {their} pool to the discharge",
        "search": f"may search {searched} for {kind}, show it and put it in hand; the deck is then shuffled",
        "recover": f"return{s} {kind} from {their} {effect.word} to hand",
        "shuffle": f"shuffle{s} {their} {effect.word} into {their} deck",
        "reveal": f"show{s} {their} hand",
        "rotate": f"shift{s} {their} battlers {counted(effect.amount, 'place')} to {their} right, wrapping round",
    }
    return f"{words.PLAYERS[who]} {texts[effect.verb]}"


def _unaimed(effect: Effect) -> str:
    then, otherwise = _branch(effect.then), _branch(effect.otherwise)
    match effect.verb:
        case "flip":
            each = "on" if effect.amount == 1 else "for each"
            branches = {"heads": effect.then, "tails": effect.otherwise}
            sides = [f"{each} {side}, {_branch(effects)}" for side, effects in branches.items() if effects]
            return f"flip {counted(effect.amount, 'coin')}: {'; '.join(sides)}"
        case "repeat":
            return f"{effect.amount} times over, {then}"
        case "pay":
            return f"you may pay {counted(effect.amount, 'charge')}; if you do, {then}"
        case "may":
            return f"if you wish, {then}"
        case "either":
            return f"choose one: {then}; or {otherwise}"
        case "cancel":
            return f"cancel the {effect.word} that your opponent has just declared"
        case "remove":
            return "discard this card" if effect.word == "this card" else "discard the Background Task"
    return f"{then}; otherwise {otherwise}" if effect.otherwise else then


def _conditions(conditions: Sequence[Condition]) -> str:
    return " and ".join(map(_condition, conditions))


def _condition(condition: Condition) -> str:
    text = _reading(condition.reading)
    if condition.comparison:
        return f"{text} is {'not ' * condition.unless}{condition.comparison} {condition.number}"
    if not condition.unless:
        return text
    for verb, denied in _DENIALS:
        if verb in text:
            return text.replace(verb, denied, 1)
    raise LookupError(text)


_DENIALS = (
    (" has the tag ", " lacks the tag "),
    (" has used ", " has not used "),
    (" has a ", " has no "),
    *((f" {verb} ", f" {verb} not ") for verb in ("is", "was", "are")),
)


def _reading(reading: Reading) -> str:
    fact = reading.fact
    if reading.subject == "table":
        return words.TABLE_STATES.get(fact) or words.TABLE_COUNTS[fact]
    if reading.subject in _WHOSE:
        return words.PLAYER_COUNTS[fact].format(_WHOSE[reading.subject])
    whom = words.ROLES[reading.subject]
    if fact in words.BATTLER_COUNTS:
        return words.BATTLER_COUNTS[fact].format(whom)
    return f"{whom} has the tag {reading.tag}" if reading.tag else f"{whom} {words.BATTLER_STATES[fact]}"


def counted(number: object, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
