"""Forms that ask the organizer's questions, and that set them."""

from collections.abc import Iterable
from typing import Any

from django import forms

from tournaments.events.models import Question
from tournaments.events.models.entries import NAME_LENGTH
from tournaments.events.models.questions import ANSWER_LENGTH, LABEL_LENGTH


class QuestionForm(forms.Form):
    label = forms.CharField(label="Question", max_length=LABEL_LENGTH)
    shown_to = forms.ChoiceField(label="Answers are shown to", choices=Question.ShownTo)
    required = forms.BooleanField(label="Players must answer it", required=False)


class _QuestionsForm(forms.Form):
    def __init__(self, questions: Iterable[Question], *args: Any, insist: bool = True, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.questions = list(questions)
        for question in self.questions:
            private = question.shown_to == Question.ShownTo.STAFF
            seen = "Only the staff see this." if private else "Your opponents and the staff see this."
            self.fields[f"answer{question.pk}"] = forms.CharField(
                label=question.label,
                max_length=ANSWER_LENGTH,
                required=question.required and insist,
                help_text=seen if question.required else f"Optional. {seen}",
            )

    @property
    def answers(self) -> dict[int, str]:
        """Not of a question that was added after the form was shown."""
        names = {question.pk: f"answer{question.pk}" for question in self.questions}
        return {pk: self.cleaned_data[name] for pk, name in names.items() if name in self.data}


class JoinForm(_QuestionsForm):
    name = forms.CharField(label="Your name on the pairings", max_length=3 * NAME_LENGTH)


class AnswersForm(_QuestionsForm):
    based_on = forms.CharField(widget=forms.HiddenInput)
