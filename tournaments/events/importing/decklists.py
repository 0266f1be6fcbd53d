"""Decklists from files: whose each is, and what it is in the names of the event's game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from django.conf import settings
from rapidfuzz import fuzz, process

from engine import Deck
from engine.core.decks.plain import one_spelling
from tournaments.cards import deck_links
from tournaments.cards.decklists import in_play, tidy
from tournaments.cards.models import SIDEBOARD
from tournaments.cards.rulebook import Rulebook
from tournaments.files.decks.deck_files import read_deck_files
from tournaments.files.decks.single_decks import LINK, file_key
from tournaments.files.events.archive import Registration
from tournaments.files.names import bare_words, name_key, some_of
from tournaments.files.recorded import RecordedDeck, Remark, UnreadableFile
from tournaments.files.zips import File

MOST_SUGGESTIONS = 200
PROBLEMS_SHOWN = 3
NOT_ALLOWED = "this site fetches decks only from NetrunnerDB, and only if its owner lists that in TOPCUT_DECK_HOSTS"

Registrations = dict[tuple[int, str, int], Registration]  # by the owner's place among the names, side and first round
Linked = Mapping[str, deck_links.FetchedDeck]  # by link


def fetch_linked(files: Sequence[File], seconds: float, encoding: str = "") -> Linked:
    """The decks that these files only link to. It waits for other sites, so call it before any transaction."""
    if files and settings.DECK_ORIGINS:
        with suppress(UnreadableFile):
            return deck_links.fetch_all(filter(None, map(_link_in, read_deck_files(files, (), [], encoding))), seconds)
    return {}


def with_linked(decks: Iterable[RecordedDeck], linked: Linked, remarks: list[Remark]) -> list[RecordedDeck]:
    """Each link gives way to its deck. If that was not fetched, what is left is the archetype, if any."""
    found, missed = [], defaultdict[str, list[str]](list)
    for deck in decks:
        if link := _link_in(deck):
            export, fault = linked.get(link) or deck_links.FetchedDeck(fault=NOT_ALLOWED)
            deck = replace(deck, text=export)
            if fault:
                missed[fault].append(deck.player)
        if not link or deck.text or deck.archetype:
            found.append(deck)
    for fault, players in missed.items():
        whose = some_of(list(dict.fromkeys(players)), 10)
        remarks.append(Remark("", f"linked decks of {whose} were not fetched: {fault}. Add those lists as text."))
    return found


def _link_in(deck: RecordedDeck) -> str:
    return link[0] if isinstance(deck.text, str) and (link := LINK.fullmatch(deck.text.strip())) else ""


def registrations_from(
    decks: Iterable[RecordedDeck], names: Sequence[str], rulebook: Rulebook, sides: Sequence[str], remarks: list[Remark]
) -> Registrations:
    """A list that breaks the rules was played all the same, so it is kept, with a remark."""
    exact = {name: index for index, name in enumerate(names) if name}
    owners: defaultdict[str, set[int]] = defaultdict(set)
    for index, name in enumerate(names):
        owners[name_key(name)].add(index)
        owners[f"file:{file_key(name)}"].add(index)
    found: Registrations = {}
    places: dict[tuple[int, str, int], str] = {}
    strangers = 0
    for deck in decks:
        candidates = owners.get(name_key(deck.player)) or owners.get(f"file:{file_key(deck.player)}") or set()
        if len(candidates) > 1 and deck.player in exact and len({names[index] for index in candidates}) > 1:
            candidates = {exact[deck.player]}
        if len(candidates) != 1:
            strangers += 1
            why = "Several players are" if candidates else "Nobody in the event is"
            hint = _suggestion(deck.player, names) if not candidates and strangers <= MOST_SUGGESTIONS else ""
            remarks.append(Remark(deck.place, f"{why.lower()} called {deck.player}, so the deck was left out.{hint}"))
        elif registration := _registration(deck, rulebook, sides, remarks):
            key = min(candidates), registration.side, registration.from_round
            earlier = found.get(key)
            if earlier and earlier.cards and registration.cards and earlier.cards != registration.cards:
                remarks.append(Remark(deck.place, f"{deck.player} has another list in {places[key]}. This one counts."))
            if registration.cards or not earlier:
                found[key], places[key] = registration, deck.place
                registration.archetype = registration.archetype or (earlier.archetype if earlier else "")
    if rulebook.ruleset is None:
        _spell_alike(list(found.values()))
    return found


def _spell_alike(registrations: list[Registration]) -> None:
    """With no catalogue to give a card its name, the event's lists at least agree on one."""
    sections = [(each.cards, section) for each in registrations if each.cards for section in each.cards]
    uses = Counter(name for cards, section in sections for name in cards[section])
    spelling = one_spelling(name for name, _ in uses.most_common())
    for cards, section in sections:
        if any(spelling[name] != name for name in cards[section]):
            respelt: Counter[str] = Counter()
            for name, count in cards[section].items():
                respelt[spelling[name]] += count
            cards[section] = dict(respelt)


def _suggestion(name: str, names: Sequence[str]) -> str:
    def plain(text: str) -> str:
        return " ".join(sorted(bare_words(text)))

    best = process.extractOne(name, names[:5_000], scorer=fuzz.ratio, processor=plain, score_cutoff=80)
    return f" Is it {best[0]}'s? If so, spell the name that way." if best else ""


def _registration(
    deck: RecordedDeck, rulebook: Rulebook, sides: Sequence[str], remarks: list[Remark]
) -> Registration | None:
    cards, problems = tidy(deck.cards), list[str]()
    if deck.text or (cards and rulebook.ruleset):
        report = rulebook.read_deck(deck.text or _as_typed(cards))
        cards, problems = tidy(report.deck), report.problems
        remarks += [
            Remark(deck.place, f"in the deck of {deck.player}: {each}")
            for each in report.warnings[:PROBLEMS_SHOWN]
            if deck.text and not rulebook.ruleset
        ]
    elif cards and rulebook.faces:
        report = rulebook.plain.check(cards)
        cards, problems = tidy(report.deck), report.problems
    elif cards and rulebook.plain.rules.leaders:
        cards = tidy(rulebook.plain.with_leaders_apart(cards))
    side = (rulebook.side_of(cards) if cards else "") or deck.side if sides else ""
    if not (cards or deck.archetype) or (sides and side not in sides):
        why = f"does not show its side ({' or '.join(sides)})" if cards or deck.archetype else "has no cards"
        remarks.append(
            Remark(deck.place, f"the deck of {deck.player} {why}, so it was left out. {' '.join(problems[:1])}".strip())
        )
        return None
    if problems:
        more = f" And {len(problems) - PROBLEMS_SHOWN} more." if len(problems) > PROBLEMS_SHOWN else ""
        shown = " ".join(problems[:PROBLEMS_SHOWN]) + more
        remarks.append(Remark(deck.place, f"the deck of {deck.player} is kept as it is, with problems. {shown}"))
    archetype = rulebook.archetype_named(deck.archetype, side) if deck.archetype else ""
    return Registration(side=side, from_round=deck.from_round, cards=cards or None, archetype=archetype)


def _as_typed(deck: Deck) -> str:
    """Other platforms know only a main deck and a sideboard, so the game's own reader sorts out its sections."""

    def lines(cards: dict[str, int]) -> list[str]:
        return [f"{count} {name}" for name, count in cards.items()]

    playing = [line for cards in in_play(deck).values() for line in lines(cards)]
    return "\n".join([*playing, *(["Sideboard", *lines(deck[SIDEBOARD])] if SIDEBOARD in deck else [])])


def renamed(decks: Iterable[RecordedDeck], names: dict[str, str]) -> list[RecordedDeck]:
    return [replace(deck, player=names.get(deck.player, deck.player)) for deck in decks]
