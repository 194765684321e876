"""The signals by which `tables` reaches its own higher layers, and the apps above it."""

from django.dispatch import Signal

table_changed = Signal()
"""A change to `live`, a `LiveTable`, has been committed, and has raised its version by one."""

time_lost = Signal()
"""The site was down from `since` until `now`. Sent once, inside the transaction that shifts the deadlines."""

table_waiting = Signal()
"""The tournament table `table_id` has finished a hand, and waits to be dealt the next. Sent after the commit."""

asking_to_deal = Signal()
"""The locked tournament table `live` is between hands. A receiver that has readied it for the next answers True."""

finding_prizes = Signal()
"""A bot is to move at the tournament table `table_id`. A receiver answers with `Prizes` for the hand's `seat_ids`."""

finding_code = Signal()
"""No table has `code`. A receiver that knows it answers with a path."""

guarding_code = Signal()
"""A receiver answers True if `code` is that of a club's tournament which `user`, or None, may not see."""

gathering_notices = Signal()
"""Each receiver answers with a list of `tables.notices.Notice` for `user`."""

club_table_closed = Signal()
"""A club's cash `table` has closed, and its seats are saved. Sent under its lock, before any wallet's."""

describing_seat = Signal()
"""Each receiver answers with a list of `tables.seat_cards.records.Record` for `seat`, that `viewer` may see."""
