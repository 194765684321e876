"""A bot's move at a table, and what the table's bots remember from hand to hand."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from engine.actions import Move
from engine.bots import habits
from engine.bots.player import decide
from engine.bots.prizes import Prizes
from engine.bots.styles import Style
from engine.view import view
from tables import signals
from tables.play.live import LiveTable


def move(live: LiveTable) -> Move:
    return thinking(live)()


def thinking(live: LiveTable) -> Callable[[], Move]:
    """The work of choosing the move. All that it needs is read now, so it can be done without the database."""
    assert live.current and live.seat_to_act
    hand, style = live.current.hand, Style(live.seat_to_act.bot_style)
    seen = view(hand, hand.to_act)
    prizes = _prizes(live) if live.table.is_tournament else None
    return partial(
        decide, seen, style, Random(), _recalled(live), is_tournament=live.table.is_tournament, prizes=prizes
    )


def remember(live: LiveTable) -> None:
    """Add the finished hand, as a spectator saw it. The counts go with the table's row, so they cost no query."""
    assert live.current
    if not any(seat.is_bot for seat in live.seats):
        live.table.habits = {}
        return
    learnt = habits.learn(_recalled(live), view(live.current.hand, None))
    present = {str(seat.pk) for seat in live.seats}
    live.table.habits = {key: counts for key, counts in live.table.habits.items() if key in present} | {
        str(player.seat_id): habits.dump(each)
        for player, each in zip(live.current.players, learnt, strict=True)
    }


def _prizes(live: LiveTable) -> Prizes | None:
    assert live.current
    seat_ids = [player.seat_id for player in live.current.players]
    answers: Sequence[tuple[object, object]] = signals.finding_prizes.send(
        None, table_id=live.table.pk, seat_ids=seat_ids
    )
    return next((prizes for _, prizes in answers if isinstance(prizes, Prizes)), None)


def _recalled(live: LiveTable) -> list[habits.Habits]:
    assert live.current
    return [habits.load(live.table.habits.get(str(player.seat_id))) for player in live.current.players]
