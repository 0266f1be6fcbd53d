"""Loading pictures in a worker, while the owner watches its progress."""

from django.urls import reverse

from tournaments.cards.printed import fetching, pictures
from tournaments.jobs.long_jobs import Outcome, sent_file
from tournaments.jobs.models import LongJob

# Well inside the time that a job may take.
FETCH_SECONDS = 20 * 60


def load_zip(job: LongJob, *, game: str) -> Outcome:
    with sent_file(job) as file:
        return _outcome(game, pictures.load_zip(game, file))


def fetch(job: LongJob, *, game: str, hosts: list[str]) -> Outcome:
    return _outcome(game, fetching.fetch_pictures(game, hosts, FETCH_SECONDS))


def _outcome(game: str, tally: pictures.Tally) -> Outcome:
    return Outcome(str(tally), reverse("cards:pictures", args=[game]), tally.faults)
