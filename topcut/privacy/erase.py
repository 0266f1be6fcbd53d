"""Deleting an account, and taking its owner's name out of what must stay."""

from django.db import transaction

from analytics.replays.services import delete_replays
from tournaments.accounts.models import User
from tournaments.events.services import personal as events
from tournaments.notifications import personal as notifications
from tournaments.play import personal as play
from tournaments.seasons.services import personal as seasons


def delete_account(*, user: User) -> None:
    """Results and games stay, under a neutral name, since other players' standings rest on them."""
    events.require_other_organizers(user)
    with transaction.atomic():
        # The order matters: posts are found by the entries' names, and seasons hand more entries to the account.
        notifications.forget_account(user)
        seasons.forget_account(user)
        events.forget_account(user)
        play.forget_account(user)
        delete_replays(user=user)
        user.delete()
