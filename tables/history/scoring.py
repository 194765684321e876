"""What a hand or a tournament adds to the leaderboards, on which feeding one account from others must not pay.

Each player's result is split among the rivals on the other side of it, and added up by rival and month. A loss to a
rival counts in full. A gain counts up to `monthly_cap`, and not at all if that rival could be a throwaway. These
sums do not depend on the order in which hands are counted.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import accumulate, pairwise
from typing import NamedTuple

from django.db.models import Model
from django.db.models.expressions import RawSQL

from accounts import site
from accounts.models import User
from accounts.plumbing.id_list import id_list
from accounts.plumbing.upsert import Row, add_up
from tables.models import RivalTotal, Score

NEW_ACCOUNT_DAYS = 7
MIN_MONTHLY_CAP = 1_000
MAX_TRACKED_FIELD = 20
"""A larger tournament would need a row for every winner and loser, so there the cap holds for that event alone.
Only directors can open one in public."""

NewRow = tuple[type[Model], Row]


class Rival(NamedTuple):
    """What tells whether an account could be a throwaway."""

    joined_at: datetime
    ip_hash: str
    is_active: bool
    is_guest: bool


@dataclass(frozen=True)
class Outcome:
    """A ranked hand or tournament."""

    board: str
    at: datetime
    nets: Mapping[int, int]
    """By user. A tournament's need not add up to nothing: the house adds to some pools, and takes from others."""


def monthly_cap() -> int:
    """The most credits won from one rival that count in a month, on each board."""
    return max(MIN_MONTHLY_CAP, site.starting_credits() // 2)


def month_of(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m}"


def rivals(user_ids: Collection[int]) -> dict[int, Rival]:
    if not user_ids:
        return {}
    users = User.objects.filter(pk__in=RawSQL(id_list(user_ids)[1:-1], []))
    return {pk: Rival(*facts) for pk, *facts in users.values_list("pk", *Rival._fields)}


def rows_of(outcome: Outcome, users: Mapping[int, Rival], cap: int) -> Iterator[NewRow]:
    """The rows that an outcome adds, for `add_scores`."""
    board, month, nets = outcome.board, month_of(outcome.at), outcome.nets
    is_tracked = len(nets) <= MAX_TRACKED_FIELD
    for user_id, net in nets.items():
        at_once = 0 if is_tracked else min(0, net)
        for rival_id, share in _shares(user_id, nets) if is_tracked or net > 0 else ():
            ranked = share if _is_ranked_rival(users[rival_id], users[user_id], outcome.at) else 0
            if is_tracked:
                key = {"user_id": user_id, "rival_id": rival_id, "board": board, "month": month}
                yield RivalTotal, key | {"ranked": ranked, "unranked": share - ranked, "counted": 0}
            else:
                at_once += min(cap, ranked)
        yield from ((Score, row) for row in _scores(user_id, board, month, played=1, net=at_once))


def add_scores(rows: Mapping[type[Model], list[Row]], cap: int) -> None:
    """Add those of `rows` that came from `rows_of`. In a transaction: it locks rivals' totals, and then scores."""
    scores, corrections = rows[Score].copy(), []
    for total in add_up(RivalTotal, rows[RivalTotal], returning=True):
        if change := min(cap, total["ranked"] + min(0, total["unranked"])) - total["counted"]:
            corrections.append(total | {"ranked": 0, "unranked": 0, "counted": change})
            scores += _scores(total["user_id"], total["board"], total["month"], played=0, net=change)
    add_up(RivalTotal, corrections)
    add_up(Score, scores)


def _is_ranked_rival(rival: Rival, user: Rival, at: datetime) -> bool:
    is_new = at < rival.joined_at + timedelta(days=NEW_ACCOUNT_DAYS)
    shares_an_address = bool(rival.ip_hash) and rival.ip_hash == user.ip_hash
    return rival.is_active and not (rival.is_guest or is_new or shares_an_address)


def _shares(user_id: int, nets: Mapping[int, int]) -> Iterator[tuple[int, int]]:
    """Share out a gain by what each loser lost, or a loss by what each winner won; in a freeroll, equally."""
    if not (net := nets[user_id]):
        return
    weights = {rival: abs(theirs) for rival, theirs in nets.items() if theirs * net < 0}
    weights = weights or {rival: 1 for rival in nets if rival != user_id}
    whole = sum(weights.values())
    # Rounding the running total leaves no credit over.
    marks = [0, *(net * so_far // whole for so_far in accumulate(weights.values()))]
    for rival, (start, end) in zip(weights, pairwise(marks), strict=True):
        yield rival, end - start


def _scores(user_id: int, board: str, month: str, *, played: int, net: int) -> list[Row]:
    return [
        {"user_id": user_id, "board": board, "period": period, "played": played, "net": net}
        for period in (Score.ALL_TIME, month)
    ]
