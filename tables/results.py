"""How each player has done at a cash table, over all their stays. A hand counts once it is paid out."""

from dataclasses import dataclass, replace

from tables.models import Table


@dataclass(frozen=True)
class Result:
    who: int | str
    """A user's id, or a bot's name."""
    name: str
    is_bot: bool
    avatar: str
    bought_in: int = 0
    stack: int = 0
    cashed_out: int = 0

    @property
    def net(self) -> int:
        return self.stack + self.cashed_out - self.bought_in


def results_of(table: Table) -> list[Result]:
    """Each player's result at the table, the biggest winner first."""
    results: dict[int | str, Result] = {}
    for seat in table.seats.select_related("user").order_by("pk"):
        who, chips = seat.user_id or seat.bot_name, seat.stack + seat.added
        so_far = results.get(who, Result(who, seat.name, seat.is_bot, seat.avatar))
        results[who] = replace(
            so_far,
            bought_in=so_far.bought_in + seat.bought_in,
            stack=0 if seat.left_at else chips,
            cashed_out=so_far.cashed_out + (chips if seat.left_at else 0),
        )
    return sorted(results.values(), key=lambda result: -result.net)
