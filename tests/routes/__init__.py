"""Every route of the site. One that is missing here fails the tests, so that none escapes the walk for secrets.

Each area's module may have:
- `OPEN`, its routes that an outsider may get an answer from;
- `CLOSED`, those for staff alone, and the player whom the address names;
- `QUERIES`, further addresses of a route: its queries, or by (route, name) the values of one of its parts;
- `furnish(scene)`, which adds the area's things to the scene, and returns by name the values of its routes' parts;
- `change_secrets(scene)`, which changes whatever of them no outsider may learn.
"""

from tests.routes import accounts, api, cards, events, meta, notifications, operations, play, seasons

AREAS = [accounts, api, cards, events, seasons, meta, notifications, operations, play]

OPEN = {route for area in AREAS for route in area.OPEN}
CLOSED = {route for area in AREAS for route in getattr(area, "CLOSED", ())}
QUERIES = {key: values for area in AREAS for key, values in getattr(area, "QUERIES", {}).items()}
