"""A bot's move at a table, and what the table's bots remember from hand to hand."""

from random import Random

from engine.actions import Move
from engine.bots import habits
from engine.bots.player import decide
from engine.bots.styles import Style
from engine.view import view
from tables.play.live import LiveTable


def move(live: LiveTable) -> Move:
    assert live.current and live.seat_to_act
    hand, style = live.current.hand, Style(live.seat_to_act.bot_style)
    seen = view(hand, hand.to_act)
    return decide(seen, style, Random(), _recalled(live), is_tournament=live.table.is_tournament)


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


def _recalled(live: LiveTable) -> list[habits.Habits]:
    assert live.current
    return [habits.load(live.table.habits.get(str(player.seat_id))) for player in live.current.players]
