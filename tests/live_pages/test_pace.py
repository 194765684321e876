"""Bursts are merged, and crowds of pages take turns."""

import asyncio

from accounts.sockets import stagger
from accounts.sockets.live_pages import board


def test_a_page_that_keeps_changing_is_read_less_often_until_it_has_been_quiet(monkeypatch):
    async def rests():
        now, it, found = 1000.0, board.Board("lobby"), []
        monkeypatch.setattr(board, "monotonic", lambda: now)
        for quiet in (0, 0, 0, 0, 0, 0, 0, 60):
            now += quiet
            found.append(it._rest())
            now += found[-1]
        it.task.cancel()
        return found

    assert asyncio.run(rests()) == [1, 1, 1, 1, 4, 4, 4, 1]


def test_a_crowd_takes_turns_but_a_few_do_not_wait(monkeypatch):
    monkeypatch.setattr(stagger, "monotonic", lambda: 1000.0)

    async def called_at_once():
        wait, called = stagger.Stagger(8), []
        for number in range(2000):
            wait(lambda number=number: called.append(number))
        return list(called), wait.last_at - 1000

    assert asyncio.run(called_at_once()) == (list(range(8)), 249)
