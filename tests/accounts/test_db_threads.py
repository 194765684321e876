"""The threads that do sockets' database work."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, get_ident

import pytest
from django.utils import translation

from accounts.plumbing.db_threads import Threads


def run(steps):
    # The browser tests leave an event loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(steps(), 20)).result()


def test_jobs_in_turn_share_a_thread_and_each_has_its_own_language():
    threads = Threads(3, "test")

    async def steps():
        with translation.override("el"):
            first = await threads.run(lambda: (get_ident(), translation.get_language()))
        return first, await threads.run(lambda: (get_ident(), translation.get_language()))

    (thread, language), second = run(steps)
    assert (language, second) == ("el", (thread, "en"))


def test_jobs_together_use_every_thread_and_no_more():
    threads, all_three = Threads(3, "test"), Barrier(3, timeout=10)

    def meet():
        all_three.wait()
        return get_ident()

    async def steps():
        return await asyncio.gather(*(threads.run(meet) for _ in range(9)))

    assert len(set(run(steps))) == 3


def test_a_thread_outlives_a_job_that_fails():
    threads = Threads(1, "test")

    async def steps():
        with pytest.raises(ValueError, match="fold"):
            await threads.run(int, "fold")
        return await threads.run(int, "7")

    assert run(steps) == 7
