"""A copy of what the site stores about one person."""

from typing import Any

from analytics.archetypes.editing import curated_by
from analytics.replays.queries import replay_data
from tournaments.accounts.models import User
from tournaments.events.services.personal.export import event_data
from tournaments.notifications.personal import email_data
from tournaments.play.personal import play_data
from tournaments.seasons.services.personal import own_members, season_data


def personal_data(user: User) -> dict[str, Any]:
    """Everything but judges' private notes. An app that stores something new about a person adds it here."""
    return {
        "account": {"username": user.get_username(), "email": user.email, "joined": user.date_joined},
        "saved_decks": list(user.saved_decks.values("name", "game", "format", "text")),
        **event_data(user, own_members(user)),
        "jobs": list(user.long_jobs.values("title", "state", "changed")),
        "play": play_data(user),
        "replays": list(replay_data(user)),
        **curated_by(user),
        "email": email_data(user),
        **season_data(user),
    }
