"""Works out the `BannerFacts` that each of a tournament's tables shows."""

from bisect import bisect_right
from dataclasses import replace
from datetime import datetime
from typing import Any
from zlib import crc32

from django.db.models import QuerySet

from accounts.plumbing.compiled import compiled
from tables.banner import BannerFacts, Countdown, Waiting
from tables.models import Seat
from tournaments.models import Deal, DealShare, Tournament
from tournaments.running import milestones, pause_limit
from tournaments.running.floor import Floor
from tournaments.running.prizes import Field, payable, prizes_of

_FIGURES = {"left", "players", "average_stack", "next_place", "next_prize", "pool", "ranks", "bounties"}


def shared_facts(
    tournament: Tournament, field: Field, *, chips: int, open_tables: int, is_anybody_deciding: bool
) -> BannerFacts:
    """What every table's banner shows alike. `chips` are those in play."""
    offered = payable(tournament) if tournament.has_made_deal else prizes_of(tournament, field)
    prizes = [prize for prize in offered if prize]
    shares = _open_shares(tournament)
    place = min(field.left, len(prizes))
    countdown, ends_at = _clock(tournament, is_anybody_deciding)
    reached = milestones.reached(
        tournament, field, prizes, open_tables=open_tables, is_anybody_deciding=is_anybody_deciding
    )
    return BannerFacts(
        url=tournament.get_absolute_url(),
        level=tournament.level_number,
        left=field.left,
        players=field.players,
        average_stack=chips // max(1, field.left),
        next_place=place,
        next_prize=prizes[place - 1] if place else 0,
        countdown=countdown,
        ends_at=ends_at.isoformat() if ends_at else None,
        announcement=tournament.announcement,
        multiplier=tournament.multiplier or 0,
        pool=sum(prizes),
        is_pool_growing=tournament.rebuy_levels > 0 and tournament.prizes is None,
        rebuy_levels=tournament.rebuy_levels if tournament.is_rebuy_open else 0,
        rebuy_stack=tournament.stack if tournament.is_rebuy_open else 0,
        deal_shares={str(seat_id): amount for seat_id, amount, _ in shares},
        deal_accepted=[seat_id for seat_id, _, accepts in shares if accepts],
        prompts=_prompts_stamp(tournament, field, open_tables) if prizes or tournament.rebuy_levels else "",
        milestones=" ".join(reached),
    )


class Banners:
    def __init__(self, floor: Floor, field: Field) -> None:
        self.floor, tournament = floor, floor.tournament
        self.stacks = sorted(stack for (stack,) in _stacks_in_play(tournament.pk))
        self.shared = shared_facts(
            tournament,
            field,
            chips=sum(self.stacks),
            open_tables=len(floor.tables),
            is_anybody_deciding=_is_any_held(floor),
        )

    def of(self, table_id: int, *, is_dealing: bool = False) -> dict[str, Any]:
        """One table's banner, to store in `Table.banner`."""
        players = self.floor.players_at([table_id])[table_id].values()
        ranks = {
            str(player.seat_id): len(self.stacks) - bisect_right(self.stacks, player.stack) + 1
            for player in players
            if player.is_in
        }
        waiting = None if is_dealing else _why_waiting(self.floor, table_id)
        return replace(
            self.shared,
            ranks=ranks,
            waiting=waiting or "",
            bounties={str(player.seat_id): player.bounty for player in players if player.bounty},
            deciding=sorted(player.seat_id for player in players if player.is_deciding),
        ).dump()

    def differs_only_in_figures(self, table_id: int, shown: dict[str, Any] | None) -> bool:
        """Whether a waiting table's banner is right, if its ranks, counts and prizes are left aside."""
        if not shown or self.floor.tables[table_id].is_held:
            return False
        due = self.shared.dump() | {"waiting": _why_waiting(self.floor, table_id) or ""}
        return all(shown.get(name) == value for name, value in due.items() if name not in _FIGURES)


@compiled
def _stacks_in_play(tournament_id: int) -> QuerySet[Any]:
    present = Seat.objects.filter(table__in_tournament__tournament=tournament_id, left_at=None)
    return present.filter(stack__gt=0).exclude(state=Seat.State.REMOVED).values_list("stack")


def _open_shares(tournament: Tournament) -> list[tuple[int, int, bool | None]]:
    """The seat, amount and answer of each share of a deal that waits for answers."""
    if not tournament.deal_ends_at:
        return []
    shares = DealShare.objects.filter(deal__tournament=tournament, deal__state=Deal.State.OPEN)
    return list(shares.order_by("pk").values_list("entry__seat", "amount", "accepts"))


def _prompts_stamp(tournament: Tournament, field: Field, open_tables: int) -> str:
    """What decides the prompts of every player alike. One whose own have changed is told by `LiveEvent.tell`."""
    state: tuple[object, ...]
    if tournament.prizes is None and tournament.rebuy_levels:
        state = (tournament.rebuy_stage, tournament.is_add_on_open and tournament.hold_ends_at)
    elif tournament.prizes is not None and open_tables == 1:
        state = (tournament.level_number, field.left, tournament.has_pending_deal, tournament.deal_ends_at)
    else:
        return ""
    return f"{crc32(repr((*map(str, state), tournament.is_stopped)).encode()):x}"


def _clock(tournament: Tournament, is_anybody_deciding: bool) -> tuple[Countdown, datetime | None]:
    hold_ends_at = tournament.hold_ends_at
    cancels_at = pause_limit.cancels_at(tournament) if pause_limit.applies_to(tournament) else None
    if tournament.waits_until and not tournament.stopped_at:
        return Countdown.REBUY if is_anybody_deciding else Countdown.RE_ENTRY, tournament.waits_until
    if tournament.deal_ends_at and not tournament.stopped_at:
        return Countdown.DEAL, tournament.deal_ends_at
    if cancels_at and (tournament.is_paused or (hold_ends_at and cancels_at < hold_ends_at)):
        return Countdown.CANCELLATION, cancels_at
    if hold_ends_at:
        return Countdown.BREAK if tournament.is_on_break else Countdown.START, hold_ends_at
    return Countdown.NEXT_LEVEL, tournament.level_ends_at


def _why_waiting(floor: Floor, table_id: int) -> Waiting | None:
    tournament = floor.tournament
    if tournament.is_in_maintenance:
        return Waiting.MAINTENANCE
    if tournament.is_paused:
        return Waiting.LIMITED_PAUSE if pause_limit.applies_to(tournament) else Waiting.PAUSE
    if floor.tables[table_id].is_held or (tournament.waits_until and _is_any_held(floor)):
        return Waiting.REBUY
    if tournament.waits_until:
        return Waiting.RE_ENTRY
    if tournament.deal_ends_at:
        return Waiting.DEAL
    if tournament.hold == Tournament.Hold.START:
        return Waiting.SPIN if tournament.multiplier else Waiting.START
    if tournament.hold_ends_at and tournament.is_add_on_open:
        return Waiting.ADD_ON
    if tournament.hold:
        return Waiting.BREAK if tournament.hold_ends_at else Waiting.BREAK_TO_COME
    if tournament.is_hand_for_hand:
        is_faulty = any(table.is_faulty for table in floor.tables.values())
        return Waiting.HAND_FOR_HAND_FAULT if is_faulty else Waiting.HAND_FOR_HAND
    if floor.is_stalled_by_error:
        return Waiting.FAULT
    return Waiting.BALANCING if floor.tables[table_id].players < 2 <= len(floor.tables) else None


def _is_any_held(floor: Floor) -> bool:
    return any(table.is_held for table in floor.tables.values())
