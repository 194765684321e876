"""The strip over a tournament's table, from what the tournament wrote in `Table.banner`.

Its keys: `url` of the tournament's page; `facts`, as label and value; `clock`, as label and the time that it
counts down to; `ranks` by seat id; `announcement`; and `waiting`, with perhaps a `headline`, for between hands.
"""

from dataclasses import dataclass
from datetime import datetime

from tables.display.chairs import Clock
from tables.display.fragment import Fragment
from tables.models import Seat, Table


@dataclass(frozen=True)
class Banner(Fragment):
    template = "banner"
    url: str = ""
    facts: tuple[tuple[str, str], ...] = ()
    clock_label: str = ""
    clock: Clock | None = None
    announcement: str = ""


def banner(table: Table, seat: Seat | None) -> Banner:
    if not (shown := table.banner):
        return Banner()
    rank = shown.get("ranks", {}).get(str(seat.pk)) if seat else None
    label, ends_at = shown.get("clock") or ("", None)
    return Banner(
        url=shown["url"],
        facts=(*map(tuple, shown.get("facts", ())), *([("Your rank", rank)] if rank else ())),
        clock_label=label,
        clock=Clock(datetime.fromisoformat(ends_at), 0) if ends_at else None,
        announcement=shown.get("announcement", ""),
    )
