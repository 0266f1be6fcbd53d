from typing import Any

from django import template

from tournaments.events.access import Actor
from tournaments.events.models import Upload
from tournaments.events.scoresheet import Scoresheet
from tournaments.events.services import live
from tournaments.play.models import GameLog

register = template.Library()


@register.simple_tag
def on_the_site(sheet: Scoresheet, actor: Actor, uploads: list[tuple[Upload, bool]]) -> dict[str, Any]:
    """What a match's page offers of live play and replays. Each page that it links to checks for itself."""
    offered, watches = live.is_played_here(sheet), live.may_watch(actor, sheet.event)
    counting = {game.log_id for game in sheet.games}
    in_full = actor.may_see_secrets_of(sheet.match, sheet.entry_ids)

    def may_replay(upload: Upload) -> bool:
        if upload.partial or upload.finding in (Upload.Finding.WAITING, Upload.Finding.UNREADABLE):
            return False
        watched = watches and upload.log.source == GameLog.Source.SITE
        return in_full or (upload.log_id in counting and (watched or actor.entry_id in sheet.entry_ids))

    return {
        "offered": offered and sheet.next_game,
        "table": live.table_of(sheet.match) if offered else None,
        "reason": live.why_no_game(sheet) if offered else "",
        "may_watch": watches,
        "replays": [upload for upload, _ in uploads if may_replay(upload)],
    }
