"""How much the greedy bot likes each option, judged from its seat's view alone. Passing scores 0."""

from engine.core.play.questions import Option
from engine.core.play.views import View
from engine.games.netrunner.bot.corp import CorpSight
from engine.games.netrunner.bot.runner import RunnerSight
from engine.games.netrunner.rules.printed import CORP


def score(view: View, option: Option) -> float:
    sight = CorpSight(view) if view.seats[view.seat or 0].side == CORP else RunnerSight(view)
    judge = getattr(sight, f"judge_{str(option[0]).replace('-', '_')}", None)
    if judge is None:
        return 0.0
    # A judge that has no use for an option's last words does not take them.
    return float(judge(*option[1 : judge.__code__.co_argcount]))
