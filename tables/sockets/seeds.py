"""Browsers' seeds, gathered for a moment and stored together. Every player sends one for every hand."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from contextvars import Context
from dataclasses import replace

from accounts.plumbing.db_threads import in_thread, table_lock
from accounts.plumbing.failed_writes import DATABASE_FAILURES
from tables.play import seed_offers
from tables.play.seed_offers import Offer

logger = logging.getLogger(__name__)

GATHERING_SECONDS = 0.12
"""Two of these must fit well inside `shuffling.MIN_TIME_FOR_SEEDS`."""
MAX_TRIES = 5

_waiting: dict[tuple[int, int], Offer] = {}
"""By table and user."""
_tries: Counter[tuple[int, int]] = Counter()
_storing: asyncio.Task[None] | None = None
_closing: set[asyncio.Task[None]] = set()


def gather(offer: Offer) -> None:
    global _storing
    _waiting[offer.sitter] = _merged(_waiting.get(offer.sitter), offer)
    _tries.pop(offer.sitter, None)
    _storing = _storing or asyncio.create_task(_store_all(), context=Context())


def _merged(earlier: Offer | None, later: Offer) -> Offer:
    return replace(later, revealed=earlier.revealed) if earlier and not later.revealed else later


async def _store_all() -> None:
    global _storing
    try:
        while _waiting:
            await asyncio.sleep(GATHERING_SECONDS)
            offers = list(_waiting.values())
            _waiting.clear()
            await _store(offers)
    finally:
        _storing = None


async def _store(offers: list[Offer]) -> None:
    try:
        stored = await in_thread(seed_offers.store, offers)
    except DATABASE_FAILURES as error:
        logger.warning("Seeds could not be saved: %s", error)
        stored = set()
    for offer in offers:
        tries = _tries.pop(offer.sitter, 0) + 1
        if offer.sitter not in stored and tries < MAX_TRIES:
            _waiting[offer.sitter] = _merged(offer, _waiting.get(offer.sitter, offer))
            _tries[offer.sitter] = tries
    for table_id in {offer.table_id for offer in offers if offer.sitter in stored and not offer.revealed}:
        _closing.add(task := asyncio.create_task(_close_list(table_id)))
        task.add_done_callback(_closing.discard)


async def _close_list(table_id: int) -> None:
    with suppress(*DATABASE_FAILURES):
        async with table_lock(table_id):
            await in_thread(seed_offers.close_list, table_id)
