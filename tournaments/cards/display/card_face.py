"""All that the site can show of one card: its facts and summary, and any printed text and picture."""

from dataclasses import dataclass

from engine.core.play.cards import Detail
from tournaments.cards.display.tints import FACTION_FACTS, factions_of, tint_of
from tournaments.cards.printed.texts import Printed, printed_of
from tournaments.cards.rulebook import Rulebook

_IN_THE_TYPE_LINE = ("subtype", "subtypes", "tags")


@dataclass(frozen=True)
class CardFace:
    name: str
    tint: str
    kind: str  # the type line
    cost: Detail | None
    facts: list[tuple[str, Detail]]
    summary: str
    text: str
    link: str
    picture_url: str

    @property
    def lines(self) -> list[str]:
        return (self.text or self.summary).splitlines()


def card_face(rulebook: Rulebook, name: str) -> CardFace | None:
    """None where the site knows nothing of the card."""
    face = rulebook.face(name)
    printed = printed_of(rulebook, [name]).get(name)
    if not (face or printed):
        return None
    text, link, picture_url = printed or Printed()
    facts, factions = {**face.numbers(), **face.details()} if face else {}, factions_of(face)
    kinds = [face.type.capitalize() if face else "", *(str(facts.pop(fact, "")) for fact in _IN_THE_TYPE_LINE)]
    return CardFace(
        name=face.name if face else name,
        tint=tint_of(rulebook, factions),
        kind=" · ".join(filter(None, [" / ".join(factions), *kinds])),
        cost=facts.pop("cost", None),
        facts=[
            ("RAM" if fact == "ram" else fact.replace("_", " "), "" if value is True else value)
            for fact, value in facts.items()
            if fact not in FACTION_FACTS
        ],
        summary=face.summary if face else "",
        text=text,
        link=link,
        picture_url=picture_url,
    )
