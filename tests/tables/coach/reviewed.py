"""Hands with known mistakes, and their reviews."""

from tables.coach import asking, reviewing
from tables.models import Review
from tests.support.vocabulary import known
from tests.tables.coach.puzzling import folds_a_royal_flush


def ada_folds_a_royal_flush(table):
    return folds_a_royal_flush(table, "Ada", "Ben")


def work_out_all():
    while reviewing.review_next():
        pass


def reviewed(name, row):
    asking.ask(user=known(name), hand_ids=[row.pk])
    work_out_all()
    return Review.objects.get(user=known(name), hand=row)


def ask_for_sitting(name, table_id):
    hands = asking.sitting(known(name), table_id)
    return asking.ask(user=known(name), hand_ids=hands.values_list("hand", flat=True))
