"""Doing the same work for many sockets in one visit to a thread, as when a crowd connects."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from accounts.plumbing.db_threads import in_thread

Q = TypeVar("Q")
A = TypeVar("A")


class Batches(Generic[Q, A]):
    """Calls `answer_all` in a thread, with all that was asked while its last call ran. It answers each, in order.

    A lone question does not wait for company. One whose asker has gone is still passed on.
    """

    def __init__(self, answer_all: Callable[[list[Q]], Sequence[A]]) -> None:
        self.answer_all = answer_all
        self.waiting: list[tuple[Q, asyncio.Future[A]]] = []
        self.runner: asyncio.Task[None] | None = None

    def ask(self, question: Q) -> asyncio.Future[A]:
        answer: asyncio.Future[A] = asyncio.get_running_loop().create_future()
        self.waiting.append((question, answer))
        if self.runner is None or self.runner.done():
            self.runner = asyncio.create_task(self._run())
        return answer

    async def _run(self) -> None:
        while self.waiting:
            batch, self.waiting = self.waiting, []
            try:
                answers = await in_thread(self.answer_all, [question for question, _ in batch])
            except Exception as error:
                for _, future in batch:
                    if not future.done():
                        future.set_exception(error)
            else:
                for (_, future), answer in zip(batch, answers, strict=True):
                    if not future.done():
                        future.set_result(answer)
