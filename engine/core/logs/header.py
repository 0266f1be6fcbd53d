"""Checking a header against its game, and filling in what it leaves to defaults."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.core.decks.deck import Deck, all_cards, starting_cards
from engine.core.errors import Illegal, Unsupported, quoted
from engine.core.play.setup import Header, Options, Seat, seat_name
from engine.core.ruleset import Ruleset


def new_header(
    rules: Ruleset,
    decks: Sequence[Deck],
    *,
    format: str | None = None,
    options: Options | None = None,
    chooser: int | None = None,
) -> Header:
    """The header of a new game with one deck for each seat. A `Table` checks it, and fills in sides and teams."""
    return Header(
        game=rules.key,
        revision=rules.revision,
        format=rules.resolve_format(format),
        options=rules.resolve_options(options),
        seats=tuple(Seat(deck) for deck in decks),
        chooser=chooser,
        cards=rules.cards_hash,
    )


def check_header(rules: Ruleset, header: Header) -> Header:
    """The header in full. Whatever the engine lacks is `Unsupported`, and comes before an `Illegal` deck."""
    if header.revision > rules.revision:
        raise Unsupported(
            f"The log needs revision {header.revision} of {rules.title}, and this engine has {rules.revision}."
        )
    if header.revision < 1:
        raise Illegal(f"{rules.title} never had a revision {header.revision}. Its revisions count from 1.")
    if header.cards is not None and header.cards != rules.cards_hash:
        raise Unsupported(f"The log needs the card set {quoted(header.cards)}, which is not loaded.")
    format = rules.resolve_format(header.format)
    options = rules.resolve_options(header.options)
    teams = _teams(rules, header.seats, options)
    given = [_playable(rules, number, seat.deck) for number, seat in enumerate(header.seats)]
    seats = []
    for number, (seat, deck, team) in enumerate(zip(header.seats, given, teams, strict=True)):
        report = rules.check_logged_deck(deck, format, options)
        if not report.legal:
            raise Illegal(f"The deck of {seat_name(number)} is not legal in {format}. {' '.join(report.problems[:10])}")
        side = rules.side_of(report.deck)
        if seat.side not in (None, side):
            raise Illegal(f"The deck of {seat_name(number)} cannot play the side {quoted(seat.side)}.")
        seats.append(Seat(report.deck, side, team))
    if rules.sides and {seat.side for seat in seats} != set(rules.sides):
        raise Illegal(f"A game needs a deck for each side: {', '.join(rules.sides)}.")
    if header.chooser is not None and not 0 <= header.chooser < len(seats):
        raise Illegal(f"The chooser, {header.chooser}, is not a seat at this table.")
    return replace(header, format=format, options=options, seats=tuple(seats))


def _playable(rules: Ruleset, number: int, deck: Deck | None) -> Deck:
    if not deck:
        raise Unsupported(
            f"The log leaves out the deck of {seat_name(number)}, so it can be checked only with that list."
        )
    faces, renamed = rules.faces, rules.index.renamed
    if all(name in faces and faces[name].scripted for cards in deck.values() for name in cards):
        return deck
    if unknown := [name for name in all_cards(deck) if renamed.get(name, name) not in faces]:
        raise Unsupported(
            f"The deck of {seat_name(number)} has cards that this engine does not know: {_some(unknown)}."
        )
    if unscripted := [name for name in starting_cards(deck) if not faces[renamed.get(name, name)].scripted]:
        raise Unsupported(f"The deck of {seat_name(number)} has cards that are not scripted: {_some(unscripted)}.")
    return deck


def _some(names: Sequence[str], most: int = 50) -> str:
    return ", ".join(map(quoted, names[:most])) + (f" and {len(names) - most} more" if len(names) > most else "")


def _teams(rules: Ruleset, seats: Sequence[Seat], options: Options) -> Sequence[int | None]:
    seatings = rules.seatings(options)
    fitting = [seating for seating in seatings if seating.seats == len(seats)]
    if not fitting:
        counts = " or ".join(dict.fromkeys(str(seating.seats) for seating in seatings))
        ways = [
            f"{setting.key}={choice}"
            for setting in rules.settings
            for choice in setting.choices
            if any(seating.seats == len(seats) for seating in rules.seatings({**options, setting.key: choice}))
        ]
        hint = f" For {len(seats)}, set the option {' or '.join(ways)}." if ways else ""
        raise Illegal(f"With these options {rules.title} is played by {counts} seats, not {len(seats)}.{hint}")
    given = [seat.team for seat in seats]
    if all(team is None for team in given):
        return min(fitting, key=lambda seating: bool(seating.teams)).teams or given
    if None not in given and any(_grouping(seating.teams) == _grouping(given) for seating in fitting):
        return given
    raise Illegal(f"With these options {rules.title} is not played in those teams.")


def _grouping(teams: Sequence[int | None]) -> list[int]:
    return [teams.index(team) for team in teams]
