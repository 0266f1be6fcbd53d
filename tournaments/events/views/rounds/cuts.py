"""Making the cut, and drawing its bracket."""

from dataclasses import dataclass
from itertools import pairwise

from django.http import HttpResponse

from tournaments.events.forms.setup import CutForm
from tournaments.events.models import Entry, Match, Stage
from tournaments.events.presets import preset_of
from tournaments.events.queries.next_pairing import side_choosers
from tournaments.events.queries.progress import progress_of
from tournaments.events.queries.standings import bracket_of, cut_results
from tournaments.events.services.base import fingerprint
from tournaments.events.services.rounds import cuts
from tournaments.events.views.base import EventPage, action_leading_to, event_page, unchanged
from tournaments.pages import numbers
from tournaments.rules import CutMatch
from tournaments.rules.cuts.brackets import DOUBLE_ELIMINATION

PARTS = {"upper": "Bracket", "final": "Bracket", "second-final": "Bracket", "lower": "Lower bracket"}
ORIGINS = {"winner": "Winner of {}", "loser": "Loser of {}", "survivor": "By seed", "seed": "Bye"}


@dataclass(frozen=True)
class Slot:
    """One line of a box in the bracket."""

    label: str
    seed: int | None = None
    wins: int | None = None
    side: str = ""
    won: bool = False


@dataclass(frozen=True)
class BracketBox:
    title: str
    match: Match | None
    slots: list[Slot]


@dataclass(frozen=True)
class Column:
    boxes: list[BracketBox]
    joins: bool  # two of its boxes lead to each box of the next column


@event_page
def cut(page: EventPage) -> HttpResponse:
    event = page.event
    if page.has_seen(event.version):
        return unchanged()
    stage, progress = event.cut, progress_of(page)
    form = None
    if stage is None and progress and page.actor.runs_rounds:
        size, kind = progress.cut_on_offer, preset_of(event).cut_kind
        if kind == Stage.Kind.DOUBLE and size not in DOUBLE_ELIMINATION:
            kind = Stage.Kind.SINGLE
        form = CutForm(
            event, page.posted, initial={"size": size or None, "kind": kind, "best_of": progress.stage.best_of}
        )
        if form.is_valid():
            with page.attempt(form):
                cuts.make_cut(actor=page.actor, event=event, **form.cleaned_data)
                return page.redirect("cut")
    if stage is None:
        return page.render("cut", tab="cut", form=form)
    entries, choosers = event.entries.in_bulk(), side_choosers(stage)
    return page.render(
        "cut",
        tab="cut",
        stamp=event.version,
        progress=progress,
        stage=stage,
        seeds=[entries[entry_id] for entry_id in stage.places or stage.seeds],
        parts=_parts(stage, entries) if stage.has_bracket else {},
        winners=cut_results(stage)[0].values() if stage.kind == Stage.Kind.FINAL_TABLE else (),
        may_reseed=page.actor.runs_rounds and not stage.places and not stage.rounds.exists(),
        based_on=fingerprint({"seeds": stage.seeds}),
        still_in=[entry for entry in entries.values() if entry.status == Entry.Status.ACTIVE],
        undecided=[entries[entry_id] for entry_id in choosers if str(entry_id) not in stage.side_choices],
    )


def _parts(stage: Stage, entries: dict[int, Entry]) -> dict[str, list[Column]]:
    """Each part of the bracket, as columns of boxes."""
    published = Match.objects.filter(round__stage=stage, round__published__isnull=False)
    stored = {match.slot: match for match in published.prefetch_related("participants")}
    parts: dict[str, dict[int, list[BracketBox]]] = {}
    for each in bracket_of(stage).matches:
        part, match = each.slot.part, stored.get(each.slot.number)
        title = f"Match {each.slot.number}" if part in ("upper", "lower") else part.replace("-", " ").capitalize()
        box = BracketBox(title, match, [_slot(each, index, match, stage, entries) for index in range(2)])
        parts.setdefault(PARTS.get(part, title), {}).setdefault(each.slot.round, []).append(box)
    return {
        title: [Column(boxes, len(boxes) == 2 * len(after)) for boxes, after in pairwise([*columns.values(), []])]
        for title, columns in parts.items()
    }


def _slot(each: CutMatch[int], index: int, match: Match | None, stage: Stage, entries: dict[int, Entry]) -> Slot:
    player, source = each.players[index], each.slot.sources[index]
    if player is None:
        return Slot("Bye" if each.is_settled else ORIGINS[source.kind].format(source.number))
    line = next((line for line in match.participants.all() if line.entry_id == player), None) if match else None
    wins = line.wins if line and match and match.counts else None
    return Slot(
        entries[player].name, stage.seeds.index(player) + 1, wins, line.side if line else "", player == each.winner
    )


@action_leading_to("cut")
def reseed(page: EventPage) -> None:
    if "by_standings" in page.request.POST:
        cuts.reseed_by_standings(actor=page.actor, event=page.event)
    else:
        seeds = numbers(page.request.POST, "seed")
        cuts.reseed_cut(actor=page.actor, event=page.event, seeds=seeds, based_on=page.text("based_on"))


@action_leading_to("cut")
def discard(page: EventPage) -> None:
    cuts.discard_cut(actor=page.actor, event=page.event)


@action_leading_to("me")
def choose_side(page: EventPage) -> None:
    cuts.choose_side(actor=page.actor, event=page.event, side=page.text("side"))
