"""The organizer's own questions, and the players' answers."""

from collections.abc import Collection, Mapping

from django.db.models import QuerySet

from tournaments.errors import Refused, Stale, Unconfirmed
from tournaments.events.access import Actor
from tournaments.events.models import Answer, Event, Match, Member, Question
from tournaments.events.models.questions import ANSWER_LENGTH, LABEL_LENGTH, MOST_QUESTIONS
from tournaments.events.queries.audit import Typed
from tournaments.events.services.base import Write, listed, require_unchanged, writing

ShownTo = Question.ShownTo


def add_question(
    *, actor: Actor, event: Event, label: str, required: bool = False, shown_to: str = ShownTo.STAFF
) -> Question:
    actor.require_organizer()
    with writing(event, actor) as write:
        if event.questions.count() >= MOST_QUESTIONS:
            raise Refused(f"An event asks at most {MOST_QUESTIONS} questions.")
        return _save(write, Question(event=event), label, required, shown_to)


def change_question(
    *, actor: Actor, event: Event, question_id: int, label: str, required: bool, shown_to: str, confirmed: bool = False
) -> None:
    """What players told the staff alone is never shown to opponents: it is deleted, and they are asked again."""
    actor.require_organizer()
    with writing(event, actor) as write:
        question = event.questions.filter(pk=question_id).first()
        if question is None:
            raise Stale("That question has been removed.")
        if (question.label, question.required, question.shown_to) == (label, required, shown_to):
            return
        if question.shown_to == ShownTo.STAFF and shown_to == ShownTo.OPPONENTS:
            _delete_answers(question, confirmed, "They were given for staff alone, so players will be asked again.")
        _save(write, question, label, required, shown_to)


def remove_question(*, actor: Actor, event: Event, question_id: int, confirmed: bool = False) -> None:
    actor.require_organizer()
    with writing(event, actor) as write:
        for question in event.questions.filter(pk=question_id):
            _delete_answers(question, confirmed)
            question.delete()
            write.audit("Removed a question.", old=Typed(question.label), statistics=False)


def _delete_answers(question: Question, confirmed: bool, *why: str) -> None:
    if (count := question.answers.count()) and not confirmed:
        raise Unconfirmed(f"{count} answer{'s' * (count > 1)} to “{question}” will be deleted.", *why)
    question.answers.all().delete()


def _save(write: Write, question: Question, label: str, required: bool, shown_to: str) -> Question:
    old, label = question.label, _one_line(label)
    if not 0 < len(label) <= LABEL_LENGTH:
        raise Refused(f"A question has 1 to {LABEL_LENGTH} characters.")
    if shown_to not in ShownTo:
        raise Refused(f"Answers are shown to one of: {listed(ShownTo.values)}.")
    if any(each.label.casefold() == label.casefold() and each != question for each in write.event.questions.all()):
        raise Refused(f"The event asks “{label}” already.")
    question.label, question.required, question.shown_to = label, required, shown_to
    question.save()
    told = f"{'required' if required else 'optional'}, for {ShownTo(shown_to).label.lower()}"
    write.audit("Asks “{}”: {}.", Typed(label), told, old=Typed(old), statistics=False)
    return question


def answer_questions(*, actor: Actor, member: Member, answers: Mapping[int, str], based_on: str | None = None) -> None:
    """`answers` go by question; one that is left out stays, and an empty one is deleted."""
    if actor.member != member:
        actor.require_staff()
    with writing(member.entry.event, actor) as write:
        if not Member.objects.filter(pk=member.pk).exists():
            raise Stale("That player is no longer in the event.")
        old = answer_values(member)
        if not store_answers(write, member, answers, insist=actor.member == member):
            return
        require_unchanged(based_on, old)
        unplayed = Match.objects.filter(participants__entry=member.entry_id).exclude(status=Match.Status.CONFIRMED)
        # Without the text, which would otherwise outlive the answer and the account.
        write.audit("Changed the answers of {}.", member, only=[member.entry, *unplayed], statistics=False)


def store_answers(write: Write, member: Member, answers: Mapping[int, str], *, insist: bool) -> bool:
    """Returns whether any changed. Staff, who may know only some, need not give the required ones."""
    questions, old = write.event.questions.in_bulk(), dict(member.answers.values_list("question", "text"))
    if not answers.keys() <= questions.keys():
        raise Stale("The event does not ask one of those questions. Look at them again.")
    new = old | {pk: _one_line(text) for pk, text in answers.items()}
    if long := [f"“{questions[pk]}”" for pk, text in new.items() if len(text) > ANSWER_LENGTH]:
        raise Refused(f"An answer has at most {ANSWER_LENGTH} characters. Shorten: {listed(long)}.")
    if insist and (missing := [f"“{each}”" for pk, each in questions.items() if each.required and not new.get(pk)]):
        raise Refused(f"The organizer needs an answer to {listed(missing)}.")
    changed = {pk: text for pk, text in new.items() if text != old.get(pk, "")}
    if changed:
        member.answers.filter(question__in=changed).delete()
        Answer.objects.bulk_create(
            Answer(question_id=pk, member=member, text=text) for pk, text in changed.items() if text
        )
    return bool(changed)


def answer_values(member: Member) -> dict[str, str]:
    """What a form shows of a member's answers, by its fields' names."""
    return {f"answer{pk}": text for pk, text in member.answers.values_list("question", "text")}


def contacts_at(actor: Actor, match: Match, table: Collection[int]) -> QuerySet[Answer]:
    """What the others at a table answered for their opponents. Staff see it, and its players once it is published."""
    if not actor.is_staff and not (actor.entry_id in table and match.round.published):
        return Answer.objects.none()
    answers = Answer.objects.filter(member__entry__in=table, question__shown_to=ShownTo.OPPONENTS)
    others = answers.exclude(member=actor.member) if actor.member else answers
    return others.select_related("member", "question").order_by("member_id", "question_id")


def _one_line(text: str) -> str:
    return " ".join(text.replace("\0", "").split())
