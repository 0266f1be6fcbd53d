"""The greedy bot's taste."""

from engine.core.questions import Option
from engine.core.views import View


def score(view: View, option: Option) -> float:
    return {"play": 2, "attack": 1, "force-quit": -1}.get(str(option[0]), 0)
