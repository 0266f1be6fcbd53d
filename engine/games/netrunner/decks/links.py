"""Links to decks on NetrunnerDB, or on another site that runs its software."""

import re

_LINK = re.compile(
    r"(?:(?:https?://)?(?:www\.)?netrunnerdb\.com|(?P<origin>https?://[a-z\d.-]{1,100}(?::\d{1,5})?))"
    r"(?:/[a-z]{2}|/api/2\.0/public)?/(?P<kind>decklist|deck)(?:/view|/edit)?"
    r"/(?P<id>[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d{1,9})(?:[/?#]\S{0,400})?",
    re.I | re.A,
)
WHAT_TO_PASTE = (
    "This is a link to a deck on NetrunnerDB, not the list. Open it, choose Actions, download the text file "
    "or export the deck as plain text, and paste that."
)


def api_address(link: str) -> str | None:
    """A published deck is a "decklist". A private one is a "deck", and can be fetched only if its owner shares it."""
    if not (found := _LINK.fullmatch(link.strip().strip("<>"))):
        return None
    return f"{found['origin'] or 'https://netrunnerdb.com'}/api/2.0/public/{found['kind']}/{found['id']}".lower()
