"""Asking a higher app a question by a signal, when the answers are keyed by id."""

from typing import Any

from django.dispatch import Signal


def ask(question: Signal, **about: object) -> dict[int, Any]:
    """Send the signal, and merge the dictionaries that its receivers return."""
    answers: list[tuple[Any, Any]] = question.send(None, **about)
    return {key: value for _, answer in answers for key, value in answer.items()}
