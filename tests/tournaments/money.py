"""What each person should have won or lost by an event that is over, worked out apart from the services."""

from collections import Counter

from tournaments.models import KnockOut, Purchase
from tournaments.rehearsal.money import prize_faults, replay_bounties


def assert_settled(tournament, gains):
    """`gains` are by name: how each person's credits have changed."""
    assert tournament.is_over and tournament.wallet.balance == 0
    entries = list(tournament.entries.entered().select_related("user").order_by("pk"))
    into_pool = {entry.pk: _into_pool(tournament, entry) for entry in entries}
    if tournament.status == "cancelled" and all(entry.prize is None for entry in entries):
        from_pool = into_pool
    else:
        from_pool = {entry.pk: entry.prize for entry in entries}
        assert sum(from_pool.values()) == max(sum(into_pool.values()), tournament.guarantee)
    if tournament.status == "finished":
        assert list(prize_faults(tournament)) == []
        places = sorted(entry.place for entry in entries)
        assert all(place == places.index(place) + 1 for place in places)
    assert not any(it.bounty or it.is_deciding or it.wants_rebuy or it.wants_add_on for it in entries)
    knock_outs = KnockOut.objects.filter(entry__tournament=tournament).count()
    assert knock_outs == sum(entry.times_entered - bool(entry.seat.stack) for entry in entries)
    bounties = _bounties(tournament, entries)
    assert {entry.pk: entry.bounties_won for entry in entries} == {pk: bounties[pk] for pk in into_pool}
    due = dict.fromkeys(gains, 0)
    for entry in () if tournament.is_for_chips else (entry for entry in entries if entry.user_id):
        paid = into_pool[entry.pk] + tournament.bounty * entry.times_entered
        due[entry.name] = from_pool[entry.pk] + bounties[entry.pk] - paid
    assert gains == due


def _into_pool(tournament, entry):
    bought = Counter(Purchase.objects.filter(entry=entry).values_list("kind", flat=True))
    assert bought["rebuy"] <= tournament.rebuys and bought["add-on"] <= bool(tournament.add_on_chips)
    assert entry.times_entered <= 1 + tournament.re_entries
    purchases = bought["rebuy"] * tournament.rebuy_price + bought["add-on"] * tournament.add_on_price
    return (tournament.entry - tournament.bounty) * entry.times_entered + purchases


def _bounties(tournament, entries):
    won, heads = replay_bounties(tournament)
    if tournament.status == "finished":
        of_removed = sum(heads.pop(entry.pk) for entry in entries if entry.was_removed)
        winners = [entry.pk for entry in entries if entry.place == 1]
        for credit in range(of_removed):
            won[winners[credit % len(winners)]] += 1
    return won + heads
