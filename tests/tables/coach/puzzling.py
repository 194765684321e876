"""Hands that make puzzles, and reviews whose verdicts the test decides."""

from django.urls import reverse

from accounts import clock
from engine.actions import Discard, PokerMove
from engine.coach.verdict import VERSION, Leak, Mark, Verdict, dump
from engine.notation import stored
from tables.models import MarkedDecision, Review
from tests.tables.history.playing import last_hand


def folds_a_royal_flush(table, name="Ada", rival="Ben"):
    """Heads-up: they check it down, and fold to a bet on the river."""
    table.deal("As 7d Ks 2c 3c Qs Js Ts 3d 4d 3h 9h", button=rival)
    while table.hand.street < 3 or table.to_act != rival:
        table.check_or_call()
    table.act(rival, "raise", 200)
    table.act(name, "fold")
    return last_hand()


def called_down(table):
    table.deal()
    table.call_down()
    return last_hand()


def last_decision(review):
    return max(map(int, review.verdicts))


def decisions_of(name, row):
    """The moves that the coach would judge, by their index."""
    seat = row.players.get(user__name=name).index
    actions = enumerate(stored.load(row.record).actions)
    return {at: it for at, it in actions if isinstance(it, PokerMove | Discard) and it.seat == seat}


def with_verdicts(name, row, losses, *, mark=Mark.MISTAKE, leak=Leak.LOOSE_CALL, decisions=None):
    """A kept review. `losses` has each decision's, by its index."""
    player, moves = row.players.get(user__name=name), decisions_of(name, row)
    verdicts = {
        at: Verdict(moves[at], 0.5, 0.25, moves[at], loss, mark, mark and leak) for at, loss in losses.items()
    }
    review = Review.objects.create(
        user=player.user,
        hand=row,
        index=player.index,
        table=row.table,
        ended_at=row.ended_at,
        asked_at=clock.now(),
        state=Review.State.DONE,
        version=VERSION,
        verdicts={str(at): dump(it) for at, it in verdicts.items()},
        decisions=decisions or len(moves),
    )
    for at, loss in losses.items() if mark else ():
        MarkedDecision.objects.create(review=review, action=at, mark=mark.value, leak=leak.value, loss=loss)
    return review


def set_path(table):
    return reverse("puzzle_set", args=["table", table.id])


def puzzle_path(row, action):
    return reverse("puzzle", args=["hand", row.pk, row.pk, action])
