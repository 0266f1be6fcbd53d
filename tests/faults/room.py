"""An event in progress on a `Site`, whose people act through its pages."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

from analytics.models import Tally
from tests.faults.machines import Phone
from tests.serving import wait_for
from tests.tournaments.events.floor import Floor, log_won_by
from tournaments.events.models import Event, Game, Upload
from tournaments.jobs.models import Job

# A log counts for one game on a whole site.
_logs = count()


class Room:
    def __init__(self, site, tables=1):
        self.site, self.floor = site, Floor(players=2 * tables, decks=True)
        self.tables = self.floor.start_round()
        self.table = self.tables[0]
        self.desk = Phone(site, self.floor, self.floor.staff)
        self.wait_until_counted()

    def phone(self, actor):
        return Phone(self.site, self.floor, actor)

    def score(self, table=None):
        """The form by which the first player wins 2-0."""
        return {"score": "2-0-0-played", "version": (table or self.table).match.version}

    def report(self, table=None):
        table = table or self.table
        for player in table.players:
            assert self.phone(player).post(table.url("report/"), **self.score(table)).is_redirect

    def log(self, table=None):
        return log_won_by(0, (table or self.table).decks, nth=next(_logs))

    def upload(self, content, table=None):
        return self.desk.post((table or self.table).url("upload/"), {"log": ("game.jsonl", content)}, game_number=1)

    def audited(self, words):
        return self.floor.audited(words)

    def finding(self, table=None):
        return Upload.objects.get(match=(table or self.table).id).finding

    def wait_for_verdict(self, table=None):
        wait_for(lambda: self.finding(table) != "waiting", "the verdict")
        return self.finding(table)

    def is_counted(self):
        event = Event.objects.get(pk=self.floor.event.pk)
        return Tally.objects.filter(event=event, revision=event.revision).exists()

    def wait_until_counted(self):
        wait_for(self.is_counted, "the count")

    def check_all_counts_once(self):
        """The table's result and log are there, once each, and every job has finished by itself."""
        assert self.wait_for_verdict() == "sound"
        self.wait_until_counted()
        wait_for(lambda: not Job.objects.exists(), "every job")
        assert (self.table.match.counts, self.table.sheet.score.wins) == (True, (2, 0))
        assert Game.objects.filter(match=self.table.id).count() == 2
        assert (self.audited("reported:"), self.audited("uploaded a log"), self.audited("is verified")) == (1, 1, 1)
        assert [row.points for row in self.floor.standings()] == [3, 0]


@contextmanager
def under_way(trap, request):
    """Start a request, and wait until it stands at the trap."""
    with ThreadPoolExecutor(1) as pool, trap as set_trap:
        answer = pool.submit(request)
        wait_for(lambda: set_trap.caught() or answer.done(), "the request to reach the trap")
        assert set_trap.caught(), answer.result()
        yield answer
