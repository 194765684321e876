"""Seeds are gathered and stored together."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest
from django.db import OperationalError

from tables.play import seed_offers
from tables.play.seed_offers import Offer
from tables.sockets import seeds
from tests.support.vocabulary import known


@pytest.mark.both
def test_each_offer_goes_to_its_own_seat_and_keeps_a_seed_that_was_revealed(felt):
    first, second = felt("Ada", "Ben"), felt("Ada", "Cy")
    seed_offers.store([Offer(**first.by("Ada"), hand=1, seed_hash="a1", revealed="old")])
    offers = [
        Offer(**first.by("Ada"), hand=2, seed_hash="a2", revealed=""),
        Offer(**second.by("Ada"), hand=7, seed_hash="a7", revealed="new"),
        Offer(first.id, known("Cy").pk, hand=2, seed_hash="c2", revealed="watching"),
    ]
    assert seed_offers.store(offers) == {offer.sitter for offer in offers[:2]}
    assert [
        (it.seed_hand, it.seed_hash, it.seed) for table in (first, second) for it in table.live.seats
    ] == [
        (2, "a2", "old"),
        (0, "", ""),
        (7, "a7", "new"),
        (0, "", ""),
    ]


def stores_for(offers, store):
    async def gather():
        for offer in offers:
            seeds.gather(offer)
        await seeds._storing
        await asyncio.gather(*seeds._closing)

    with (
        patch.object(seeds, "GATHERING_SECONDS", 0),
        patch.object(seed_offers, "store", side_effect=store) as storing,
        patch.object(seed_offers, "close_list") as closing,
        # The browser tests leave an event loop running in this thread.
        ThreadPoolExecutor(1) as thread,
    ):
        thread.submit(asyncio.run, gather()).result()
    return [call.args[0] for call in storing.call_args_list], [
        call.args[0] for call in closing.call_args_list
    ]


def test_offers_share_a_statement_and_a_players_later_one_keeps_the_seed_of_the_earlier():
    offers = [Offer(1, 5, 3, "first", "seed"), Offer(2, 6, 1, "newcomer", ""), Offer(1, 5, 4, "second", "")]
    stored, closed = stores_for(offers, lambda batch: {offer.sitter for offer in batch})
    assert (stored, closed) == ([[Offer(1, 5, 4, "second", "seed"), offers[1]]], [2])


@pytest.mark.parametrize("outcome", [set(), OperationalError("gone")])
def test_an_offer_that_cannot_be_stored_is_tried_a_few_times_and_forgotten(outcome):
    offer = Offer(1, 5, 3, "hash", "")
    assert stores_for([offer], [outcome] * 9) == ([[offer]] * seeds.MAX_TRIES, [])
    assert not seeds._tries and not seeds._waiting
