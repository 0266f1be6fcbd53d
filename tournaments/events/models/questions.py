"""What the organizer asks each player, such as where an opponent can reach them."""

from django.db import models

from tournaments.events.models.entries import Member
from tournaments.events.models.events import Event

MOST_QUESTIONS = 12
LABEL_LENGTH = 120
ANSWER_LENGTH = 200


class Question(models.Model):
    class ShownTo(models.TextChoices):
        STAFF = "staff", "Staff only"
        OPPONENTS = "opponents", "Staff and opponents"

    event = models.ForeignKey(Event, models.CASCADE, related_name="questions")
    label = models.CharField(max_length=LABEL_LENGTH)
    required = models.BooleanField(default=False)
    shown_to = models.CharField(max_length=12, choices=ShownTo, default=ShownTo.STAFF)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.label


class Answer(models.Model):
    """A question left blank has no row."""

    question = models.ForeignKey(Question, models.CASCADE, related_name="answers")
    member = models.ForeignKey(Member, models.CASCADE, related_name="answers")
    text = models.CharField(max_length=ANSWER_LENGTH)

    class Meta:
        ordering = ["question_id"]
        constraints = [models.UniqueConstraint(fields=["member", "question"], name="one_answer_per_question")]

    def __str__(self) -> str:
        return self.text
