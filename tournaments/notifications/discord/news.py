"""What a channel has yet to hear: the difference between the event and what its webhook was last told.

Only the present state is told. A webhook that is new, or a worker that was down, therefore posts no old rounds.
"""

from datetime import datetime
from typing import Any

from django.conf import settings
from django.utils import timezone

from tournaments.events.models import Event, Round
from tournaments.events.queries.matches.tables import Table
from tournaments.events.queries.standings import places_are_final
from tournaments.events.services.base import fingerprint
from tournaments.notifications import messages
from tournaments.notifications.formatting import Discord
from tournaments.notifications.messages import Message, Ranking
from tournaments.notifications.models import Post, Webhook


def _mark(moment: datetime | None) -> float:
    return moment.timestamp() if moment else 0


class News:
    """Reads without the event's lock, and writes nothing. A change that it misses raises the event's version."""

    def __init__(self, webhook: Webhook, event: Event) -> None:
        self.webhook, self.event, self.style = webhook, event, Discord(event, settings.SITE_URL)
        self.told: dict[str, Any] = dict(webhook.told)
        self.messages: list[Message] = []
        self.next_reminder: datetime | None = None
        self.deadline_moved = False

        rounds = {round.pk: round for round in event.rounds.published()}
        latest = list(rounds.values())[-1] if rounds else None
        self._forget_rounds_taken_back(rounds)
        if latest is None:
            return
        tables, before = messages.tables_to_announce(latest), len(self.messages)
        complete = messages.latest_complete_round(event)
        if complete and complete.pk != latest.pk:
            self._standings(complete, may_change=False)
        self._pairings(latest, tables)
        self._reminders(latest, tables)
        if complete and complete.pk == latest.pk:
            self._standings(complete, may_change=True)
        if event.status == Event.Status.FINISHED:
            # The rest is old now, and stays so if the event is reopened.
            del self.messages[before:]
            if places_are_final(event):
                self._final_standings()

    def _say(self, wanted: bool, message: Message) -> None:
        if wanted and not self.webhook.stopped:
            self.messages.append(message)

    def _forget_rounds_taken_back(self, rounds: dict[int, Round]) -> None:
        if (told := self.told.get("round")) and told["id"] not in rounds:
            posts = self.webhook.posts.filter(round_id=told["id"], kind=Post.Kind.PAIRINGS)
            # One that is being sent counts as seen.
            seen = posts.filter(status=Post.Status.SENT).exists() or posts.filter(tries__gt=0, remark="").exists()
            self._say(seen, messages.taken_back(self.style, told["number"]))
            del self.told["round"]
        kept = sum(_mark(round.published) <= self.told.get("published", 0) for round in rounds.values())
        if self.told.get("standings", {}).get("number", 0) > kept:
            self.told["standings"] = {"id": None, "number": kept, "digest": None}

    def _pairings(self, round: Round, tables: list[Table]) -> None:
        webhook, told = self.webhook, self.told.get("round")
        if told and told["id"] == round.pk:
            known = set(told["matches"])
            if changed := [table for table in tables if table.match.pk not in known]:
                self._say(webhook.pairings, messages.pairings(self.style, round, changed, changed=True))
            self.deadline_moved = told["deadline"] != _mark(round.deadline)
            if self.deadline_moved and messages.unplayed(tables):
                self._say(webhook.pairings or webhook.reminders, messages.new_deadline(self.style, round))
        # When a round is taken back, the one before it is the latest again, and is no news.
        elif _mark(round.published) > self.told.get("published", 0):
            self._say(webhook.pairings, messages.pairings(self.style, round, tables))
        self.told["published"] = max(_mark(round.published), self.told.get("published", 0))
        self.told["round"] = {
            "id": round.pk,
            "number": round.number,
            "deadline": _mark(round.deadline),
            "matches": [table.match.pk for table in tables],
        }

    def _reminders(self, round: Round, tables: list[Table]) -> None:
        """One for each match and deadline, so an extension earns another."""
        assert round.published
        now, before = timezone.now(), self.told.get("reminded", {})
        reminded, ripe, later = {}, [], []
        for table in tables:
            if (due := table.match.due) is None:
                continue
            when = messages.reminder_time(round.published, due, self.webhook.reminder_hours)
            if before.get(str(table.match.pk)) == _mark(due):
                reminded[str(table.match.pk)] = _mark(due)
            elif when > now:
                later.append(when)
            else:
                reminded[str(table.match.pk)] = _mark(due)
                ripe += [table] if now < due else []
        if waiting := messages.unplayed(ripe):
            self._say(self.webhook.reminders, messages.reminder(self.style, round, waiting))
        self.told["reminded"], self.next_reminder = reminded, min(later, default=None)

    def _standings(self, round: Round, *, may_change: bool) -> None:
        """After each complete round, and again if a correction changes them before the next is published."""
        told = self.told.get("standings", {"id": None, "number": 0, "digest": None})
        if not (round.number > told["number"] or (may_change and round.pk == told["id"])):
            return
        ranked = messages.ranking(self.event, round)
        if (round.pk, digest := _digest(ranked)) != (told["id"], told["digest"]):
            self._say(self.webhook.standings, messages.standings(self.style, ranked, updated=round.pk == told["id"]))
            self.told["standings"] = {"id": round.pk, "number": round.number, "digest": digest}

    def _final_standings(self) -> None:
        ranked, told = messages.ranking(self.event, None), self.told.get("final")
        if (digest := _digest(ranked)) == told or not ranked.rows:
            return
        last = self.webhook.told.get("standings", {})
        posts = self.webhook.posts.filter(kind=Post.Kind.STANDINGS, round_id=last.get("id"), status=Post.Status.SENT)
        if not told and digest == last.get("digest") and posts.exists():
            self._say(self.webhook.standings, messages.champion(self.style, ranked))
        else:
            self._say(self.webhook.standings, messages.standings(self.style, ranked, updated=bool(told)))
        self.told["final"] = digest


def _digest(ranked: Ranking) -> str:
    """Of the results alone: a new name, a drop or a newcomer with no match is no reason to post again."""
    records = [(row.player, row.points, row.wins, row.losses, row.draws) for _, row in ranked.rows]
    return fingerprint({"records": [record for record in records if any(record[1:])]})
