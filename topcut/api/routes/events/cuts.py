"""The cut."""

from typing import Annotated, Literal

from ninja.errors import HttpError
from pydantic import Field

from topcut.api.auth import EventCall
from topcut.api.router import SAME, Routes
from topcut.api.schemas import Id, IfUnchanged, RequestBody, ResponseBody, example, one_of
from tournaments.errors import Stale
from tournaments.events.models import Stage
from tournaments.events.options import OPTIONS
from tournaments.events.presets import preset_of
from tournaments.events.queries.next_pairing import side_choosers
from tournaments.events.queries.outdated import outdated_seeds
from tournaments.events.queries.standings import cut_is_finished
from tournaments.events.services.base import fingerprint
from tournaments.events.services.rounds import cuts

routes = Routes("Rounds")

CUT = "events/{slug:slug}/cut"
LARGEST_CUT = OPTIONS["cut_size"].most
KINDS: dict[str, str] = {
    "single": Stage.Kind.SINGLE,
    "reseeded": Stage.Kind.RESEEDED,
    "double": Stage.Kind.DOUBLE,
    "final_table": Stage.Kind.FINAL_TABLE,
}
_WORDS = {kind: word for word, kind in KINDS.items()}


class Cut(ResponseBody):
    size: int
    kind: Annotated[str, one_of([*KINDS, "recorded"])] = Field(description="`recorded` was played elsewhere.")
    best_of: int
    third_place: bool
    seeds: list[int] = Field(description="Its entries, best first.")
    seeds_by_standings: list[int] | None = Field(
        description="For staff, if the standings have changed since it was seeded: the seeds that they give now."
    )
    side_choosers: list[int] = Field(description="The entries that may choose a side, until its first round is paired.")
    finished: bool
    version: str = Field(description="Of the seeds.")


class NewCut(RequestBody):
    model_config = example(size=8)

    size: int = Field(ge=2, le=LARGEST_CUT, description="How many entries.")
    kind: Annotated[str, one_of(KINDS)] | None = Field(
        default=None,
        description="Single elimination, the same reseeded each round, double elimination, or a final table for "
        "pods. By default, the preset's.",
    )
    best_of: Literal[1, 3, 5] | None = Field(default=None, description="By default as before. With sides or pods, 1.")
    third_place: bool = Field(default=False, description="Play for third place, in single elimination.")


class Seeds(RequestBody):
    model_config = example(seeds=[3, 1, 4, 2])

    seeds: list[Id] = Field(max_length=LARGEST_CUT, description="As many entries as the cut has, best first.")
    version: IfUnchanged = None


class SideChoice(RequestBody):
    model_config = example(side="corp")

    side: str = Field(max_length=20, description="One of the event's `sides`.")


@routes.read(CUT)
def get_cut(at: EventCall) -> Cut:
    """Read the cut.

    Its matches are those of the rounds whose `stage` is `cut`.
    """
    if (stage := at.event.cut) is None:
        raise HttpError(404, "The event has not made a cut.")
    outdated = outdated_seeds(stage) if at.actor.is_staff else None
    return Cut(
        size=len(stage.seeds),
        kind=_WORDS.get(stage.kind, "recorded"),
        best_of=stage.best_of,
        third_place=stage.third_place,
        seeds=stage.seeds,
        seeds_by_standings=outdated.seeds if outdated else None,
        side_choosers=list(side_choosers(stage)),
        finished=cut_is_finished(stage),
        version=fingerprint({"seeds": stage.seeds}),
    )


@routes.write("PUT", CUT, reply=get_cut, errors=[409], again="It gives the same cut back.")
def make_cut(at: EventCall, asked: NewCut) -> None:
    """Make the cut.

    For the organizer and scorekeepers. It seeds the best who are still in; then pair the next round as usual. With no
    round played, the seeds are random. It answers 409 if the event has a different cut.
    """
    at.actor.require_runner()
    kind = KINDS[asked.kind] if asked.kind else preset_of(at.event).cut_kind
    stage = cuts.make_cut(
        actor=at.actor, event=at.event, size=asked.size, kind=kind, best_of=asked.best_of, third_place=asked.third_place
    )
    if asked.best_of not in (None, stage.best_of) or (len(stage.seeds), stage.kind, stage.third_place) != (
        asked.size,
        kind,
        asked.third_place,
    ):
        raise Stale(f"This event's cut is a top {len(stage.seeds)}, {str(stage).lower()}, in best of {stage.best_of}.")


@routes.write("DELETE", CUT, reply=None, again=SAME)
def discard_cut(at: EventCall) -> None:
    """Discard the cut.

    For the organizer and scorekeepers, until its first round is paired.
    """
    cuts.discard_cut(actor=at.actor, event=at.event)


@routes.write("PUT", f"{CUT}/seeds", reply=get_cut, errors=[409], again=SAME)
def reseed_cut(at: EventCall, asked: Seeds) -> None:
    """Change the cut's players or seeds.

    For the organizer and scorekeepers, until its first round is paired. Its present seeds can be sent at any time, to
    keep them although the standings have changed.
    """
    cuts.reseed_cut(actor=at.actor, event=at.event, seeds=asked.seeds, based_on=asked.version)


@routes.write("PUT", f"{CUT}/side", reply=None, again="It stores the same choice once more.")
def choose_side(at: EventCall, asked: SideChoice) -> None:
    """Choose one's side for the cut's first round.

    For the cut's `side_choosers`. Nobody else sees the choice until that round is paired.
    """
    cuts.choose_side(actor=at.actor, event=at.event, side=asked.side)
