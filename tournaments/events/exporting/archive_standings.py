"""The standings of an archive, so that an export's figures and its matches are of the same moment."""

from dataclasses import dataclass, replace
from functools import cached_property

from tournaments import rules
from tournaments.events.exporting.match_bracket import final_table_places, follow
from tournaments.events.models import Event, Stage
from tournaments.events.queries.published import published_places, with_published
from tournaments.files.events.archive import Archive, Published, Round


@dataclass
class Ranking:
    archive: Archive

    def published(self, stage: int) -> list[Round]:
        return [each for part in self.archive.stages[stage - 1 : stage] for each in part.rounds if each.published]

    def scoring(self, stage: int = 1) -> rules.Scoring:
        event = Event(**{name: self.archive.settings[name] for name in ("sides", "mode", "points")})
        return Stage(event=event, best_of=self.archive.stages[stage - 1].settings["best_of"]).scoring

    @cached_property
    def settings(self) -> rules.StandingsSettings:
        freeze = self.archive.stages[0].settings.get("day_one_rounds")
        return rules.StandingsSettings.from_json({"freeze_after": freeze, **self.archive.settings["tiebreaking"]})

    @property
    def is_incomplete(self) -> bool:
        return self._event.is_incomplete

    @cached_property
    def _event(self) -> Event:
        return Event(**{name: self.archive.settings.get(name, "") for name in ("status", "published")})

    @cached_property
    def _published_lines(self) -> dict[int, Published | None]:
        entries = self.archive.entries if self._event.keeps_published else ()
        return {index: each.published for index, each in enumerate(entries) if each.status != "disqualified"}

    @cached_property
    def rows(self) -> list[rules.Standing[int]]:
        """The Swiss, with entries by their place in the archive."""
        matches = [
            rules.Match(number, tuple(rules.Participant(x.entry, x.wins, x.draws, x.points) for x in match.lines))
            for number, each in enumerate(self.published(1), 1)
            for match in each.matches
            if match.status == "confirmed"
        ]
        entries, played = self.archive.entries, {row.player for match in matches for row in match.participants}
        played.update(index for index, each in enumerate(entries) if each.published)
        lots = {
            index: each.tiebreak for index, each in enumerate(entries) if each.status == "active" or index in played
        }
        adjustments = {index: sum(given.points for given in each.adjustments) for index, each in enumerate(entries)}
        gone = [index for index, each in enumerate(entries) if each.status != "active"]
        rows = rules.Standings(lots, matches, self.scoring(), self.settings, adjustments=adjustments, dropped=gone).rows
        if self._event.keeps_published:
            rows = with_published(rows, self._published_lines, is_incomplete=self._event.is_incomplete)
        rows.sort(key=lambda row: entries[row.player].status == "disqualified")
        return [replace(row, rank=rank) for rank, row in enumerate(rows, 1)]

    @cached_property
    def ranks(self) -> dict[int, int]:
        """Also of those who left during a first match that has no result yet."""
        rounds = (*self.published(1), *self.published(2))
        seated = (line.entry for each in rounds for match in each.matches for line in match.lines)
        order = dict.fromkeys([*(row.player for row in self.rows), *seated, *self.seeds])
        return {entry: rank for rank, entry in enumerate(order, 1)}

    @cached_property
    def seeds(self) -> list[int]:
        """Of a cut that has begun."""
        cut = self.archive.stages[-1]
        return cut.seeds if len(self.archive.stages) > 1 and (cut.places or self.published(2)) else []

    @cached_property
    def cut_places(self) -> list[int]:
        cut, matches = self.archive.stages[-1], [match for each in self.published(2) for match in each.matches]
        if not self.seeds or cut.places:
            return cut.places
        if cut.settings["kind"] in list(rules.CutKind):
            fit = follow(cut.seeds, matches, rules.CutKind(cut.settings["kind"]), cut.settings["third_place"])
            return fit.places if fit else cut.seeds
        return final_table_places(cut.seeds, matches)

    @cached_property
    def places(self) -> dict[int, int]:
        order = list(dict.fromkeys([*self.cut_places, *(row.player for row in self.rows)]))
        order.sort(key=lambda entry: self.archive.entries[entry].status == "disqualified")
        return published_places(order, self._published_lines)
