"""The last line of a replay's log gives the reader's own luck in its all-in."""

from django.urls import reverse

from tables.models import StoredHand
from tests.tables.history.playing import browser_of, fold_a_hand
from tests.tables.history.test_luck import count_all, two_outer


def replay(name, hand):
    return browser_of(name).get(reverse("hand", args=[hand.pk])).text


def test_each_player_reads_their_own_luck_and_only_in_an_all_in(felt):
    table = felt("Ada", "Ben", buy_in=2000)
    table.give(Ben=220)
    two_outer(table)
    fold_a_hand(table)
    count_all()
    all_in, folded = StoredHand.objects.order_by("pk")

    assert "In this all-in, luck cost you 420 chips." in replay("Ada", all_in)
    assert "In this all-in, luck gave you 420 chips." in replay("Ben", all_in)
    assert "In this all-in" not in replay("Ada", folded)
