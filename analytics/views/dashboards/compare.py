"""A visitor's own deck beside the typical list of its archetype."""

from collections import Counter

import numpy as np
import pandas as pd

from analytics.queries.metagame import Metagame
from analytics.stats.clusters import MOST_COPIES
from analytics.stats.intervals import Numbers, ratio
from analytics.views.base import DashboardRequest, Page
from analytics.views.columns import Number, Text
from analytics.views.dashboards.archetype import LIST_ARRAYS, TYPICAL, typical_cards, with_card_links
from analytics.views.layout import dashboard
from analytics.views.metrics import COPIES, PLAY_RATE
from analytics.views.sections import Part, Section, Table, Tile, note, tiles
from engine import Deck
from tournaments.cards.models import SIDEBOARD, Decklist, SavedDeck
from tournaments.cards.rulebook import Rulebook
from tournaments.cards.saved_decks import rulebook_of
from tournaments.events.models import Registration

TITLE = "Compare your deck"
LISTS_OFFERED = 20
LONGEST_LIST = 20_000


def deck_form(meta: DashboardRequest) -> Part:
    """It posts, so that a list which is still secret stays out of addresses and server logs."""
    posted = meta.request.POST
    values = {"action": meta.link("compare"), "decks": {key: title for key, (title, _) in _own_decks(meta).items()}}
    return Part("deck_form", values | {"text": posted.get("text", ""), "chosen": posted.get("deck", "")})


@dashboard("bring", LIST_ARRAYS, methods=["POST"])
def compare(meta: DashboardRequest) -> Page:
    if not (deck := _posted_deck(meta)):
        return Page(TITLE, [deck_form(meta)])
    ledger, grouping = meta.ledger, meta.grouping
    listed = meta.decks & (ledger.decks["lines"] > 0)
    if (group := nearest_group(meta, deck, listed)) is None:
        return Page(TITLE, [note("No list in these events shares a card with yours."), deck_form(meta)])
    name, listed = grouping.names[group], listed & (grouping.of_deck == group)
    frame = pd.concat(beside_typical(meta, deck, listed, sideboard=sideboard) for sideboard in (False, True))
    main = frame[frame["section"] == "Deck"]
    shared, core = np.minimum(main["yours"], main["typical"]).sum(), np.maximum(main["core"] - main["yours"], 0).sum()
    figures = tiles(
        Tile("Lists compared", f"{listed.sum():,}", name),
        Tile("In common", f"{shared:,.0f} of {main['typical'].sum():,.0f}", "cards of the typical deck"),
        Tile("Core cards missing", f"{core:,.0f}", "copies that nearly every list plays"),
    )
    columns = [
        Text("card", "Card"),
        Text("section", "Section"),
        Number("yours", "Yours", "copies"),
        TYPICAL,
        Number("difference", "Difference", "", "Your copies less the typical list's.", "+z.0f"),
        PLAY_RATE,
        COPIES,
    ]
    table = Table(
        "comparison", "Card by card", with_card_links(meta, frame, name), columns, "Differences come first.", "card"
    )
    sections: list[Section] = [figures, table, deck_form(meta)]
    return Page(f"Your deck beside {name}", sections)


def _own_decks(meta: DashboardRequest) -> dict[str, tuple[str, SavedDeck | Decklist]]:
    """The visitor's saved decks, and then the lists that they have registered."""
    if not (user := meta.request.user.pk):
        return {}
    saved = SavedDeck.objects.filter(user=user, game=meta.game).order_by("-updated")
    decks: dict[str, tuple[str, SavedDeck | Decklist]] = {f"saved-{deck.pk}": (deck.name, deck) for deck in saved}
    registered = Registration.objects.filter(member__user=user, decklist__game=meta.game).order_by("-pk")
    for row in registered.select_related("decklist", "member__entry__event")[:LISTS_OFFERED]:
        if row.decklist:
            title = f"{row.archetype or 'Your list'} at {row.member.entry.event.name}"
            decks[f"registered-{row.pk}"] = title, row.decklist
    return decks


def _posted_deck(meta: DashboardRequest) -> Deck:
    posted, faults = meta.request.POST, meta.filters.faults
    if text := posted.get("text", "").strip():
        if len(text) > LONGEST_LIST:
            faults.append(f"That is too long to be a decklist: it has more than {LONGEST_LIST:,} characters.")
            return {}
        report = (meta.rulebook if meta.ruleset else Rulebook(meta.game, meta.filters.format)).read_deck(text)
        deck = {section: cards for section, cards in report.deck.items() if cards}
        faults += report.problems[:5] if report.problems or deck else ["No card was found in that text."]
        return deck
    if chosen := _own_decks(meta).get(posted.get("deck", "")):
        _, own = chosen
        return rulebook_of(own).read_deck(own.text).deck if isinstance(own, SavedDeck) else dict(own.cards)
    if meta.request.method == "POST":
        faults.append("Paste a list, or choose one of your own.")
    return {}


def _copies(deck: Deck, *, sideboard: bool) -> Counter[str]:
    return sum((Counter(cards) for section, cards in deck.items() if (section == SIDEBOARD) == sideboard), Counter())


def nearest_group(meta: Metagame, deck: Deck, listed: Numbers) -> int | None:
    """The deck's own archetype if that has lists, or else the group of the list that is most like it."""
    ledger, grouping = meta.ledger, meta.grouping
    own = meta.ruleset.archetype(deck) if meta.ruleset else None
    for number, kind in ledger.kinds.items():
        if kind.archetype == own and (listed & (grouping.of_deck == grouping.of_kind[number])).any():
            return grouping.of_kind[number]
    mine = np.zeros(len(ledger.cards))
    for name, copies in _copies(deck, sideboard=False).items():
        if name.casefold() in ledger.card_numbers:
            mine[ledger.card_numbers[name.casefold()]] = min(copies, MOST_COPIES)
    copies_held = np.minimum(ledger.lists.copies, MOST_COPIES).astype(np.float64)
    lengths = np.sqrt(ledger.lists.matrix(copies_held**2) @ np.ones(len(mine)))
    likeness = np.nan_to_num(ratio(ledger.lists.matrix(copies_held) @ mine, lengths)) * listed
    return int(grouping.of_deck[likeness.argmax()]) if likeness.any() else None


def beside_typical(meta: Metagame, deck: Deck, listed: Numbers, *, sideboard: bool) -> pd.DataFrame:
    ledger, mine = meta.ledger, Counter[str]()
    for name, copies in _copies(deck, sideboard=sideboard).items():
        number = ledger.card_numbers.get(name.casefold())
        mine[name if number is None else ledger.cards[number]] += copies
    typical = typical_cards(meta, listed, sideboard=sideboard).set_index("card")
    frame = typical.reindex(list(dict.fromkeys([*typical.index[typical["typical"] > 0], *mine])))
    frame = frame.fillna({"typical": 0, "core": 0}).assign(card=frame.index, yours=[mine[name] for name in frame.index])
    frame = frame.assign(difference=frame["yours"] - frame["typical"], section="Sideboard" if sideboard else "Deck")
    return frame.sort_values("difference", key=lambda gap: -gap.abs(), kind="stable")
