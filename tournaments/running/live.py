"""A tournament, locked, with what the change has still to pay and to tell."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils.functional import cached_property

from accounts import clock
from accounts.credits.ledger import Payment
from accounts.models import Transfer, User, Wallet
from accounts.plumbing import bulk
from accounts.plumbing.compiled import compiled
from tables.play import heartbeat
from tournaments.models import Entry, EventLogLine, Payout, Purchase, Tournament

Logged = EventLogLine.Kind


class _Movement(NamedTuple):
    key: str
    user_id: int | None
    """None for the house."""
    amount: int
    """Into the tournament's wallet, or out of it if negative."""
    reason: Transfer.Reason


class LiveEvent:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.now = clock.now()
        self.has_changed = False
        """Its pages are out of date."""
        self.users_to_tell: set[int] = set()
        self._lines: list[tuple[EventLogLine, int | None]] = []
        """Each with the one table that is told of it, or None for all."""
        self._movements: list[_Movement] = []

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
        line = EventLogLine(tournament=self.tournament, at=self.now, kind=kind, details=details, director=by)
        line.named_entries = list(naming)
        self._lines.append((line, at_table))
        self.has_changed = True

    def news_for(self, table_id: int) -> list[EventLogLine]:
        return [line for line, at_table in self._lines if at_table in (None, table_id)]

    def save_log(self) -> None:
        lines, link = bulk.insert([line for line, _ in self._lines]), EventLogLine.entries.through
        bulk.insert(
            [link(eventlogline_id=it.pk, entry_id=entry.pk) for it in lines for entry in it.named_entries]
        )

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
        assert entry.user
        return entry.user.wallet.balance - sum(
            it.amount for it in self._movements if it.user_id == entry.user_id
        )

    def can_pay(self, entry: Entry, price: int) -> bool:
        return self.tournament.is_for_chips or entry.user_id is None or self.credits_of(entry) >= price

    def collect(self, purchase: Purchase) -> None:
        reason = Transfer.Reason.REBUY if purchase.kind == Purchase.Kind.REBUY else Transfer.Reason.ADD_ON
        self._move(f"purchase:{purchase.pk}", purchase.entry.user_id, purchase.price, reason)

    def pay_out(self, payout: Payout) -> None:
        reason = Transfer.Reason.DEAL if payout.kind == Payout.Kind.DEAL else Transfer.Reason.BOUNTY
        self._move(f"payout:{payout.pk}", payout.entry.user_id, -payout.amount, reason)
        self.tell(payout.entry.user_id)

    def collect_entry(self, entry: Entry) -> None:
        key, amount = f"entry:{entry.pk}:in:{entry.times_entered}", self.tournament.entry
        self._move(key, entry.user_id, amount, Transfer.Reason.ENTRY)

    def refund(self, entry: Entry) -> None:
        """Once it has started, bounties lie on heads, and only what went into the pool is refunded."""
        amount = entry.paid_into_pool if self.tournament.started_at else entry.paid_in
        self._move(f"entry:{entry.pk}:refund", entry.user_id, -amount, Transfer.Reason.REFUND)

    def pay_prizes(self, prizes: Mapping[Entry, int]) -> None:
        for entry, prize in prizes.items():
            entry.prize = entry.deal_share + prize
            self._move(f"entry:{entry.pk}:prize", entry.user_id, -prize, Transfer.Reason.PRIZE)
        bulk.update(list(prizes), ["prize"])

    def adjust_pool(self, why: str, amount: int) -> None:
        """The house adds `amount`, or takes it back if it is negative."""
        self._move(f"tournament:{self.tournament.pk}:{why}", None, amount, Transfer.Reason.POOL)

    def payments(self) -> list[Payment]:
        """All that this change moves, for the ledger."""
        if not self._movements:
            return []
        people = {it.user_id for it in self._movements if it.user_id}
        theirs: dict[int | None, int] = dict(_wallets_with_the_houses(people))
        ours = self.tournament.wallet_id
        return [
            Payment(
                key=key,
                source=theirs[user_id] if amount > 0 else ours,
                target=ours if amount > 0 else theirs[user_id],
                amount=abs(amount),
                reason=reason,
            )
            for key, user_id, amount, reason in self._movements
        ]

    def _move(self, key: str, user_id: int | None, amount: int, reason: Transfer.Reason) -> None:
        if amount and not self.tournament.is_for_chips:
            self._movements.append(_Movement(key, user_id, amount, reason))


@compiled
def _wallets_with_the_houses(user_ids: Collection[int]) -> QuerySet[Any, Any]:
    return Wallet.objects.filter(Q(user__in=user_ids) | Q(kind=Wallet.Kind.HOUSE)).values_list("user", "pk")
