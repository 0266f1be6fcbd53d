"""Real work for a running site's worker: events that wait to be counted."""

ADD_EVENTS = """
from analytics.tasks import count_event
from tournaments.events.models import Event
from tournaments.jobs import wake

for _ in range({count}):
    event = Event.objects.create(slug=f"event-{{Event.objects.count()}}", name="Weekly", game="other")
    wake(count_event, event.pk)
"""


def add_pending_events(server, count):
    server.run("shell", "--no-imports", "-c", ADD_EVENTS.format(count=count))


def counted_events(server):
    script = "from analytics.models import Tally; print(Tally.objects.count())"
    return int(server.run("shell", "--no-imports", "-c", script))
