"""Finding a card by whatever a deck builder calls it: a printing's code, a slug or a title."""

from collections.abc import Mapping

from engine.core.catalogue.names import CardIndex
from engine.games.netrunner.decks.catalogue import Catalogue
from engine.games.netrunner.decks.identities import identity_named
from engine.games.netrunner.rules.printed import IDENTITY, Printed

CODE_DIGITS = 5


class Lookup:
    def __init__(self, faces: Mapping[str, Printed], index: CardIndex, catalogue: Catalogue) -> None:
        self.faces = faces
        self.index = index
        self._slugs = {card.id: card.title for card in catalogue.cards}
        self._codes = dict[str, str]()
        for card_set in catalogue.sets:
            self._codes.update((code, self._slugs[slug]) for code, slug in card_set.printings.items())

    def by_code(self, code: str) -> str | None:
        # A spreadsheet or a careless program drops the leading zero.
        return self._codes.get(code.strip().zfill(CODE_DIGITS))

    def by_title(self, title: str) -> str | None:
        face = self.index.find(title)
        return face.name if face else None

    def by_key(self, key: str) -> str | None:
        return self.by_code(key) or self._slugs.get(key) or self.by_title(key)

    def identity(self, text: str, side: str | None = None) -> str | None:
        identities = [face for face in self.faces.values() if face.type == IDENTITY and side in (None, face.side)]
        return identity_named(self.by_code(text) or self._slugs.get(text) or text, identities)

    def is_identity(self, name: str | None) -> bool:
        return name is not None and name in self.faces and self.faces[name].type == IDENTITY
