"""Deleting an account, and taking its owner's name out of what must stay."""

from django.db import transaction

from analytics.replays.services import delete_replays
from tournaments.accounts.models import User
from tournaments.accounts.owner import require_another_owner
from tournaments.events.services.personal import erase as events
from tournaments.notifications import personal as notifications
from tournaments.play import personal as play
from tournaments.seasons.services import personal as seasons


def require_deletable(user: User) -> None:
    require_another_owner(user)
    events.require_other_organizers(user)


@transaction.atomic
def delete_account(*, user: User) -> None:
    """Results and games stay, under a neutral name, since other players' standings rest on them."""
    require_deletable(user)
    seasons.lock_events(user)
    members = list(seasons.own_members(user))
    seasons.forget_account(user, members)
    notifications.rename_in_posts(events.forget_account(user, members))
    play.forget_account(user)
    delete_replays(user=user)
    user.delete()
