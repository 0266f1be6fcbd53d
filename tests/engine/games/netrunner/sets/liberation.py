"""Positions that the tests of both Liberation sets use."""

from tests.engine.games.netrunner.scene import runner_turn

AGENDA, SMALL_AGENDA = "Priority Requisition", "Hostile Takeover"


def threat(level):
    """The part of a layout that makes the threat level so, with agendas that do nothing."""
    return {"stolen": [SMALL_AGENDA] * level}


def play(name, **layout):
    return runner_turn(grip=[name, *layout.pop("grip", ())], **layout).play(name)


def corp_turn_begins(**layout):
    return runner_turn(**layout).end_turn()


def after_a_steal(**layout):
    """The Corp's action phase, after a turn in which the Runner stole 1 point."""
    return runner_turn(servers={"Server 1": [SMALL_AGENDA]}, **layout).run("Server 1").do("steal").next_turn()


def run_every_central(table):
    return table.run("HQ").finish().run("R&D").finish().run("Archives").finish()
