"""A tournament, locked, with what the change has still to pay and to tell."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property
from typing import Any

from django.db.models import QuerySet

from accounts import clock
from accounts.credits.ledger import Payment, house_wallet, wallet_of
from accounts.models import Transfer, User
from tables.play import heartbeat
from tournaments.models import Entry, EventLogLine, Tournament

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
        self.users_to_tell: set[int] = set()

    @cached_property
    def is_site_up(self) -> bool:
        return heartbeat.is_up()

    @property
    def entries(self) -> QuerySet[Entry]:
        return Entry.objects.filter(tournament=self.tournament).entered()

    @property
    def players_in(self) -> QuerySet[Entry]:
        return Entry.objects.filter(tournament=self.tournament, state=Entry.State.IN)

    def log(
        self, kind: Logged, *, by: User | None = None, naming: Sequence[Entry] = (), **details: Any
    ) -> None:
        """Add a line to the log. `by` is the director who did it, and `details` are JSON values."""
        line = EventLogLine.objects.create(
            tournament=self.tournament, at=self.now, kind=kind, details=details, director=by
        )
        line.entries.add(*naming)
        self.news.append(line)
        self.has_changed = True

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

    def collect_entry(self, entry: Entry) -> None:
        key, amount = f"entry:{entry.pk}:in:{entry.times_entered}", self.tournament.entry
        self._move(key, _purse(entry), amount, Transfer.Reason.ENTRY)

    def refund(self, entry: Entry) -> None:
        amount = self.tournament.entry * entry.times_entered
        self._move(f"entry:{entry.pk}:refund", _purse(entry), -amount, Transfer.Reason.REFUND)

    def pay_prize(self, entry: Entry, prize: int) -> None:
        entry.prize = prize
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
