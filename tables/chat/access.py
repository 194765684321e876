"""Who may read a table's chat, and who may write in it."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext, gettext_lazy

from accounts.models import User
from accounts.plumbing.compiled import compiled
from tables.access import is_only_playing_out, is_renewed
from tables.models import Seat, Table
from tables.play.live import LiveTable

PLAYERS_ONLY = gettext_lazy("Only seated players can use this table’s chat.")
SHUT_OUT = gettext_lazy("The host removed you from this table, and from its chat.")
FOR_MEMBERS = gettext_lazy("This table’s chat is for the club’s members.")
DURING_A_HAND = gettext_lazy(
    "Spectators cannot chat during a tournament’s hand. Send it when the hand is over."
)


@compiled
def _is_dismissed(table_id: int, user_id: int) -> QuerySet[Seat, bool]:
    """One row if they have a seat there."""
    seat = Seat.objects.filter(table=table_id, user=user_id, left_at=None)
    return seat.values_list("is_dismissed", flat=True)


@dataclass(frozen=True)
class Access:
    table: Table
    user: User | None
    is_seated: bool
    is_shut_out: bool = False
    """A removed player who finishes their hand on a former code: the others may be passing the new one round.

    Or one who has left the table's club.
    """

    @classmethod
    def of(cls, table: Table, user: User | None) -> "Access":
        """The user's access. `table.code` is the code that they came by, as `tables.access.find` leaves it."""
        if user and is_only_playing_out(table, user.pk):
            return cls(table, user, is_seated=True, is_shut_out=True)
        if user is None or not (dismissed := _is_dismissed(table.pk, user.pk)):
            return cls(table, user, is_seated=False)
        return cls(table, user, is_seated=True, is_shut_out=dismissed[0] and is_renewed(table.code))

    @property
    def can_read(self) -> bool:
        return not self.is_shut_out and (self.is_seated or self.table.allows_spectators)

    @property
    def why_silent(self) -> str:
        """Why the user may not write. Empty for those who may, if only between hands."""
        if self.user and self.user.is_muted:
            return self.user.why_muted
        if self.is_shut_out:
            return str(FOR_MEMBERS if self.table.club_id else SHUT_OUT)
        if self.is_seated:
            return ""
        if not self.can_read:
            return str(PLAYERS_ONLY)
        if self.user is None:
            return gettext("Take a seat or log in to chat.")
        if self.user.pk in self.table.removed_users:
            return gettext("The host removed you from this table, so you can only read its chat.")
        # Its own players can still say "good game".
        if self.table.status == Table.Status.CLOSED and not self.table.seats.filter(user=self.user).exists():
            return gettext("This table has closed.")
        return ""

    @property
    def is_between_hands_only(self) -> bool:
        return self.table.is_tournament and not self.is_seated

    @property
    def why_not_now(self) -> str:
        if reason := self.why_silent:
            return reason
        return str(DURING_A_HAND) if self.is_between_hands_only and LiveTable(self.table).under_way else ""
