"""The pages on which the organizer asks questions, players answer them, and staff read the answers."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.views.decorators.http import require_safe

from tournaments.events.forms.questions import AnswersForm, QuestionForm
from tournaments.events.models import Answer, Event, Member, Question
from tournaments.events.services.base import fingerprint
from tournaments.events.services.setup import questions
from tournaments.events.views.base import EventPage, event_page
from tournaments.files.tables.spreadsheets import CSV_TYPE, write_csv
from tournaments.pages import attachment


@event_page
def ask(page: EventPage) -> HttpResponse:
    """Each question has a form of its own, and the last form adds one."""
    actor, event = page.actor, page.event
    actor.require_organizer()
    sent = page.optional_number("question")
    if sent and "remove" in page.request.POST:
        questions.remove_question(actor=actor, event=event, question_id=sent, confirmed=page.confirmed)
        return page.redirect("questions")
    forms = {
        each.pk: QuestionForm(page.posted if each.pk == sent else None, auto_id=f"q{each.pk}_%s", initial=vars(each))
        for each in event.questions.all()
    }
    new = QuestionForm(None if sent else page.posted)
    if (form := forms.get(sent or 0, new)).is_valid():
        with page.attempt(form):
            if sent:
                questions.change_question(
                    actor=actor, event=event, question_id=sent, confirmed=page.confirmed, **form.cleaned_data
                )
            else:
                questions.add_question(actor=actor, event=event, **form.cleaned_data)
            page.say("The question is saved.")
            return page.redirect("questions")
    return page.render("questions", tab="settings", forms=forms, new=new)


@event_page
def answer(page: EventPage, member_id: int) -> HttpResponse:
    member = page.member(member_id)
    own = page.actor.member == member
    if not own and not page.actor.is_staff:
        raise PermissionDenied("Only the player and the staff can open these answers. Open your private link first.")
    values = questions.answer_values(member)
    initial = values | {"based_on": fingerprint(values)}
    form = AnswersForm(page.event.questions.all(), page.posted, insist=own, initial=initial)
    if form.is_valid():
        with page.attempt(form):
            based_on = form.cleaned_data["based_on"]
            questions.answer_questions(actor=page.actor, member=member, answers=form.answers, based_on=based_on)
            page.say("The answers are saved.")
            return page.redirect("me" if own else "answers")
    return page.render("answer", tab="me" if own else "players", member=member, form=form)


@event_page
def answers(page: EventPage) -> HttpResponse:
    page.actor.require_staff()
    asked, rows = _table(page.event)
    return page.render("answers", tab="players", questions=asked, rows=rows)


@require_safe
@event_page
def download(page: EventPage) -> HttpResponse:
    page.actor.require_staff()
    asked, rows = _table(page.event)
    teams = page.event.team_size > 1
    header = ["player", *["team"] * teams, "status", *(question.label for question in asked)]
    lines = (
        [member.name, *[member.entry.name] * teams, member.entry.status, *(text for _, text in given)]
        for member, given in rows
    )
    return attachment(f"{page.event.slug}-answers.csv", CSV_TYPE, write_csv([header, *lines]))


def _table(event: Event) -> tuple[list[Question], list[tuple[Member, list[tuple[Question, str]]]]]:
    asked = list(event.questions.all())
    stored = Answer.objects.filter(question__event=event).values_list("member", "question", "text")
    texts = {(member, question): text for member, question, text in stored}
    members = Member.objects.filter(entry__event=event).select_related("entry")
    return asked, [
        (member, [(question, texts.get((member.pk, question.pk), "")) for question in asked])
        for member in sorted(members, key=lambda member: member.name.casefold())
    ]
