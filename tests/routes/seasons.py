from tournaments.events.access import actor_for
from tournaments.events.models import Entry, Event, Member, Participant
from tournaments.events.services.entries import roster
from tournaments.events.services.rounds import pairing
from tournaments.events.services.setup import events
from tournaments.seasons.models import Regular
from tournaments.seasons.services import regulars, seasons

_OPEN = """
    regulars/pick/
    regulars/ seasons/ seasons/new/ seasons/<slug:season_slug>/ seasons/<slug:season_slug>/table.<slug:format>
"""
_CLOSED = """
    regulars/<int:regular_id>/others/ events/<slug:slug>/regulars/
    regulars/<int:regular_id>/ seasons/<slug:season_slug>/events/ seasons/<slug:season_slug>/settings/
    seasons/<slug:season_slug>/keepers/
    seasons/<slug:season_slug>/final/ seasons/<slug:season_slug>/delete/ events/<slug:slug>/seasons/
"""

OPEN, CLOSED = set(_OPEN.split()), set(_CLOSED.split())
QUERIES = {
    ("seasons/<slug:season_slug>/table.<slug:format>", "format"): ["csv", "xlsx"],
    **dict.fromkeys(("regulars/pick/", "regulars/<int:regular_id>/others/", "events/<slug:slug>/regulars/"), ("q=a",)),
}


def furnish(scene):
    """A season of the scene's event and a private one, and a regular who has played in neither."""
    user = scene.floor.user
    scene.season = season = seasons.create_season(user=user, name="Autumn", attendance=1, places=[5, 3])
    scene.backroom = event = events.create_event(user=user, name="Backroom", preset="other", visibility="private")
    staff = actor_for(event, user)
    roster.add_players(actor=staff, event=event, names=["Player 1", "Guest"])
    pairing.publish_round(actor=staff, event=event, round_id=pairing.pair_round(actor=staff, event=event, number=1).pk)
    for each in (scene.floor.event, event):
        seasons.add_event(user=user, season=season, event=each)
    regulars.add_regulars(user=user, names=["Absent"])
    return {"season_slug": [season.slug], "regular_id": [Regular.objects.get(name="Absent").pk]}


def change_secrets(scene):
    Event.objects.filter(pk=scene.backroom.pk).update(name="Cellar", date="2031-01-01")
    Participant.objects.filter(entry__event=scene.backroom).update(points=9)
    for model in (Entry, Member, Regular):
        model.objects.filter(name="Guest").update(name="Visitor")
    Regular.objects.filter(name="Absent").update(name="Away")
