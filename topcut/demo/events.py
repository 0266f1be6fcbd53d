"""The demo's events. They go through the same services as real ones, and bots really play each game that has a log."""

from datetime import timedelta
from random import Random
from typing import Any

from django.utils import timezone

from engine import Deck
from tournaments.accounts.models import User
from tournaments.cards.decklists import in_play, with_rest_in_sideboard
from tournaments.cards.models import Decklist
from tournaments.events.access import Actor, actor_for
from tournaments.events.models import Event, Match
from tournaments.events.presets import SAMPLES, Sample, preset_of
from tournaments.events.queries.matches.scoresheet import Score, Scoresheet
from tournaments.events.queries.standings import cut_is_finished
from tournaments.events.services.entries import registrations, roster
from tournaments.events.services.logs import bot_games
from tournaments.events.services.results import reports, sideboards
from tournaments.events.services.rounds import cuts, pairing
from tournaments.events.services.setup import events, settings
from tournaments.seasons.services import seasons


def ensure_demo(*, organizer: User, player: User) -> None:
    """Add the demo's events, unless they are there. Their logs are left for the worker to verify."""
    if Event.objects.filter(simulated=True).exists():
        return
    rng = Random("demo")
    season = seasons.create_season(user=organizer, name="Demo Season", description="Simulated events, played by bots.")
    for weeks_ago, sample in enumerate(SAMPLES, 1):
        _run(event := _open_event(organizer, player, sample, weeks_ago), organizer, sample, rng)
        seasons.add_event(user=organizer, season=season, event=event)

    running = _open_event(organizer, player, Sample("Demo Friday Night", SAMPLES[0].preset, players=10, rounds=3), 0)
    seasons.add_event(user=organizer, season=season, event=running)
    staff = actor_for(running, organizer)
    settings.change_settings(actor=staff, event=running, online_play=True, spectators=True)
    for match in _start_round(running, staff):
        _play(match, rng)
    # The visitor's own table stays open, beside one that is settled and one that waits for confirmation.
    others = [
        match for match in _start_round(running, staff) if not match.participants.filter(entry__members__user=player)
    ]
    _play(others[0], rng)
    _play(others[1], rng, confirmed=False)


def _open_event(organizer: User, player: User, sample: Sample, weeks_ago: int) -> Event:
    length: dict[str, Any] = {"best_of": sample.best_of} if sample.best_of else {}
    event = events.create_event(
        user=organizer,
        name=sample.name,
        preset=sample.preset,
        simulated=True,
        date=timezone.localdate() - timedelta(weeks=weeks_ago),
        planned_rounds=sample.rounds,
        cut_size=sample.cut,
        **length,
    )
    staff = actor_for(event, organizer)
    members = [roster.join_event(actor=actor_for(event, player), event=event, name="Demo player")]
    bots = roster.add_players(actor=staff, event=event, names=[f"Bot {number}" for number in range(1, sample.players)])
    members += [entry.members.get() for entry in bots]
    ruleset = event.rulebook.ruleset
    assert ruleset is not None
    for side in event.deck_sides:
        decks = [
            deck for deck in ruleset.builtin_decks(event.format).values() if ruleset.side_of(deck) == (side or None)
        ]
        for number, member in enumerate(members):
            text = ruleset.write_deck(decks[number % len(decks)])
            registrations.register_deck(actor=staff, member=member, text=text, side=side)
    return event


def _run(event: Event, organizer: User, sample: Sample, rng: Random) -> None:
    staff = actor_for(event, organizer)
    for _ in range(sample.rounds):
        for match in _start_round(event, staff):
            if sample.logs:
                _play(match, rng)
            else:
                score = Score(rng.choice([(2, 0), (2, 1), (1, 2), (0, 2)]))
                reports.enter_score(actor=staff, match=match, score=score, version=None)
    if sample.cut:
        cut = cuts.make_cut(actor=staff, event=event, size=sample.cut, kind=preset_of(event).cut_kind)
        while not cut_is_finished(cut):
            for match in _start_round(event, staff):
                _play(match, rng)
    events.finish_event(actor=staff, event=event)


def _start_round(event: Event, staff: Actor) -> list[Match]:
    round = pairing.pair_round(actor=staff, event=event, number=event.rounds.count() + 1)
    pairing.publish_round(actor=staff, event=event, round_id=round.pk)
    return list(round.matches.exclude(table=None))


def _play(match: Match, rng: Random, *, confirmed: bool = True) -> None:
    sheet = Scoresheet(match.pk)
    reporter, opponent = (Actor(member=member) for member in sheet.members)
    while number := sheet.next_game:
        for member in sheet.members:
            registered = sheet.registered_list(member, number)
            if registered and not sideboards.why_no_sideboarding(sheet, member):
                deck = _sideboarded(sheet.event, registered, rng)
                sideboards.sideboard(actor=Actor(member=member), match=match, game_number=number, deck=deck)
        bot_games.simulate_game(actor=reporter, match=match, number=number, seed=str(rng.random()))
        sheet = Scoresheet(match.pk)
    if confirmed:
        reports.confirm_result(actor=opponent, match=match, version=sheet.match.version)


def _sideboarded(event: Event, registered: Decklist, rng: Random) -> Deck:
    """The registered deck after a few random swaps, one for one, if that is legal."""
    slots = event.rulebook.slots_of(registered)
    spare = [slot for slot in slots for _ in range(slot.owned - slot.registered)]
    playing = [slot for slot in slots for _ in range(slot.registered)]
    count = rng.randint(0, min(len(spare), 4))
    deck = in_play(registered.cards)
    for change, moved in ((1, rng.sample(spare, count)), (-1, rng.sample(playing, count))):
        for slot in moved:
            deck[slot.section][slot.name] = deck[slot.section].get(slot.name, 0) + change
    deck = with_rest_in_sideboard(registered.cards, deck)
    legal = not event.rulebook.swap_problems(registered.cards, deck)
    return deck if legal else registered.cards
