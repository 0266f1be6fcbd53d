"""One archetype: its typical list, matchups, best finishes, and how its winning lists differ."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from analytics.archetypes.names import renamable
from analytics.queries.breakdowns import archetype_figures, split_rates, without_mirrors
from analytics.queries.matchups import duels_of
from analytics.queries.metagame import Metagame
from analytics.stats.intervals import Numbers
from analytics.stats.lists import CORE_SHARE, differences, typical_list
from analytics.stats.matchups import matchup_rates
from analytics.store.ledger import Seats
from analytics.views.base import DashboardRequest, Page
from analytics.views.columns import Column, Estimate, Number, Text
from analytics.views.dashboards.overview import trend_sections
from analytics.views.finishes import finishes
from analytics.views.layout import dashboard
from analytics.views.metrics import CONVERSION, COPIES, DECK_WIN_RATE, MATCH_RATE, PLAY_RATE, SHARE, WIN_RATE
from analytics.views.sections import Dots, Part, Section, Table, Tile, note, tiles
from tournaments.cards.models import SIDEBOARD

Card = dict[Hashable, Any]  # a row of `typical_cards`

LIST_ARRAYS = ("lines", "sideboards")
FINISHES_SHOWN = 12
LISTS_TO_COMPARE = 3
CIRCUMSTANCES = {
    "Going first": ("went_first", 1),
    "Not going first": ("went_first", 0),
    "Game one": ("game_one", 1),
    "Later games": ("game_one", 0),
    "Before the cut": ("in_cut", 0),
    "In the cut": ("in_cut", 1),
}
TYPICAL = Number("typical", "Typical", "copies", "Its copies in a list of the usual size, made of the commonest slots.")


@dashboard("archetype", LIST_ARRAYS)
def archetype(meta: DashboardRequest) -> Page:
    group = chosen_group(meta)
    selection, picker = meta.of_group(group), meta.picker("archetype", "Archetype", group)
    name, seats = meta.grouping.names[group], selection.seats
    if not selection.decks.any():
        return Page(name, [note("These filters leave it no games.")], seats, [picker])
    rivalry = without_mirrors(meta, seats)
    own = archetype_figures(meta, rivalry).iloc[[group]]
    metrics = [
        SHARE,
        DECK_WIN_RATE,
        *([MATCH_RATE] if "match" in own else []),
        *([CONVERSION] * int(own["cut_count"].any())),
    ]
    listed = selection.decks & (meta.ledger.decks["lines"] > 0)
    sections: list[Section] = [tiles(*(Tile.of(metric, own) for metric in metrics))]
    if listed.any():
        sections += _typical(meta, name, listed)
    else:
        sections.append(note("These decks were registered by name alone, with no list.", "The typical list"))
    if meta.is_duels and len(rivalry):
        sections += _matchups(meta, rivalry)
    placed = np.flatnonzero(selection.decks & ((meta.ledger.decks["place"] > 0) | (meta.ledger.decks["wins"] > 0)))
    if len(placed):
        sections.append(finishes(meta, "Best finishes", placed, FINISHES_SHOWN, by_event=True))
    if listed.any():
        sections.append(_winning_lists(meta, name, seats, listed & (seats.games > 0)))
    circumstances = split_rates(meta.ledger, rivalry, CIRCUMSTANCES)
    if len(circumstances) > 1:
        sections.append(Table("circumstances", "When it wins", circumstances, [Text("name", "Games"), DECK_WIN_RATE]))
    sections += [*trend_sections(meta, rivalry, [group], "Over time"), *_naming(meta, group)]
    return Page(name, sections, seats, [picker], decks=selection.decks)


def chosen_group(meta: DashboardRequest) -> int:
    """The group in the address, or else the most played one that has a name."""
    if (group := meta.group_named("archetype")) is not None:
        return group
    return meta.by_decks(meta.group_decks)[0]


def typical_cards(meta: Metagame, listed: Numbers, *, sideboard: bool = False) -> pd.DataFrame:
    """`typical_list` for these decks, with each card's name and section."""
    ledger, ruleset = meta.ledger, meta.ruleset
    frame = typical_list((ledger.sideboards if sideboard else ledger.lists).take(listed))
    names = [ledger.cards[card] for card in frame.index]
    faces = [ruleset.faces.get(name) if ruleset and not sideboard else None for name in names]
    usual = SIDEBOARD if sideboard else "main"
    sections = [ruleset.section_for(face) if ruleset and face else usual for face in faces]
    frame = frame.assign(card=pd.array(names, "str"), section=pd.array(sections, "str"))
    return frame.sort_values(["play", "copies", "card"], ascending=[False, False, True])


def with_card_links(meta: DashboardRequest, frame: pd.DataFrame, archetype: str) -> pd.DataFrame:
    return frame.assign(card_link=meta.links("card", "name", frame["card"].tolist(), archetype=archetype))


def _typical(meta: DashboardRequest, name: str, listed: Numbers) -> list[Section]:
    frame = pd.concat([typical_cards(meta, listed), typical_cards(meta, listed, sideboard=True)])
    frame = with_card_links(meta, frame, name)
    chosen = frame[frame["typical"] > 0].assign(flex=lambda cards: cards["typical"] - cards["core"])
    chosen = chosen.sort_values(["core", "typical"], ascending=False, kind="stable")
    order: Sequence[str] = meta.ruleset.sections if meta.ruleset else ("main", SIDEBOARD)
    parts = {section: chosen[chosen["section"] == section].to_dict("records") for section in order}
    deck = {section: {card["card"]: card["typical"] for card in cards} for section, cards in parts.items() if cards}
    values = {
        "lists": int(listed.sum()),
        "core_share": round(CORE_SHARE * 100),
        "sections": [group for section in deck for group in _by_type(meta, section, parts[section])],
        "text": "\n\n".join(
            "\n".join([section.title(), *(f"{copies} {card}" for card, copies in cards.items())])
            for section, cards in deck.items()
        ),
        "cards_link": meta.link("meta", archetype=name),
    }
    columns: list[Column] = [
        Text("card", "Card"),
        Text("section", "Section"),
        replace(PLAY_RATE, meaning="The share of these lists that have the card in this section."),
        COPIES,
        TYPICAL,
        Number("core", "Core", "copies", f"Of the typical copies, those in {CORE_SHARE:.0%} of the lists or more."),
    ]
    frame = frame.assign(section=frame["section"].str.title())
    return [
        Part("typical", values),
        Table("slots", "Every card that these lists play", frame, columns, "", "card", folded=True),
    ]


def _by_type(meta: DashboardRequest, section: str, cards: list[Card]) -> list[tuple[str, int, list[Card]]]:
    """A section as titled groups, each with its size. The main deck has one for each type, with lands last."""
    order, groups = meta.rulebook.type_order, dict[str, list[Card]]()
    for card in cards:
        face = meta.rulebook.face(card["card"])
        kind = face.type if face else section
        groups.setdefault(kind if section == "main" else section, []).append(card)
    kinds = sorted(groups, key=lambda kind: (order.index(kind) if kind in order else -1, kind))
    return [(kind, sum(card["typical"] for card in groups[kind]), groups[kind]) for kind in kinds]


def _matchups(meta: DashboardRequest, rivalry: Seats) -> list[Section]:
    grouping = meta.grouping
    duels = duels_of(meta, rivalry.having("cell", grouping.of_deck.take(rivalry["rival"])))
    links = meta.links("archetype", "archetype", grouping.names)
    frame = matchup_rates(duels, len(grouping)).assign(name=grouping.names, name_link=links)
    frame = frame[frame["wr_count"] > 0].sort_values("wr_count", ascending=False, kind="stable")
    columns = [Text("name", "Against"), WIN_RATE]
    table = Table(
        "matchups", "Table of matchups", meta.first_rows(frame), columns, "", "opponent", total=len(frame), folded=True
    )
    return [Dots(table, "Matchups", [WIN_RATE], order="most"), table]


def _winning_lists(meta: DashboardRequest, name: str, seats: Seats, listed: Numbers) -> Section:
    title = "How the winning lists differ"
    winning = (seats.wins > seats.by_deck(1 / seats["entries"]) + 1e-4)[listed]
    if min(winning.sum(), (~winning).sum()) < LISTS_TO_COMPARE:
        return note(f"It takes {LISTS_TO_COMPARE} lists with a winning record and as many without to compare.", title)
    frame = differences(meta.ledger.lists.take(listed), winning)
    if frame.empty:
        return note("On average the lists with a winning record play the same cards as the rest.", title)
    frame = frame.assign(card=[meta.ledger.cards[card] for card in frame.index], gap_count=len(winning))
    columns = [
        Text("card", "Card"),
        Estimate(
            "gap",
            "Difference",
            "in copies",
            "Average copies in the winning lists less those in the rest.",
            unit="copies",
        ),
        Number(
            "winning", "Winning", "lists", "Average copies in the lists that won more than their share of games.", ".2f"
        ),
        Number("rest", "Other", "lists", "Average copies in the other lists.", ".2f"),
    ]
    text = (
        f"{winning.sum():,} lists with a winning record against {(~winning).sum():,} without, clearest first. "
        "About one card in twenty will stand out by chance alone."
    )
    return Table("winners", title, with_card_links(meta, frame, name), columns, text, "card")


def _naming(meta: DashboardRequest, group: int) -> list[Section]:
    ledger, grouping = meta.ledger, meta.grouping
    if meta.by_family:
        archetypes = ledger.grouping(by_family=False)
        members = sorted(
            {archetypes.names[archetypes.of_kind[kind]] for kind, its in grouping.of_kind.items() if its == group}
        )
        return [
            Part(
                "members",
                {
                    "members": list(
                        zip(members, meta.links("archetype", "archetype", members, by="archetype"), strict=True)
                    )
                },
            )
        ]
    own = {ledger.kinds[kind].archetype for kind, its in grouping.of_kind.items() if its == group} - {""}
    allowed = renamable(meta.request.user, meta.game, own)
    if not allowed and not own & set(ledger.renamings):
        return []
    others = [grouping.names[other] for other in meta.commonest[:50] if other != group]
    values = {"own": sorted(own), "allowed": sorted(allowed), "renamed": ledger.renamings, "others": others}
    return [Part("naming", values | {"action": meta.link("rename")})]
