"""Works out the `BannerFacts` that each of a tournament's tables shows."""

from bisect import bisect_right
from dataclasses import replace
from datetime import datetime
from typing import Any

from tables.banner import BannerFacts, Countdown, Waiting
from tables.models import Seat
from tournaments.models import Tournament
from tournaments.running import pause_limit
from tournaments.running.floor import Floor
from tournaments.running.prizes import Field, prizes_of


class Banners:
    def __init__(self, floor: Floor, field: Field) -> None:
        self.floor, tournament = floor, floor.tournament
        in_play = floor.seats.filter(stack__gt=0).exclude(state=Seat.State.REMOVED)
        self.stacks = sorted(in_play.values_list("stack", flat=True))
        prizes = [prize for prize in prizes_of(tournament, field) if prize]
        place = min(field.left, len(prizes))
        countdown, ends_at = _clock(tournament)
        self.shared = BannerFacts(
            url=tournament.get_absolute_url(),
            level=tournament.level_number,
            left=field.left,
            players=field.players,
            average_stack=sum(self.stacks) // max(1, field.left),
            next_place=place,
            next_prize=prizes[place - 1] if place else 0,
            countdown=countdown,
            ends_at=ends_at.isoformat() if ends_at else None,
            announcement=tournament.announcement,
            multiplier=tournament.multiplier or 0,
            pool=sum(prizes),
        )

    def of(self, table_id: int, *, is_dealing: bool = False) -> dict[str, Any]:
        """One table's banner, to store in `Table.banner`."""
        ranks = {
            str(player.seat_id): len(self.stacks) - bisect_right(self.stacks, player.stack) + 1
            for player in self.floor.players_at([table_id])[table_id].values()
            if player.is_in
        }
        waiting = None if is_dealing else _why_waiting(self.floor, table_id)
        return replace(self.shared, ranks=ranks, waiting=waiting or "").dump()


def _clock(tournament: Tournament) -> tuple[Countdown, datetime | None]:
    hold_ends_at = tournament.hold_ends_at
    cancels_at = pause_limit.cancels_at(tournament) if pause_limit.applies_to(tournament) else None
    if tournament.waits_until:
        return Countdown.RE_ENTRY, tournament.waits_until
    if cancels_at and (tournament.is_paused or (hold_ends_at and cancels_at < hold_ends_at)):
        return Countdown.CANCELLATION, cancels_at
    if hold_ends_at:
        return Countdown.BREAK if tournament.is_on_break else Countdown.START, hold_ends_at
    return Countdown.NEXT_LEVEL, tournament.level_ends_at


def _why_waiting(floor: Floor, table_id: int) -> Waiting | None:
    tournament = floor.tournament
    if tournament.is_in_maintenance:
        return Waiting.MAINTENANCE
    if tournament.waits_until:
        return Waiting.RE_ENTRY
    if tournament.is_paused:
        return Waiting.LIMITED_PAUSE if pause_limit.applies_to(tournament) else Waiting.PAUSE
    if tournament.hold == Tournament.Hold.START:
        return Waiting.SPIN if tournament.multiplier else Waiting.START
    if tournament.hold:
        return Waiting.BREAK if tournament.hold_ends_at else Waiting.BREAK_TO_COME
    if tournament.is_hand_for_hand:
        is_faulty = any(table.is_faulty for table in floor.tables.values())
        return Waiting.HAND_FOR_HAND_FAULT if is_faulty else Waiting.HAND_FOR_HAND
    if floor.is_stalled_by_error:
        return Waiting.FAULT
    return Waiting.BALANCING if floor.tables[table_id].players < 2 <= len(floor.tables) else None
