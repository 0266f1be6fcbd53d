import pytest
from django.core.exceptions import PermissionDenied

from tests.tournaments.events.floor import CYBERPUNK, Floor, log_won_by
from tests.tournaments.events.league import league, text_of
from tournaments.errors import Refused, Stale
from tournaments.events.access import Actor
from tournaments.events.exporting.build_archive import build_archive
from tournaments.events.queries.decks import registration_of
from tournaments.events.queries.matches.counted_games import seat_games
from tournaments.events.services.entries import roster
from tournaments.events.services.entries.registrations import change_deck, keep_deck, register_deck
from tournaments.events.services.logs import live_games
from tournaments.events.services.rounds import cuts, pairing

pytestmark = pytest.mark.django_db

OTHER_DECK = list(CYBERPUNK.builtin_decks().values())[-1]


def named_decks(players=4, **chosen):
    """Everybody starts with a deck called Old, and the lists are open."""
    floor = league(players, preset="other", open_lists="start", **({"planned_rounds": 5, "cut_size": 2} | chosen))
    for member in floor.members():
        register_deck(actor=floor.staff, member=member, text="4 Old", archetype="Old")
    floor.member = floor.members()[0]
    return floor


def change(floor, name, **options):
    change_deck(actor=Actor(member=floor.member), member=floor.member, text=f"4 {name}", archetype=name, **options)


def decks_by_round(floor):
    return [registration_of(floor.member, "", each.number).archetype for each in floor.event.rounds.all()]


def shown_to_outsiders(floor, name):
    pages = ("", "players/", f"players/{floor.member.entry_id}/", "files/decklists.csv", "files/standings.csv")
    on_a_page = any(name in text_of(floor.client().get(floor.url(path))) for path in pages)
    assert on_a_page == (name in repr(build_archive(floor.event, Actor(), attachments=True)))
    return on_a_page


def take_back(floor):
    pairing.take_back_round(actor=floor.staff, event=floor.event, round_id=floor.event.rounds.last().pk, confirmed=True)


def test_a_change_misses_the_round_under_way_and_is_secret_until_its_round_is_published():
    floor = named_decks()
    tables = floor.start_round()
    change(floor, "Fresh")
    with pytest.raises(Refused, match="locked once that round is published"):
        register_deck(actor=Actor(member=floor.member), member=floor.member, text="4 Now")
    for table in tables:
        table.enter(2, 0)
    draft = floor.draft()
    change(floor, "Fresher")
    assert not shown_to_outsiders(floor, "Fresh")
    floor.publish(draft)
    assert decks_by_round(floor) == ["Old", "Fresher"]
    assert shown_to_outsiders(floor, "Fresher")


def test_a_change_meant_for_a_round_that_was_published_meanwhile_is_refused():
    floor = named_decks()
    floor.play_round()
    client, url = floor.client(Actor(member=floor.member)), floor.url(f"decks/{floor.member.pk}/?next")
    assert "from round 2" in text_of(client.get(url))
    floor.start_round()
    page = client.post(url, {"text": "4 Late", "archetype": "Late", "version": 2})
    assert "published meanwhile" in text_of(page)
    assert floor.member.registrations.count() == 1
    client.post(url, page.context["form"].data)
    assert floor.member.registrations.last().from_round == 3
    client.post(url, {"keep": "", "version": 3})
    assert floor.member.registrations.count() == 1


def test_a_deck_that_has_taken_effect_cannot_be_withdrawn():
    floor = named_decks()
    floor.play_round()
    change(floor, "Fresh")
    floor.start_round()
    with pytest.raises(Stale):
        keep_deck(actor=Actor(member=floor.member), member=floor.member, from_round=2)
    keep_deck(actor=Actor(member=floor.member), member=floor.member)
    assert decks_by_round(floor) == ["Old", "Fresh"]


def test_taking_a_round_back_does_not_open_its_decks_again():
    floor = named_decks()
    floor.play_round()
    floor.start_round()
    take_back(floor)
    change(floor, "Counter")
    floor.play_round()
    floor.play_round()
    assert decks_by_round(floor) == ["Old", "Old", "Counter"]


def test_a_list_cannot_be_held_back_by_changing_to_a_bare_archetype():
    floor = named_decks()
    floor.play_round()
    with pytest.raises(Refused, match="whole list"):
        change_deck(actor=Actor(member=floor.member), member=floor.member, archetype="Undecided")


def test_a_deck_that_never_had_a_table_stays_secret_after_the_event():
    floor = named_decks()
    floor.play_round()
    change(floor, "Unplayed")
    roster.drop_entry(actor=floor.staff, entry=floor.member.entry)
    with pytest.raises(Refused, match="no further round"):
        change(floor, "Another")
    floor.play_round()
    floor.finish()
    assert shown_to_outsiders(floor, "Old")
    assert not shown_to_outsiders(floor, "Unplayed")


def test_a_deck_that_was_replaced_during_a_bye_stays_secret():
    floor = named_decks()
    floor.play_round()
    change(floor, "Unplayed")
    roster.change_entry(actor=floor.staff, entry=floor.member.entry, awarded_byes=2)
    floor.play_round()
    change(floor, "Fresh")
    floor.play_round()
    assert [each.archetype for each in floor.member.registrations.played()] == ["Old", "Fresh"]


def test_with_sides_a_new_deck_opens_only_when_that_side_is_played():
    floor = league(2, preset="netrunner", open_lists="start")
    member = floor.members()[0]
    floor.play_round((1, 0))
    for side in floor.event.sides:
        name = floor.event.rulebook.archetype_choices(side)[0]
        change_deck(actor=Actor(member=member), member=member, archetype=name, side=side)
    (table,) = floor.start_round()
    assert [each.side for each in member.registrations.played()] == [table.sheet.side_of(member.entry_id, 1)]


def test_a_list_handed_in_late_does_not_rewrite_earlier_rounds():
    floor = league(preset="other")
    floor.member = floor.members()[0]
    floor.play_round()
    floor.start_round()
    register_deck(actor=Actor(member=floor.member), member=floor.member, text="4 Late")
    assert floor.member.registrations.get().from_round == 2


def test_a_deck_for_the_cut_waits_through_the_swiss_and_a_cut_that_is_taken_back():
    floor = named_decks(2, deck_changes="cut")
    floor.play_round()
    change(floor, "Finalist")
    floor.cut(2)
    assert not shown_to_outsiders(floor, "Finalist")
    floor.start_round()
    with pytest.raises(Refused, match="cut has begun"):
        change(floor, "Counter")
    take_back(floor)
    with pytest.raises(Refused, match="cut has begun"):
        change(floor, "Counter")
    cuts.discard_cut(actor=floor.staff, event=floor.event)
    floor.add("Third", "Fourth")
    floor.play_round()
    floor.cut(4)
    assert not shown_to_outsiders(floor, "Finalist")
    floor.start_round()
    assert decks_by_round(floor) == ["Old", "Old", "Finalist"]
    assert shown_to_outsiders(floor, "Finalist")


def test_who_may_not_change():
    floor = named_decks(planned_rounds=2, cut_size=0)
    with pytest.raises(Refused, match="has not begun"):
        change(floor, "Early")
    floor.play_round()
    with pytest.raises(PermissionDenied):
        change_deck(actor=Actor(member=floor.members()[1]), member=floor.member, text="4 Theirs")
    floor.set(deck_changes="never")
    with pytest.raises(Refused, match="one deck throughout"):
        change(floor, "Fresh")
    floor.set(deck_changes="round")
    floor.start_round()
    with pytest.raises(Refused, match="no further round"):
        change(floor, "Fresh")


def test_staff_correct_the_list_in_force_or_any_other_and_leave_the_rest():
    floor = named_decks()
    floor.play_round()
    change(floor, "Second")
    floor.start_round()
    change(floor, "Third")
    register_deck(actor=floor.staff, member=floor.member, text="3 Second", archetype="Second, mended")
    client, url = floor.client(floor.staff), floor.url(f"decks/{floor.member.pk}/?round=1")
    client.post(url, client.get(url).context["form"].initial | {"archetype": "First", "version": ""})
    assert [each.archetype for each in floor.member.registrations.all()] == ["First", "Second, mended", "Third"]


def test_a_change_by_staff_is_secret_until_played_in_any_event():
    floor = Floor(players=2, preset="other", open_lists="start")
    floor.member = floor.members()[0]
    register_deck(actor=floor.staff, member=floor.member, text="4 Old", archetype="Old")
    floor.play_round()
    register_deck(actor=floor.staff, member=floor.member, text="4 Fresh", archetype="Fresh", from_now_on=True)
    assert not shown_to_outsiders(floor, "Fresh")


def test_logs_live_tables_deck_checks_and_statistics_use_the_list_of_the_round():
    floor = league(4, decks=True, best_of=1, online_play=True)
    first, other = floor.start_round()
    member, old = first.first.member, first.decks
    change_deck(actor=first.first, member=member, text=CYBERPUNK.write_deck(OTHER_DECK))
    before, after = (each.decklist for each in member.registrations.order_by("from_round"))
    assert before.cards != after.cards
    assert first.upload(first.first, 1, log_won_by(0, [after.cards, old[1]])).finding == "other_decks"
    upload = first.upload(first.first, 1, log_won_by(0, old))
    first.enter(1, 0)
    other.enter(1, 0)
    upload.refresh_from_db()
    assert upload.finding == "sound"

    tables = floor.start_round()
    (second,) = (table for table in tables if member in table.sheet.members)
    for player in second.players:
        live_games.get_ready(actor=player, match=second.match, number=1)
    assert live_games.table_of(second.match).seats.get(member_id=member.pk).decklist == after
    check = floor.client(floor.staff).get(floor.url(f"judge/deck-check/?table={second.match.table}"))
    assert (member, floor.event.rulebook.in_sections(after), [], []) in check.context["decks"]
    second.enter(1, 0)
    counted = [(seat.registered, seat.deck) for seat in seat_games(floor.event) if seat.member_id == member.pk]
    assert counted == [(each, each.starting_cards) for each in (before, after)]
