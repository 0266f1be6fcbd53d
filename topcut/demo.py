"""The demo's events. They go through the same services as real ones, and bots really play their games."""

from random import Random

import engine
from engine import Deck
from tournaments.accounts.models import User
from tournaments.cards.decklists import in_play, slots_of, swap_problems, with_rest_in_sideboard
from tournaments.cards.models import Decklist
from tournaments.events.access import Actor, actor_for
from tournaments.events.models import Event, Match
from tournaments.events.presets import DEMO_PRESET
from tournaments.events.scoresheet import Scoresheet
from tournaments.events.services import entries, events, results, rounds, sideboards, simulation


def ensure_demo(*, organizer: User, player: User) -> None:
    """Add the demo's events, unless they are there. Their logs are left for the worker to verify."""
    if Event.objects.filter(simulated=True).exists():
        return
    rng = Random("demo")

    finished, staff = _open_event(organizer, player, "Demo Championship", players=16, planned_rounds=4)
    for number in range(1, 5):
        for match in _start_round(finished, staff, number):
            _play(match, rng, confirmed=True)
    events.finish_event(actor=staff, event=finished)

    running, staff = _open_event(organizer, player, "Demo Friday Night", players=10, planned_rounds=3)
    for match in _start_round(running, staff, 1):
        _play(match, rng, confirmed=True)
    # The visitor's own table stays open, beside one that is settled and one that waits for confirmation.
    others = [
        match
        for match in _start_round(running, staff, 2)
        if not match.participants.filter(entry__members__user=player).exists()
    ]
    _play(others[0], rng, confirmed=True)
    _play(others[1], rng, confirmed=False)


def _open_event(organizer: User, player: User, name: str, players: int, planned_rounds: int) -> tuple[Event, Actor]:
    event = events.create_event(
        user=organizer, name=name, preset=DEMO_PRESET, planned_rounds=planned_rounds, simulated=True
    )
    staff = actor_for(event, organizer)
    members = [entries.join_event(actor=actor_for(event, player), event=event, name="Demo player")]
    bots = entries.add_players(actor=staff, event=event, names=[f"Bot {number}" for number in range(1, players)])
    members += [entry.members.get() for entry in bots]
    ruleset = engine.ruleset(event.game)
    decks = list(ruleset.builtin_decks(event.format).values())
    for number, member in enumerate(members):
        entries.register_deck(actor=staff, member=member, text=ruleset.write_deck(decks[number % len(decks)]))
    return event, staff


def _start_round(event: Event, staff: Actor, number: int) -> list[Match]:
    round = rounds.pair_round(actor=staff, event=event, number=number)
    rounds.publish_round(actor=staff, event=event, round_id=round.pk)
    return list(round.matches.exclude(table=None))


def _play(match: Match, rng: Random, *, confirmed: bool) -> None:
    sheet = Scoresheet(match.pk)
    reporter, opponent = (Actor(member=member) for member in sheet.members)
    while number := sheet.next_game:
        for member in sheet.members if number > 1 else ():
            if registered := sideboards.registered_list(sheet, member):
                deck = _sideboarded(sheet.event, registered, rng)
                sideboards.sideboard(actor=Actor(member=member), match=match, game_number=number, deck=deck)
        simulation.simulate_game(actor=reporter, match=match, number=number, seed=str(rng.random()))
        sheet = Scoresheet(match.pk)
    if confirmed:
        results.confirm_result(actor=opponent, match=match, version=sheet.match.version)


def _sideboarded(event: Event, registered: Decklist, rng: Random) -> Deck:
    """The registered deck after a few random swaps, one for one, if that is legal."""
    slots = slots_of(registered)
    spare = [slot for slot in slots for _ in range(slot.owned - slot.registered)]
    playing = [slot for slot in slots for _ in range(slot.registered)]
    count = rng.randint(0, min(len(spare), 4))
    deck = in_play(registered.cards)
    for change, moved in ((1, rng.sample(spare, count)), (-1, rng.sample(playing, count))):
        for slot in moved:
            deck[slot.section][slot.name] = deck[slot.section].get(slot.name, 0) + change
    deck = with_rest_in_sideboard(registered.cards, deck)
    legal = not swap_problems(event.game, event.format, event.options, registered.cards, deck)
    return deck if legal else registered.cards
