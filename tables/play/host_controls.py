"""What the host of a cash table can do. None of it changes a hand under way."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace

from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.refusal import Refused
from engine.bots.styles import Style
from tables.events import Kind
from tables.house_rules import HouseRules
from tables.mix import Mix, MixGame
from tables.models import FormerCode, Seat, SeatNotice, Table
from tables.play import cashier, rights, rotation, seat_notices, seating, stakes, waiting_list
from tables.play.change import changing
from tables.play.live import LiveTable
from tables.play.opening import MAX_BOTS, free_code, why_no_bots


@dataclass(frozen=True, kw_only=True)
class Host:
    """The host's controls, for one user at one table. Each checks that the user is its host, or a manager."""

    table_id: int
    user_id: int

    def pause(self, is_on: bool) -> None:
        with self._changing() as live:
            live.table.is_paused = is_on
            live.log(
                Kind.HOST_PAUSED if is_on else Kind.HOST_RESUMED, after_hand=is_on and bool(live.under_way)
            )

    def change_stakes(
        self,
        *,
        min_bet: int,
        buy_in: int,
        turn_seconds: int,
        bank_seconds: int,
        min_buy_in: int | None = None,
    ) -> None:
        with self._changing() as live, stakes.changing_terms(live, by=self.user_id):
            table = live.table
            table.buy_in, table.min_buy_in = buy_in, min_buy_in
            if any(seat.is_bot for seat in live.seats):
                _require_bots_allowed(table)
            stakes.set_min_bet(table, min_bet)
            table.turn_seconds, table.bank_seconds = turn_seconds, bank_seconds
            live.log(
                Kind.HOST_SET_STAKES_AND_BANK if bank_seconds else Kind.HOST_SET_STAKES,
                stakes=table.stakes,
                buy_in=table.buy_ins,
                turn_seconds=turn_seconds,
                bank_seconds=bank_seconds,
            )

    def change_games(self, games: MixGame | Mix) -> None:
        """Play one game or a mix from the next hand. Where no minimum bet is given, the table's stays."""
        with self._changing() as live, stakes.changing_terms(live, by=self.user_id):
            table = live.table
            games = replace(games, min_bet=games.min_bet or stakes.usual_min_bet(table))
            if isinstance(games, Mix):
                rotation.play_mix(table, games)
            else:
                rotation.play_one(table, games)
            live.log(Kind.HOST_SET_GAMES, games=games if isinstance(games, Mix) else games.game)

    def change_house_rules(self, rules: HouseRules) -> None:
        with self._changing() as live, stakes.changing_terms(live, by=self.user_id):
            table = live.table
            for seat in live.seats:
                seat.straddles &= rules.straddler == table.rules.straddler
            table.house_rules = asdict(rules)
            table.is_bomb_pot_called &= bool(rules.bomb_ante)
            live.log(Kind.HOST_SET_HOUSE_RULES, rules=rules)

    def call_bomb_pot(self) -> None:
        with self._changing() as live:
            if not live.table.rules.bomb_ante:
                raise Refused(_("Turn bomb pots on first, under House rules."))
            if not any(game.allows_second_board for game in stakes.min_bets(live.table)):
                raise Refused(_("A bomb pot needs a game with a board, other than Naiko mode."))
            if not live.table.is_bomb_pot_called:
                live.table.is_bomb_pot_called = True
                live.log(Kind.HOST_CALLED_BOMB_POT)

    def add_bot(self, style: Style) -> None:
        with self._changing() as live:
            _require_bots_allowed(live.table)
            if sum(seat.is_bot for seat in live.seats) >= MAX_BOTS:
                raise Refused(fill(_("A table takes at most {most} bots."), most=MAX_BOTS))
            if not live.free_positions:
                raise Refused(_("There is no free seat for a bot."))
            seating.seat_bot(live, style)

    def remove(self, seat_id: int) -> None:
        """Remove a player. They play the hand out as usual, or else a host could win a pot by removing a rival."""
        with self._changing() as live:
            seat = self._other_seat(live, seat_id)
            if seat.user_id and seat.user_id not in live.table.removed_users:
                live.table.removed_users = [*live.table.removed_users, seat.user_id]
            if seat.user_id:
                seat_notices.post(live.table, seat.user_id, SeatNotice.Kind.REMOVED)
            seat.is_dismissed = True
            live.log(Kind.HOST_REMOVED, seat, after_hand=live.is_in_hand(seat))
            if not live.is_in_hand(seat):
                cashier.cash_out(live, seat)

    def require_approval(self, is_on: bool) -> None:
        with self._changing() as live:
            table = live.table
            table.needs_approval = is_on
            for waiter in waiting_list.waiters(table):
                if not waiting_list.needs_approval(table, waiter.user_id):
                    waiting_list.approve(table, waiter.user_id)
            waiting_list.admit(live, is_prompt=True)

    def approve(self, user_id: int) -> None:
        with self._changing() as live:
            self._waiter(live, user_id)
            waiting_list.approve(live.table, user_id)
            waiting_list.admit(live, is_prompt=True)

    def decline(self, user_id: int) -> None:
        with self._changing() as live:
            live.log(Kind.HOST_DECLINED, self._waiter(live, user_id))
            waiting_list.drop(live.table, user_id)
            seat_notices.post(live.table, user_id, SeatNotice.Kind.DECLINED)

    def require_waiting(self, is_on: bool) -> None:
        """Set whether newcomers, and those who missed a blind, wait to be dealt in."""
        with self._changing() as live:
            if not live.table.is_private:
                raise Refused(_("At a public table everybody waits for the blinds."))
            live.table.waits_for_blinds = is_on
            live.log(Kind.HOST_WAITING_ON if is_on else Kind.HOST_WAITING_OFF)

    def allow_spectators(self, is_on: bool) -> None:
        with self._changing() as live:
            live.table.allows_spectators = is_on
            live.log(Kind.HOST_SPECTATORS_ON if is_on else Kind.HOST_SPECTATORS_OFF)

    def renew_code(self) -> None:
        """Give the table a new code. The old link stops working for everybody who has no seat."""
        with self._changing() as live:
            if live.table.club_id:
                raise Refused(_("A club’s table needs no new code: its code lets no outsider in."))
            FormerCode.objects.create(table=live.table, code=live.table.code)
            live.table.code = free_code()
            seating.empty_waiting_list(live.table, SeatNotice.Kind.CODE_RENEWED)

    def hand_over(self, seat_id: int) -> None:
        with self._changing() as live:
            if live.table.club_id:
                raise Refused(_("A club’s table is hosted by all its managers, and cannot be handed over."))
            seat = self._other_seat(live, seat_id)
            if seat.is_bot or seat.is_dismissed:
                raise Refused(_("The table can only be handed to a person who is staying."))
            live.table.host_id = seat.user_id
            live.log(Kind.HOST_CHANGED, seat)

    def close(self) -> None:
        with self._changing() as live:
            live.table.is_closing = True
            live.log(Kind.HOST_CLOSED, after_hand=bool(live.under_way))

    @contextmanager
    def _changing(self) -> Iterator[LiveTable]:
        with changing(self.table_id) as live:
            if not rights.is_host(live.table, self.user_id):
                raise Refused(_("Only the table's host can do that."))
            yield live

    def _other_seat(self, live: LiveTable, seat_id: int) -> Seat:
        for seat in live.seats:
            if seat.pk == seat_id and seat.user_id != self.user_id:
                return seat
        raise Refused(_("Choose somebody else who is at the table."))

    def _waiter(self, live: LiveTable, user_id: int) -> waiting_list.Waiter:
        if waiter := waiting_list.waiter_of(live.table, user_id):
            return waiter
        raise Refused(_("They are no longer waiting."))


def _require_bots_allowed(table: Table) -> None:
    if table.is_for_credits and (reason := why_no_bots(table.buy_in)):
        raise Refused(reason)
