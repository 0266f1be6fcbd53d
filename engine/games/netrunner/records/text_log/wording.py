"""The sentences that jinteki.net writes, as they read once the name, the icons and the final stop are off."""

import re

from engine.games.netrunner.rules.printed import CORP, RUNNER

TURN_LINE = re.compile(
    r"\b(?P<moment>started|is ending) \w+ turn (?P<turn>\d{1,4}) with (?P<credits>-?\d{1,6})(?: credits?)? "
    r"and (?P<cards>\d{1,4}) cards? in (?P<hand>HQ|(?:\w+ )?[Gg]rip)$"
)
INTRODUCTION = re.compile(r"(?P<name>.{1,50}?) (?:keeps \w+ hand|takes a mulligan|concedes|wins the game)")
FIRST_HAND = re.compile(r"keeps \w+ hand|(?P<mulligan>takes a mulligan)")
SCORE = re.compile(r"(?P<verb>scores|steals) (?P<agenda>.+) and gains (?P<points>-?\d{1,4}) agenda points?")
WIN = "wins the game"
DEFEATS = {"concedes": None, "is flatlined": RUNNER, "is decked": CORP}
"""Each way to lose, and the one side that can lose so."""
TIE = "The game is a tie!"
WIN_CLEARED = "cleared the win condition"
NEW_GAME = "has created the game"

UNDO = re.compile(r"(?:\w+ )?uses the (?P<command>undo-[\w-]+) command")
COMMAND = re.compile(r"uses a command: /(?P<command>\S+)\s*(?P<words>.*)")
ADJUSTMENT = re.compile(r"sets (?P<figure>.*) to -?\d+ \((?P<change>[+-]?\d{1,4})\)")
BY_HAND = re.compile(r"(?:moves|manually|sets|looks at \w+ deck|shuffles \w+ deck|draws a card$)\b")

LOBBY = re.compile(
    r"(?:.* )?(?:has created the game|(?:re)?joined the game(?: as a spectator.*)?|(?:has )?left the game"
    r"|(?:un)?muted spectators|has swapped sides.*|accepts the request to swap sides.*)"
)
PAGE = re.compile(
    r"(?:(?:Game Log|Settings|Run Timing|Turn Timing|Notes|Annotating|Shared Annotations|Send|↓|[-_=*]) ?)+"
)
"""What a generous selection takes along from around the log."""
REMARK = re.compile(
    r"The trace was (?:un)?successful|The top cards of .*|.* (?:is|are) (?:trashed|removed from the game)"
    r"(?: (?:instead|because|by|as) [^\d]*)?|.* cannot be [a-z ]+"
)
"""What the server says with no player's name."""

_PAYS = (
    "spends|pays|loses|trashes|forfeits|removes|takes|gains|returns|reveals|derezzes|suffers|shuffles|adds|turns|purges"
)
# A verb alone proves little, so the commonest also need the start of an object that the server gives them.
_OBJECT = (
    r"(?:[^a-z]|[a-z]+[A-Z\d]|(?:an?|the|their|his|her|its|all|no|ice|facedown|hosted|it|itself|that|and|to|due"
    r"|\w+ (?:deck|[Ss]tack|[Gg]rip))\b)"
)
_DOES = (
    rf"(?:{_PAYS}|accesses|add|advances|approaches|avoids|breaches|breaks|bypasses|discards|draws|encounters|exposes"
    rf"|force|gain|gives|hosts|increases|installs|moves|passes|places|plays|prevents|rezzes|swaps)(?:$|,| {_OBJECT})"
    r"|(?:accesses everything else|cancels the effect|can (?:play|jack)|chooses|continues the run|ends the run"
    r"|flip(?:s|ped) \w+ identity|(?:(?:in)?correctly )?guesses|has (?:no further action|finished|chosen)"
    r"|identifies \w+ mark|is (?:prevented|forced)|jacks out|keeps \w+ hand|looks at|makes (?:\w+ mandatory|a run)"
    r"|manually|must (?:reveal|trash|use)|randomly chooses|rearranges|resolves \d+|rolls a|select(?:s|ed)"
    r"|sets .* (?:to|as)|skips \w+ discard|stops looking|uses the replacement effect"
    r"|will (?:continue|have|be choosing|use))\b"
)
_EFFECTS = (
    r"access|adds?|advance|allow|appease|approach|attempt|avoid|blank|bounce|breach|break|bypass|change|charge|choose"
    r"|continue|deal \d+|decline|decrease|derez|destroy|discard|do (?:\d+|an additional|nothing)|draw|duplicate|end"
    r"|expose|flip|force|forfeit|gain|give|guess|host|ignore|increased?|initiate|install|instead|jack|keep|let|look"
    r"|lose|lower|make|manually|move|name|note|only|pay|place|play|prevent|pump|purge|put|rearrange|redirect|reduce"
    r"|removes?|replace|resolve|return|reveal|rez|sabotage|score|search|see|select|set|shuffle|spend|start|steal|stop"
    r"|store|suffer|swap|takes?|target|trash|trigger|turns?|will|win|disable|is immune|run"
    r"|satisfy"
)
_PLAIN = re.compile(_DOES)
_USE = re.compile(rf"(?:uses|(?:{_PAYS})\b.*? to use) ")
_PURPOSE = re.compile(r"(?:spends|pays)\b.*?(?= to )")
_EFFECT = re.compile(rf" to (?:{_EFFECTS})\b", re.I)
REFUSAL = re.compile(
    r"(?:declines|decides|chooses (?:not to|to not)|does not|doesn't|will not|can ?not|can't|could not|fails|wants"
    r"|attempts to|indicates to|has the option|shows cards?)\b"
)
"""Such a sentence may name credits or points, but moves none."""

# A click's icon leaves no word behind, and older versions put the credits first.
_CLICK = re.compile(r"spends(?:,| and | to | \d+ and to )")
_NO_ACTION = re.compile(r" to (?:break|steal|satisfy|jack out)")
_PLAY = re.compile(
    rf"(?:(?:(?:{_PAYS})\b.*? to |uses [^/].*? to )(?P<verb>play|install|rez)|(?P<does>play|install|rez)(?:ze)?s) "
    r"(?:hosted )?(?P<card>(?:[^a-z]|[a-z]+[A-Z\d]|realloc).*?)"
    r"(?: (?:from (?:the|their|his|her|its|among|position|Archives|HQ|R&D)\b|on (?:[A-Z]|ice |a )|in (?:the root|Server"
    r"|HQ|R&D|Archives|a )|protecting |at no cost|by paying|as a facedown|ignoring|and [a-z]"
    r"|\((?:paying|ignoring|new)).*|, [a-z].*)?"
)


def is_action(text: str) -> bool:
    return bool(_CLICK.match(text)) and ("Basic Action" in text or not _NO_ACTION.search(text))


def is_paid_ability(text: str) -> bool:
    return not is_action(text) and bool(re.match(r"(?:pays|spends|trashes) .* to (?:use|increase|break) ", text))


def is_basic_action(text: str) -> bool:
    """A card's own action may be printed under its owner's name, whoever takes it."""
    return is_action(text) and bool(re.search(r"Basic Action|^[^A-Z]* to (?:play|install|make a run) ", text))


def card_played(text: str) -> tuple[str, str] | None:
    """Whether a named card is played, installed or rezzed, and its name."""
    play = _PLAY.fullmatch(text)
    if play is None or re.match(r"ICE\b|\d+ (?:cards?|pieces?)\b", play["card"]):
        return None
    return play["verb"] or play["does"], play["card"]


def side_of_hand(hand: str) -> str:
    return CORP if hand == "HQ" else RUNNER


def is_use(text: str) -> bool:
    return bool(_USE.match(text))


def is_familiar(text: str) -> bool:
    """Whether a player's sentence is of a known form. What it says about credits is read apart."""
    if use := _USE.match(text):
        return bool(_EFFECT.search(text, use.end()) or (_PLAIN.match(text) and " to " not in text[use.end() :]))
    if purpose := _PURPOSE.match(text):
        return bool(_EFFECT.search(text, purpose.end()))
    return bool(_PLAIN.match(text) or REFUSAL.match(text))
