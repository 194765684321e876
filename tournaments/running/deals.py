"""Deals: proposing one, waiting between hands for the answers, and paying the shares that all have accepted."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta

from django.db.models import F, Prefetch
from django.utils.translation import gettext as _

from accounts.languages.words import in_words
from accounts.plumbing.wake_ups import has_come
from accounts.refusal import Refused
from engine.errors import Malformed
from engine.tournament.deals import check_typed_deal, icm_deal, least_fair_shares
from tournaments.models import Deal, DealShare, Entry, Payout, Tournament
from tournaments.running import prizes
from tournaments.running.floor import Floor
from tournaments.running.live import LiveEvent, Logged

TIME_TO_ANSWER = timedelta(minutes=2)


def why_no_deal(tournament: Tournament, entry: Entry) -> str | None:
    """Why this player cannot propose a deal now."""
    if not tournament.is_running:
        return _("The tournament is over.") if tournament.is_over else _("The tournament has not started.")
    if entry.state != Entry.State.IN or entry.was_removed:
        return _("Only a player who is still in can propose a deal.")
    if tournament.prizes is None:
        return _("A deal can be proposed once the prizes are fixed.")
    tables = list(tournament.entries.filter(state=Entry.State.IN).values_list("seat__table", flat=True))
    if len(tables) < 2:
        return _("There is nobody left to deal with.")
    if len(set(tables)) > 1:
        return _("A deal can be proposed once all who are left sit at one table.")
    if not sum(_unpaid(tournament, len(tables))):
        return _("There are no prizes to share.")
    if tournament.has_pending_deal:
        return _("A deal has been proposed already.")
    if (
        Deal.objects.filter(proposer=entry, level=tournament.level_number)
        .exclude(state=Deal.State.VOID)
        .exists()
    ):
        return _("You have proposed a deal in this level. You can propose another in the next.")
    return None


def pending_deal(tournament: Tournament) -> Deal | None:
    """The deal that waits for a hand to end or for answers, with its shares in order of registration."""
    if not tournament.has_pending_deal:
        return None
    shares = Prefetch("shares", DealShare.objects.select_related("entry__user").order_by("entry"))
    pending = tournament.deals.filter(state__in=Deal.PENDING).select_related("proposer__user")
    return pending.prefetch_related(shares).first()


def icm_shares(tournament: Tournament, for_winner: int = 0) -> dict[Entry, int]:
    """What a deal by ICM would give each player who is left, with the stacks as they were between hands."""
    stacks = _stacks(tournament)
    if tournament.prizes is None or not stacks:
        raise Refused(_("A deal can be worked out once the prizes are fixed, and until the tournament ends."))
    with _as_refusal():
        amounts = icm_deal(list(stacks.values()), _unpaid(tournament, len(stacks)), for_winner)
    return dict(zip(stacks, amounts, strict=True))


def propose(
    event: LiveEvent, entry: Entry, amounts: Mapping[int, int] | None = None, for_winner: int = 0
) -> None:
    """Propose a deal: by ICM, or in `amounts` by entry id. `follow` opens it once the table is between hands."""
    tournament = event.tournament
    if reason := why_no_deal(tournament, entry):
        raise Refused(reason)
    stacks, kind = _stacks(tournament), Deal.Kind.ICM if amounts is None else Deal.Kind.TYPED
    if amounts is None:
        amounts = {each.pk: amount for each, amount in icm_shares(tournament, for_winner).items()}
    if set(amounts) != {each.pk for each in stacks}:
        raise Refused(_("The players who are left have changed. Give each of them a share again."))
    with _as_refusal():
        check_typed_deal(list(amounts.values()), _unpaid(tournament, len(stacks)), for_winner)
    deal = tournament.deals.create(
        proposer=entry, level=tournament.level_number, kind=kind, for_winner=for_winner, proposed_at=event.now
    )
    DealShare.objects.bulk_create(
        DealShare(deal=deal, entry=each, chips=chips, amount=amounts[each.pk])
        for each, chips in stacks.items()
    )
    tournament.has_pending_deal = True
    event.log(Logged.ICM_DEAL_PROPOSED if kind == Deal.Kind.ICM else Logged.DEAL_PROPOSED, naming=[entry])
    event.tell_players_in()


def answer(event: LiveEvent, entry: Entry, deal_id: int, *, accepts: bool) -> None:
    """Accept or decline. Until all have accepted, one who has can still decline."""
    share = DealShare.objects.filter(deal_id=deal_id, entry=entry).select_related("deal").first()
    if share is None:
        raise Refused(_("You have no part in that deal."))
    if share.accepts == accepts:
        return
    if share.deal.state == Deal.State.AGREED:
        raise Refused(_("Everybody has accepted that deal, so it stands."))
    if share.deal.state not in Deal.PENDING or _is_time_up(event):
        raise Refused(_("That deal is off."))
    if accepts and not share.deal.is_open:
        raise Refused(_("The deal can be accepted when this hand has ended, and its figures are final."))
    share.accepts = accepts
    share.save(update_fields=["accepts"])
    event.tell_players_in()


def follow(event: LiveEvent, floor: Floor) -> None:
    """Take the pending deal as far as it can go. Those who are out must have been placed and paid."""
    if not (deal := pending_deal(event.tournament)):
        return
    shares, stacks = list(deal.shares.all()), _stacks(event.tournament)
    if [share.entry for share in shares] != list(stacks):
        _close(event, deal, Deal.State.VOID)
        event.log(Logged.DEAL_VOID)
        return
    if not deal.is_open and floor.is_still and all(share.accepts is None for share in shares):
        _open(event, deal, shares, list(stacks.values()))
    if against := [share.entry for share in shares if share.accepts is False]:
        _close(event, deal, Deal.State.DECLINED)
        event.log(Logged.DEAL_DECLINED, naming=against)
    elif all(share.accepts for share in shares):
        _pay(event, deal, shares)
    elif _is_time_up(event):
        _close(event, deal, Deal.State.EXPIRED)
        event.log(Logged.DEAL_EXPIRED)


def call_off(event: LiveEvent) -> None:
    """Void any pending deal, as the tournament ends without it."""
    if deal := pending_deal(event.tournament):
        _close(event, deal, Deal.State.VOID)


def _open(event: LiveEvent, deal: Deal, shares: list[DealShare], stacks: list[int]) -> None:
    """Fix the figures, and have the bots answer. The proposer has accepted, unless a hand has moved chips since."""
    unpaid = _unpaid(event.tournament, len(shares))
    is_as_proposed = stacks == [share.chips for share in shares]
    is_by_icm = deal.kind == Deal.Kind.ICM
    amounts = icm_deal(stacks, unpaid, deal.for_winner) if is_by_icm else [share.amount for share in shares]
    fair = least_fair_shares(stacks, unpaid, deal.for_winner)
    for share, chips, amount, least in zip(shares, stacks, amounts, fair, strict=True):
        share.chips, share.amount = chips, amount
        if share.entry.user_id is None:
            share.accepts = amount >= least
        elif share.entry_id == deal.proposer_id and is_as_proposed:
            share.accepts = True
    DealShare.objects.bulk_update(shares, ["chips", "amount", "accepts"])
    deal.state = Deal.State.OPEN
    deal.save(update_fields=["state"])
    event.tournament.deal_ends_at = event.play_time + TIME_TO_ANSWER
    event.tell_players_in()


def _pay(event: LiveEvent, deal: Deal, shares: list[DealShare]) -> None:
    for share in shares:
        event.entries.filter(pk=share.entry_id).update(deal_share=F("deal_share") + share.amount)
        event.pay_out(
            Payout.objects.create(entry=share.entry, kind=Payout.Kind.DEAL, amount=share.amount, at=event.now)
        )
    event.tournament.left_for_winner = deal.for_winner
    _close(event, deal, Deal.State.AGREED)
    event.log(
        Logged.DEAL_WITH_WINNERS_PART if deal.for_winner else Logged.DEAL_MADE,
        naming=[share.entry for share in shares],
        shares=[share.amount for share in shares],
        for_winner=deal.for_winner,
    )


def _close(event: LiveEvent, deal: Deal, state: Deal.State) -> None:
    deal.state = state
    deal.save(update_fields=["state"])
    event.tournament.has_pending_deal, event.tournament.deal_ends_at = False, None
    event.tell_players_in()


def _is_time_up(event: LiveEvent) -> bool:
    return event.is_site_up and has_come(event.tournament.deal_ends_at, event.play_time)


def _stacks(tournament: Tournament) -> dict[Entry, int]:
    left = tournament.entries.filter(state=Entry.State.IN).select_related("seat", "user").order_by("pk")
    return {entry: entry.seat.stack if entry.seat else 0 for entry in left}


def _unpaid(tournament: Tournament, left: int) -> tuple[int, ...]:
    return prizes.payable(tournament)[:left]


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except Malformed as error:
        raise Refused(in_words(error)) from None
