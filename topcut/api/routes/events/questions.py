"""The organizer's sign-up questions, and the players' answers."""

from typing import Annotated

from ninja import Query
from pydantic import Field

from topcut.api.auth import EventCall
from topcut.api.idempotency import Made
from topcut.api.paging import Page, Paging, matching, paged
from topcut.api.router import GONE, SAME, Routes
from topcut.api.routes.events.entries import MEMBER, Answers
from topcut.api.routes.events.scoring.matches import MATCH
from topcut.api.schemas import Confirmed, Id, RequestBody, ResponseBody, example, one_of
from tournaments.events import models
from tournaments.events.access import one
from tournaments.events.models.questions import LABEL_LENGTH
from tournaments.events.services.setup import questions

routes = Routes("Questions")

QUESTIONS = "events/{slug:slug}/questions"
ShownTo = Annotated[str, one_of(models.Question.ShownTo)]


class Question(ResponseBody):
    id: int
    label: str
    required: bool
    shown_to: ShownTo = Field(description="Staff always see the answers.")


class Answer(ResponseBody):
    member: int = Field(validation_alias="member_id")
    question: int = Field(validation_alias="question_id")
    text: str


class NewQuestion(RequestBody):
    model_config = example(label="Discord name", required=True, shown_to="opponents")

    label: str = Field(max_length=LABEL_LENGTH)
    required: bool = False
    shown_to: ShownTo = "staff"


class Answering(RequestBody):
    model_config = example(answers=[{"question": 1, "text": "player_one"}])

    answers: Answers


class AnswerFilter(Paging):
    member: Id | None = None


def _saved(at: EventCall, question_id: int) -> Question:
    return Question.model_validate(one(at.event.questions.all(), pk=question_id))


@routes.read(QUESTIONS)
def list_questions(at: EventCall, asked: Query[Paging]) -> Page[Question]:
    """List what the event asks each player."""
    return paged(at.request, asked, at.event.questions.order_by("pk"), Question.model_validate)


@routes.write("POST", QUESTIONS, reply=_saved, status=201, again="It answers 422, since the question is asked already.")
def add_question(at: EventCall, asked: NewQuestion) -> Made:
    """Add a question.

    For the organizer.
    """
    return {"question_id": questions.add_question(actor=at.actor, event=at.event, **dict(asked)).pk}


@routes.write("PUT", QUESTIONS + "/{int:question_id}", reply=_saved, errors=[409, 428], again=SAME)
def change_question(at: EventCall, question_id: int, asked: NewQuestion, confirmed: Confirmed = False) -> None:
    """Change a question.

    For the organizer. Showing it to opponents deletes the answers that were given for staff alone.
    """
    found = one(at.event.questions.all(), pk=question_id)
    questions.change_question(actor=at.actor, event=at.event, question_id=found.pk, confirmed=confirmed, **dict(asked))


@routes.write("DELETE", QUESTIONS + "/{int:question_id}", reply=None, errors=[428], again=GONE)
def remove_question(at: EventCall, question_id: int, confirmed: Confirmed = False) -> None:
    """Remove a question, with its answers.

    For the organizer.
    """
    found = one(at.event.questions.all(), pk=question_id)
    questions.remove_question(actor=at.actor, event=at.event, question_id=found.pk, confirmed=confirmed)


@routes.read("events/{slug:slug}/answers", token=True, errors=[403])
def list_answers(at: EventCall, asked: Query[AnswerFilter]) -> Page[Answer]:
    """List answers.

    By member and question. Staff get all of them, and a player gets their own.
    """
    found = models.Answer.objects.filter(question__event=at.event).order_by("member_id", "question_id")
    if at.actor.is_staff or at.actor.member is None:
        at.actor.require_staff()
    else:
        found = found.filter(member=at.actor.member)
    return paged(at.request, asked, matching(found, member=asked.member), Answer.model_validate)


@routes.write("PATCH", f"{MEMBER}/answers", reply=None, errors=[409], again=SAME)
def answer_questions(at: EventCall, member_id: int, asked: Answering) -> None:
    """Answer the event's questions.

    For the player and staff. An answer that is left out stays, and an empty one is deleted.
    """
    answers = {each.question: each.text for each in asked.answers}
    questions.answer_questions(actor=at.actor, member=at.member(member_id), answers=answers)


@routes.read(f"{MATCH}/contacts", token=True)
def list_contacts(at: EventCall, match_id: int, asked: Query[Paging]) -> Page[Answer]:
    """List what the others at a table answered for their opponents.

    For the match's players and staff, until its result is confirmed. Otherwise it is empty.
    """
    match = at.match(match_id)
    table = list(match.participants.values_list("entry", flat=True))
    found = [] if match.counts else list(questions.contacts_at(at.actor, match, table))
    return paged(at.request, asked, found, Answer.model_validate)
