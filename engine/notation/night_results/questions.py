"""What a sheet can leave open, and the reader asks instead of guessing."""

from collections.abc import Mapping
from enum import StrEnum

from engine.errors import Malformed


class Topic(StrEnum):
    DATES = "dates"
    NUMBERS = "numbers"


class Answer(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"
    PLACES = "places"
    POINTS = "points"
    ROW_ORDER = "row-order"


Answers = Mapping[Topic, Answer]


class Unclear(Malformed):
    """The sheet can be read in two ways. Read it again with one of `choices` as the answer on `topic`."""

    def __init__(self, topic: Topic, question: str, choices: Mapping[Answer, str]) -> None:
        super().__init__(question)
        self.topic, self.choices = topic, choices


def ask(answers: Answers, topic: Topic, question: str, choices: Mapping[Answer, str]) -> Answer:
    if answers.get(topic) not in choices:
        raise Unclear(topic, question, choices)
    return answers[topic]
