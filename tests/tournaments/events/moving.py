"""Taking events out and bringing them in, for the tests of both."""

from tournaments.events.access import SYSTEM
from tournaments.events.exporting.exports import export_event
from tournaments.events.importing import imports, plans
from tournaments.events.queries.standings import final_places, swiss_standings
from tournaments.files import File, read_events

HEADER = "round,player1,player2,wins1,wins2,draws\n"


def plan_of(content, name="event.csv", **choices):
    (found,) = read_events([File(name, content.encode() if isinstance(content, str) else content)])
    if isinstance(found.event, Exception):
        raise found.event
    return plans.plan_import(found.event, **choices)


def bring_in(content, user=None, slug="", as_new=False, confirmed=False, **choices):
    plan = plan_of(content, **choices)
    return imports.import_event(user=user, plan=plan, slug=slug, as_new=as_new, confirmed=confirmed)


def take_out(event, format, table="results", actor=SYSTEM):
    return export_event(actor=actor, event=event, format=format, table=table).content


def outcome(event):
    """All that the standings page shows, by name."""
    entries = event.entries.in_bulk()
    swiss = swiss_standings(event, entries.values())
    rows = [(entries[x.player].name, x.points, x.wins, x.losses, x.draws, x.tiebreakers) for x in swiss.rows]
    return rows, [(entries[each.entry_id].name, each.made_cut) for each in final_places(event, swiss)]
