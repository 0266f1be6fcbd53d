"""All that the site can show of one card: its facts and summary, and any printed text and picture."""

from dataclasses import dataclass

from django.urls import reverse

from engine.core.decks.plain import card_key
from engine.core.play.cards import Detail
from tournaments.cards.models import CardPicture, CardSet, PrintedCard
from tournaments.cards.rulebook import Rulebook
from tournaments.cards.tints import FACTION_FACTS, factions_of, tint_of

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


def takes_printed(rulebook: Rulebook) -> bool:
    """An organizer's own set stands alone, though its cards may share names with the site's."""
    return not rulebook.card_set or rulebook.card_set.kind != CardSet.Kind.OWN_SET


def printed_texts(rulebook: Rulebook) -> dict[str, str]:
    """By `card_key`."""
    printed = PrintedCard.objects.filter(card_set__game=rulebook.game).exclude(text="").order_by("card_set")
    return dict(printed.values_list("key", "text")) if takes_printed(rulebook) else {}


def card_face(rulebook: Rulebook, name: str) -> CardFace | None:
    """None where the site knows nothing of the card. Each of text and link comes from the last file that gave it."""
    face = rulebook.face(name)
    name = face.name if face else name
    printed, digest = [], None
    if takes_printed(rulebook):
        key = card_key(name)
        printed = list(PrintedCard.objects.filter(card_set__game=rulebook.game, key=key).order_by("-card_set"))
        digest = CardPicture.objects.filter(game=rulebook.game, key=key).values_list("digest", flat=True).first()
    if not (face or printed or digest):
        return None
    facts, factions = {**face.numbers(), **face.details()} if face else {}, factions_of(face)
    kinds = [face.type.capitalize() if face else "", *(str(facts.pop(fact, "")) for fact in _IN_THE_TYPE_LINE)]
    return CardFace(
        name=name,
        tint=tint_of(rulebook, factions),
        kind=" · ".join(filter(None, [" / ".join(factions), *kinds])),
        cost=facts.pop("cost", None),
        facts=[
            ("RAM" if fact == "ram" else fact.replace("_", " "), "" if value is True else value)
            for fact, value in facts.items()
            if fact not in FACTION_FACTS
        ],
        summary=face.summary if face else "",
        text=next((each.text for each in printed if each.text), ""),
        link=next((each.link for each in printed if each.link), ""),
        picture_url=reverse("cards:picture", args=[digest]) if digest else "",
    )
