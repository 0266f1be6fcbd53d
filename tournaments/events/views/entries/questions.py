"""The pages on which the organizer asks questions, players answer them, and staff read the answers."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from tournaments.events.forms.questions import AnswersForm, QuestionForm
from tournaments.events.models import Answer, Event, Member, Question
from tournaments.events.services.base import fingerprint
from tournaments.events.services.setup import questions
from tournaments.events.views.base import Visit, event_page
from tournaments.files.tables.spreadsheets import CSV_TYPE, write_csv


@event_page
def ask(visit: Visit) -> HttpResponse:
    """Each question has a form of its own, and the last form adds one."""
    actor, event = visit.actor, visit.event
    actor.require_organizer()
    sent = visit.optional_number("question")
    if sent and "remove" in visit.request.POST:
        questions.remove_question(actor=actor, event=event, question_id=sent, confirmed=visit.confirmed)
        return visit.redirect("questions")
    forms = {
        each.pk: QuestionForm(visit.posted if each.pk == sent else None, auto_id=f"q{each.pk}_%s", initial=vars(each))
        for each in event.questions.all()
    }
    new = QuestionForm(None if sent else visit.posted)
    if (form := forms.get(sent or 0, new)).is_valid():
        with visit.attempt(form):
            if sent:
                questions.change_question(
                    actor=actor, event=event, question_id=sent, confirmed=visit.confirmed, **form.cleaned_data
                )
            else:
                questions.add_question(actor=actor, event=event, **form.cleaned_data)
            visit.say("The question is saved.")
            return visit.redirect("questions")
    return visit.render("questions", tab="settings", forms=forms, new=new)


@event_page
def answer(visit: Visit, member_id: int) -> HttpResponse:
    member = get_object_or_404(Member, pk=member_id, entry__event=visit.event)
    own = visit.actor.member == member
    if not own and not visit.actor.is_staff:
        raise PermissionDenied("Only the player and the staff can open these answers. Open your private link first.")
    values = questions.answer_values(member)
    initial = values | {"based_on": fingerprint(values)}
    form = AnswersForm(visit.event.questions.all(), visit.posted, insist=own, initial=initial)
    if form.is_valid():
        with visit.attempt(form):
            based_on = form.cleaned_data["based_on"]
            questions.answer_questions(actor=visit.actor, member=member, answers=form.answers, based_on=based_on)
            visit.say("The answers are saved.")
            return visit.redirect("me" if own else "answers")
    return visit.render("answer", tab="me" if own else "players", member=member, form=form)


@event_page
def answers(visit: Visit) -> HttpResponse:
    visit.actor.require_staff()
    asked, rows = _table(visit.event)
    return visit.render("answers", tab="players", questions=asked, rows=rows)


@require_safe
@event_page
def download(visit: Visit) -> HttpResponse:
    visit.actor.require_staff()
    asked, rows = _table(visit.event)
    teams = visit.event.team_size > 1
    header = ["player", *["team"] * teams, "status", *(question.label for question in asked)]
    lines = (
        [member.name, *[member.entry.name] * teams, member.entry.status, *(text for _, text in given)]
        for member, given in rows
    )
    headers = {"Content-Disposition": content_disposition_header(True, f"{visit.event.slug}-answers.csv")}
    return HttpResponse(write_csv([header, *lines]), content_type=CSV_TYPE, headers=headers)


def _table(event: Event) -> tuple[list[Question], list[tuple[Member, list[tuple[Question, str]]]]]:
    asked = list(event.questions.all())
    stored = Answer.objects.filter(question__event=event).values_list("member", "question", "text")
    texts = {(member, question): text for member, question, text in stored}
    members = Member.objects.filter(entry__event=event).select_related("entry")
    return asked, [
        (member, [(question, texts.get((member.pk, question.pk), "")) for question in asked])
        for member in sorted(members, key=lambda member: member.name.casefold())
    ]
