"""A tournament, locked, with what the change has still to pay and to tell."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from django.db.models import QuerySet

from accounts import clock
from accounts.credits.ledger import Payment, house_wallet, wallet_of
from accounts.models import Transfer, User, Wallet
from tables.play import heartbeat
from tournaments.models import Entry, EventLogLine, Payout, Purchase, Tournament

Logged = EventLogLine.Kind


class LiveEvent:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.now = clock.now()
        self.payments: list[Payment] = []
        self.has_changed = False
        """Its pages are out of date."""
        self.news: list[EventLogLine] = []
        """Every table is told."""
        self.table_news: dict[int, list[EventLogLine]] = defaultdict(list)
        """By the id of the one table that is told."""
        self.users_to_tell: set[int] = set()

    @cached_property
    def is_site_up(self) -> bool:
        return heartbeat.is_up()

    @cached_property
    def outage(self) -> timedelta:
        """How long the site has been down. When it is back, the heartbeat moves every clock by that and the rest."""
        return timedelta(0) if self.is_site_up else self.now - (heartbeat.last_up_at() or self.now)

    @property
    def play_time(self) -> datetime:
        """The moment by which the times to decide are set and read. It stands still while play is stopped."""
        return self.tournament.stopped_at or self.now

    @property
    def entries(self) -> QuerySet[Entry]:
        return self.tournament.entries.entered()

    @property
    def players_in(self) -> QuerySet[Entry]:
        return self.tournament.entries.filter(state=Entry.State.IN)

    def log(
        self,
        kind: Logged,
        *,
        by: User | None = None,
        naming: Sequence[Entry] = (),
        at_table: int | None = None,
        **details: Any,
    ) -> None:
        """Add a line to the log. `by` is the director who did it, and `details` are JSON values.

        Every table is told of it, or only `at_table`.
        """
        line = EventLogLine.objects.create(
            tournament=self.tournament, at=self.now, kind=kind, details=details, director=by
        )
        line.entries.add(*naming)
        (self.table_news[at_table] if at_table else self.news).append(line)
        self.has_changed = True

    def news_for(self, table_id: int) -> list[EventLogLine]:
        return sorted([*self.news, *self.table_news.get(table_id, ())], key=lambda line: line.pk)

    def log_level(self, *, by: User | None = None) -> None:
        tournament = self.tournament
        playing = tournament.playing
        game: dict[str, Any] = {"game": playing.game.name} if tournament.mix else {}
        self.log(Logged.LEVEL, by=by, level=tournament.level_number, stakes=asdict(playing.stakes), **game)

    def tell(self, user_id: int | None) -> None:
        """Refresh a user's notices, whichever page they are on."""
        self.has_changed = True
        if user_id:
            self.users_to_tell.add(user_id)

    def tell_players_in(self) -> None:
        for user_id in self.players_in.values_list("user_id", flat=True):
            self.tell(user_id)

    def credits_of(self, entry: Entry) -> int:
        """A person's credits after this change's payments so far.

        Their wallet is not locked yet, since tables come first. Should they spend the credits meanwhile,
        `pay` refuses the whole change, and the next one finds them short.
        """
        wallet, balance = Wallet.objects.values_list("pk", "balance").get(user_id=entry.user_id or 0)
        return balance + sum(
            it.amount * ((it.target == wallet) - (it.source == wallet)) for it in self.payments
        )

    def can_pay(self, entry: Entry, price: int) -> bool:
        return self.tournament.is_for_chips or entry.user_id is None or self.credits_of(entry) >= price

    def collect(self, purchase: Purchase) -> None:
        reason = Transfer.Reason.REBUY if purchase.kind == Purchase.Kind.REBUY else Transfer.Reason.ADD_ON
        self._move(f"purchase:{purchase.pk}", _purse(purchase.entry), purchase.price, reason)

    def pay_out(self, payout: Payout) -> None:
        reason = Transfer.Reason.DEAL if payout.kind == Payout.Kind.DEAL else Transfer.Reason.BOUNTY
        self._move(f"payout:{payout.pk}", _purse(payout.entry), -payout.amount, reason)
        self.tell(payout.entry.user_id)

    def collect_entry(self, entry: Entry) -> None:
        key, amount = f"entry:{entry.pk}:in:{entry.times_entered}", self.tournament.entry
        self._move(key, _purse(entry), amount, Transfer.Reason.ENTRY)

    def refund(self, entry: Entry) -> None:
        """Once it has started, bounties lie on heads, and only what went into the pool is refunded."""
        amount = entry.paid_into_pool if self.tournament.started_at else entry.paid_in
        self._move(f"entry:{entry.pk}:refund", _purse(entry), -amount, Transfer.Reason.REFUND)

    def pay_prize(self, entry: Entry, prize: int) -> None:
        entry.prize = entry.deal_share + prize
        entry.save(update_fields=["prize"])
        if prize:
            self._move(f"entry:{entry.pk}:prize", _purse(entry), -prize, Transfer.Reason.PRIZE)

    def adjust_pool(self, why: str, amount: int) -> None:
        """The house adds `amount`, or takes it back if it is negative."""
        self._move(f"tournament:{self.tournament.pk}:{why}", house_wallet(), amount, Transfer.Reason.POOL)

    def _move(self, key: str, other: int, amount: int, reason: Transfer.Reason) -> None:
        if self.tournament.is_for_chips:
            return
        ours = self.tournament.wallet_id
        source, target = (other, ours) if amount > 0 else (ours, other)
        self.payments.append(
            Payment(key=key, source=source, target=target, amount=abs(amount), reason=reason)
        )


def _purse(entry: Entry) -> int:
    return house_wallet() if entry.user_id is None else wallet_of(entry.user_id)
