"""A seated player's requests of a tournament: a rebuy, the add-on, and proposing or answering a deal."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from accounts.models import User
from tournaments.models import Deal, Entry
from tournaments.running import deals, entries, purchases
from tournaments.running.change import changing
from tournaments.running.knock_outs import catch_up_places
from tournaments.running.live import LiveEvent


def rebuy(*, tournament_id: int, user: User, rebuys_shown: int | None = None) -> None:
    """Buy another starting stack: now, or during a hand when it ends.

    `rebuys_shown` is the number that they had made when their page was drawn, so that a double tap buys one.
    """
    with changing(tournament_id) as event:
        # Read first, since catching up may make the rebuy that they asked for before.
        before = entries.entry_of(event, user)
        if not before.wants_rebuy and rebuys_shown in (None, before.times_rebought):
            catch_up_places(event)
            purchases.ask_for_rebuy(event, entries.entry_of(event, user))


def add_on(*, tournament_id: int, user: User) -> None:
    with _as_player(tournament_id, user) as (event, entry):
        if not (entry.has_added_on or entry.wants_add_on):
            purchases.ask_for_add_on(event, entry)


def take_back_purchases(*, tournament_id: int, user: User) -> None:
    """Withdraw a rebuy or add-on that waits for a hand to end, and dismiss the news of one that was not made."""
    with changing(tournament_id) as event:
        purchases.take_back(event, entries.entry_of(event, user))


def propose_deal(
    *, tournament_id: int, user: User, amounts: Mapping[int, int] | None = None, for_winner: int = 0
) -> None:
    """Propose to share the unpaid prizes, less `for_winner`: by ICM, or in `amounts` by entry id."""
    with _as_player(tournament_id, user) as (event, entry):
        pending = deals.pending_deal(event.tournament)
        if not (pending and _is_same(pending, entry, amounts, for_winner)):
            deals.propose(event, entry, amounts, for_winner)


def answer_deal(*, tournament_id: int, user: User, deal_id: int, accepts: bool) -> None:
    with changing(tournament_id) as event:
        deals.answer(event, entries.entry_of(event, user), deal_id, accepts=accepts)


@contextmanager
def _as_player(tournament_id: int, user: User) -> Iterator[tuple[LiveEvent, Entry]]:
    with changing(tournament_id) as event:
        catch_up_places(event)
        yield event, entries.entry_of(event, user)


def _is_same(deal: Deal, entry: Entry, amounts: Mapping[int, int] | None, for_winner: int) -> bool:
    typed = (
        {share.entry_id: share.amount for share in deal.shares.all()}
        if deal.kind == Deal.Kind.TYPED
        else None
    )
    return (deal.proposer_id, typed, deal.for_winner) == (entry.pk, amounts, for_winner)
