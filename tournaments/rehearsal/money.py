"""A finished rehearsal's credits, worked out again from its terms and compared with the ledger.

Nothing here calls the services or the engine's arithmetic, which it is meant to check.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache

from django.db.models import QuerySet, Sum

from accounts.models import Transfer
from tables.models import HandPlayer
from tournaments.models import Deal, KnockOut, Purchase, Tournament

Reason = Transfer.Reason


class Money:
    """What was bought, what that should have brought in, and what the ledger says came and went."""

    def __init__(self, tournament: Tournament) -> None:
        self.entered: int = tournament.entries.entered().aggregate(n=Sum("times_entered", default=0))["n"]
        self.rebuys, self.add_ons = count_purchases(tournament)
        self.due = {
            Reason.ENTRY: tournament.entry * self.entered,
            Reason.REBUY: tournament.rebuy_price * self.rebuys,
            Reason.ADD_ON: tournament.add_on_price * self.add_ons,
        }
        self.bounty_pool = tournament.bounty * self.entered
        self.pool = sum(self.due.values()) - self.bounty_pool
        self.came_in = _by_reason(Transfer.objects.filter(target=tournament.wallet_id))
        self.went_out = _by_reason(Transfer.objects.filter(source=tournament.wallet_id))
        self.paid = self.went_out[Reason.PRIZE] + self.went_out[Reason.DEAL]
        self.bounties_paid = self.went_out[Reason.BOUNTY]


def count_purchases(tournament: Tournament) -> tuple[int, int]:
    """The rebuys and the add-ons on record."""
    kinds = Counter(Purchase.objects.filter(entry__tournament=tournament).values_list("kind", flat=True))
    return kinds[Purchase.Kind.REBUY], kinds[Purchase.Kind.ADD_ON]


def money_faults(tournament: Tournament) -> Iterator[str]:
    """Of a finished event for credits, with no guarantee and no removal."""
    money = Money(tournament)
    for reason, due in money.due.items():
        if (came := money.came_in[reason]) != due:
            yield f"{came:,} credits came in as “{reason.label}”, and {due:,} were due."
    if money.paid != money.pool:
        yield f"{money.paid:,} credits were paid as prizes, from a pool of {money.pool:,}."
    if money.bounties_paid != money.bounty_pool:
        yield f"{money.bounties_paid:,} credits were paid as bounties, of {money.bounty_pool:,} put on heads."
    if (came := money.came_in.total()) != (went := money.went_out.total()):
        yield f"{came:,} credits came in, and {went:,} went out."
    won, heads = replay_bounties(tournament)
    for entry in tournament.entries.select_related("user"):
        if entry.bounties_won != (due := won[entry.pk] + heads[entry.pk]):
            yield f"{entry.name} won {entry.bounties_won:,} in bounties, and the knock-outs make it {due:,}."
    yield from prize_faults(tournament)


def replay_bounties(tournament: Tournament) -> tuple[Counter[int], Counter[int]]:
    """By entry id: what the knock-outs should have paid each player, and what they should have left on each head."""
    lives = dict(tournament.entries.entered().values_list("pk", "times_entered"))
    won, heads = Counter[int](), Counter(dict.fromkeys(lives, tournament.bounty))
    knock_outs = KnockOut.objects.filter(entry__tournament=tournament).prefetch_related("by")
    for knock_out in knock_outs.order_by("pk") if tournament.bounty else ():
        out = knock_out.entry_id
        lives[out] -= 1
        head, heads[out] = heads[out], tournament.bounty if lives[out] else 0
        winners = _from_the_buttons_left(knock_out)
        for turn, winner in enumerate(winners):
            share = len(range(turn, head, len(winners)))
            paid = (share + 1) // 2 if tournament.is_progressive else share
            won[winner] += paid
            heads[winner] += share - paid
    return won, heads


def prize_faults(tournament: Tournament) -> Iterator[str]:
    """Each player's prize in a finished event, against the prize table and the deals."""
    table, from_deals = list(tournament.prizes), Counter[int]()
    for deal in tournament.deals.filter(state=Deal.State.AGREED).order_by("pk"):
        shares = list(deal.shares.order_by("entry").values_list("entry", "chips", "amount"))
        entry_ids, stacks, amounts = zip(*shares, strict=True)
        unpaid = [*table, *[0] * len(shares)][: len(shares)]
        if (shared := sum(amounts) + deal.for_winner) != sum(unpaid):
            yield f"A deal shared {shared:,} credits, and {sum(unpaid):,} were unpaid."
        fair = _by_icm(stacks, [unpaid[0] - deal.for_winner, *unpaid[1:]])
        if deal.kind == Deal.Kind.ICM and list(amounts) != fair:
            yield f"A deal by ICM gave {list(amounts)}, and the stacks were worth {fair}."
        from_deals.update(dict(zip(entry_ids, amounts, strict=True)))
        table[: len(shares)] = [deal.for_winner, *[0] * (len(shares) - 1)]
    results = list(tournament.entries.entered().select_related("user").order_by("pk"))
    equals, seen = Counter(entry.place for entry in results), Counter[int]()
    for entry in results:
        place = entry.place or 0
        for_the_place = sum(table[place - 1 : place - 1 + equals[place]])
        due = from_deals[entry.pk] + len(range(seen[place], for_the_place, equals[place]))
        seen[place] += 1
        if entry.prize != due:
            yield f"{entry.name} has a prize of {entry.prize or 0:,} for place {place}, and {due:,} was due."


def _by_icm(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """In exact fractions, rounded down, with the remainder going out from the largest stack down."""

    @cache
    def worth(player: int, left: frozenset[int]) -> Fraction:
        chips, prize = sum(stacks[each] for each in left), prizes[len(stacks) - len(left)]
        later = sum(stacks[rival] * worth(player, left - {rival}) for rival in left - {player})
        return Fraction(stacks[player] * prize + later) / chips

    players = range(len(stacks))
    amounts = [int(worth(player, frozenset(players))) for player in players]
    for player in sorted(players, key=stacks.__getitem__, reverse=True)[: sum(prizes) - sum(amounts)]:
        amounts[player] += 1
    return amounts


def _from_the_buttons_left(knock_out: KnockOut) -> list[int]:
    winners = {(entry.user_id, entry.bot_name): entry.pk for entry in knock_out.by.all()}
    dealt_in = HandPlayer.objects.filter(hand=knock_out.hand_id).order_by("index")
    return [winners[who] for who in dealt_in.values_list("seat__user", "seat__bot_name") if who in winners]


def _by_reason(transfers: QuerySet[Transfer]) -> Counter[str]:
    return Counter(dict(transfers.values_list("reason").annotate(total=Sum("amount")).order_by()))
