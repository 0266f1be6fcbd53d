import io
import json
import zipfile

import pytest

from tests.tournaments.events.league import in_days, league
from tests.tournaments.events.moving import bring_in, plan_of, take_out
from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.models import Answer, Match, Question, Registration
from tournaments.events.queries.settings import settings_of
from tournaments.events.services.entries import registrations
from tournaments.events.services.rounds import deadlines, pairing
from tournaments.events.services.setup import questions
from tournaments.files import UnreadableFile
from tournaments.files.events.archive import MAIN_FILE
from tournaments.files.zips import File, write_zip

pytestmark = pytest.mark.django_db


@pytest.fixture(params=["round", "cut"])
def floor(request):
    floor = league(preset="other", open_lists="start", deck_changes=request.param, cut_size=2)
    address = questions.add_question(actor=floor.staff, event=floor.event, label="Address")
    floor.play_round()
    taken_back = floor.start_round()[0].match.round_id
    pairing.take_back_round(actor=floor.staff, event=floor.event, round_id=taken_back, confirmed=True)
    table = floor.table = floor.start_round()[0]
    questions.answer_questions(actor=floor.staff, member=table.first.member, answers={address.pk: "Secret street"})
    registrations.change_deck(actor=table.first, member=table.first.member, text="4 Secret card")
    deadlines.agree_time(actor=table.second, match=table.match, time=in_days(1))
    deadlines.extend_deadline(actor=floor.staff, match=table.match, deadline=in_days(20))
    return floor


def league_data(event):
    event.refresh_from_db()
    times = ("round__deadline", "deadline", "agreed_time", "agreed_by__name")
    rows = (
        event.questions.values_list("label", "required", "shown_to"),
        Answer.objects.filter(question__event=event).values_list("member__name", "question__label", "text"),
        Match.objects.filter(round__event=event).order_by("round__number", "table").values_list(*times),
        Registration.objects.filter(member__entry__event=event).values_list(
            "member__name", "from_round", "decklist__cards"
        ),
    )
    return settings_of(event), event.round_taken_back, *map(list, rows)


def main_of(content):
    return json.loads(zipfile.ZipFile(io.BytesIO(content)).read(MAIN_FILE))


def test_an_archive_carries_a_league_whole_and_a_later_one_updates_it(floor):
    copy = bring_in(take_out(floor.event, "archive"), user=floor.user)
    assert copy != floor.event
    assert league_data(copy) == league_data(floor.event)
    Answer.objects.filter(question__event=floor.event).update(text="Another street")
    deadlines.agree_time(actor=floor.table.first, match=floor.table.match, time=in_days(2))
    assert bring_in(take_out(floor.event, "archive"), user=floor.user) == copy
    assert league_data(copy) == league_data(floor.event)


def test_an_outsiders_archive_has_the_deadlines_and_none_of_the_secrets(floor):
    told = json.dumps(main_of(take_out(floor.event, "archive", actor=Actor())))
    assert f"{floor.table.match.due:%Y-%m-%dT%H:%M}" in told
    assert "Secret" not in told
    assert "agreed" not in told


def test_an_update_shows_no_answer_to_more_eyes_than_it_was_given_for(floor):
    copy = bring_in(content := take_out(floor.event, "archive"), user=floor.user)
    Answer.objects.filter(question__event=copy).delete()
    Question.objects.filter(event=copy).update(shown_to="opponents")
    bring_in(content, user=floor.user)
    assert not Answer.objects.filter(question__event=copy).exists()


def test_damaged_league_data_is_refused(floor):
    content = take_out(floor.event, "archive")
    for damage in (
        lambda main: main["questions"].clear(),
        lambda main: main["questions"].append({"label": "ADDRESS"}),
        lambda main: main["questions"][0].update(shown_to="everyone"),
        lambda main: main["settings"].update(round_days=29_999),
        lambda main: main["settings"].update(deadline_time="25:00"),
        lambda main: main["settings"].update(deadline_time=7),
        lambda main: main["settings"].update(deadline_weekday=7),
        lambda main: main["stages"][0]["rounds"][0].update(deadline="2027-01-01T10:00:00"),
        lambda main: main["stages"][0]["rounds"][0].update(deadline="9999-12-31T23:00:00-10:00"),
        lambda main: main["stages"][0]["rounds"][0]["matches"][0].update(agreed_by=99),
    ):
        damage(main := main_of(content))
        with pytest.raises((Refused, UnreadableFile)):
            plan_of(write_zip([File(MAIN_FILE, json.dumps(main).encode())]))
