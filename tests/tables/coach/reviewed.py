"""Hands with known mistakes, and their reviews."""

from tables.coach import asking, reviewing
from tables.models import Review
from tests.support.vocabulary import known
from tests.tables.history.playing import last_hand


def ada_folds_a_royal_flush(table):
    """Heads-up against Ben: she checks it down, and folds to his bet on the river."""
    table.deal("As 7d Ks 2c 3c Qs Js Ts 3d 4d 3h 9h", button="Ben")
    while table.hand.street < 3 or table.to_act != "Ben":
        table.check_or_call()
    table.act("Ben", "raise", 200)
    table.act("Ada", "fold")
    return last_hand()


def work_out_all():
    while reviewing.review_next():
        pass


def reviewed(name, row):
    asking.ask(user=known(name), hand_ids=[row.pk])
    work_out_all()
    return Review.objects.get(user=known(name), hand=row)
