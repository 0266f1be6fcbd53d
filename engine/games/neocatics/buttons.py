"""Options as the text of buttons."""

from engine.core.play.questions import Option

_TEXTS = {
    "accept": "Yes, do it",
    "attach": "Attach {} to {}",
    "charge": "Charge the pool with {}",
    "choose": "Choose option {}",
    "move": "{} uses {}",
    "skip": "Pass",
    "static": "Use {1} of {0}",
    "store": "Store a charge on {}",
}


def words(option: Option) -> str:
    """
    >>> words(("move", "Pixel#1", "Swipe", "Dot#1"))
    'Pixel#1 uses Swipe on Dot#1'
    """
    verb, *things = map(str, option)
    if verb == "resolve":
        card, static, *about = things
        name = f"static {static}" if isinstance(option[2], int) else static
        return f"Resolve {name} of {card}" + "".join(f" ({words})" for words in about)
    text = _TEXTS.get(verb, verb.capitalize() + " {}" * bool(things))
    return text.format(*things) + "".join(f" on {target}" for target in things[text.count("{") :])
