"""A player's or spectator's socket at one table."""

import asyncio
import logging
from collections import deque
from functools import partial
from random import uniform
from time import monotonic

from django.conf import settings
from django.utils.translation import gettext_lazy

from accounts import clock
from accounts.languages.catalogue import readers_language
from accounts.plumbing import broadcast, hub, metrics
from accounts.plumbing.batches import Batches
from accounts.plumbing.broadcast import Message
from accounts.plumbing.db_threads import in_thread, table_lock
from accounts.plumbing.failed_writes import DATABASE_FAILURES
from accounts.refusal import Refused
from accounts.sockets import crowding, stagger
from accounts.sockets.consumer import RELOAD, TRY_AGAIN, BaseConsumer
from accounts.sockets.message_rate import MAX_BURST
from accounts.sockets.refusals import refusal_html
from tables import access
from tables.models import Table
from tables.play import heartbeat, remembered
from tables.pushing import changes, readers
from tables.sockets import commands, redrawing, seeds
from tables.sockets.club_rights import ClubRights, rights_at
from tables.sockets.missed_news import may_have_missed

logger = logging.getLogger(__name__)

NOT_SAVED = gettext_lazy("The site could not save that. Please try again.")
WAITS_FOR_A_CROWD = 3
LAST_LOOK_SECONDS = 5.0
"""For somebody who has played out a hand at a club that they have left, to see how it ended."""


def _next_renewal() -> float:
    # At random, or all the tables that came back after a restart would renew together.
    return monotonic() + readers.RENEWAL_SECONDS * uniform(0.5, 1)


class TableConsumer(BaseConsumer):
    table_id = 0
    code = ""
    """In the page's address."""
    present_code = ""
    """The table's. It differs only while a removed player finishes their hand, and is never sent to them."""
    may_watch = False
    club_table: Table | None = None
    """The table, if it is a club's."""
    rights = ClubRights()
    is_seated = False
    is_manager = False
    viewer = ""
    place = ""
    """As the page was last drawn whole."""
    version = -1
    """Of the table as the page shows it."""
    expected = -1
    """The version that the last heartbeat named."""
    renews_at = float("inf")
    """When to renew the lease on its language."""

    def __init__(self) -> None:
        super().__init__()
        self.commands: deque[str] = deque()
        self.runner: asyncio.Task[None] | None = None
        self.language = ""

    async def connect(self) -> None:
        self.code, self.language = self.scope["url_route"]["kwargs"]["code"], readers_language()
        if (table := await _tables.ask(self.code)) is None:
            await self.close()
            return
        self.table_id, self.club_table = table.pk, table if table.club_id else None
        await self._read_rights()
        if not self.rights.can_see:
            # A page that was left open learns why by loading itself again.
            await self.accept()
            await self.close(RELOAD)
            return
        self.deliver({"type": "arrival"})
        await self.listen(broadcast.table_group(self.table_id))

    async def disconnect(self, code: int) -> None:
        # A fold that was sent just before the tab closed still counts.
        if self.runner:
            await self.runner

    def take(self, text: str) -> bool:
        if len(self.commands) >= MAX_BURST:
            return False
        self.commands.append(text[: commands.MAX_CHARACTERS + 1])
        self.runner = self.runner or asyncio.create_task(self._run_in_order())
        return True

    async def _run_in_order(self) -> None:
        try:
            while self.commands:
                await self._run(self.commands.popleft())
        except Exception:
            logger.exception("A command failed, and its page will connect again.")
            await self.close(TRY_AGAIN)
        finally:
            self.runner = None

    async def _run(self, text: str) -> None:
        try:
            if offer := commands.offer_in(text, table_id=self.table_id, user_id=self.user_id):
                seeds.gather(offer)
                return
            with metrics.COMMANDS.time():
                async with table_lock(self.table_id):
                    await in_thread(commands.run, text, table_id=self.table_id, user_id=self.user_id)
        except Refused as refusal:
            self.deliver({"type": "refusal", "text": str(refusal)})
        except DATABASE_FAILURES as error:
            metrics.FAILED_WRITES.inc()
            logger.warning("A change to table %s could not be saved: %s", self.table_id, error)
            self.deliver({"type": "refusal", "text": str(NOT_SAVED)})

    async def on_arrival(self, message: Message) -> None:
        connected_at = clock.now()
        # Once a crowd is in, all at a table share one reading of it. Until then each would need their own.
        for _ in range(WAITS_FOR_A_CROWD):
            if await crowding.has_passed(within=redrawing.PATIENCE_SECONDS):
                break
            await self.on_keep_alive(message)
        await self.redraw()
        # What this page then fetches would hold up the tables of those behind it.
        catch_up = partial(self.deliver, {"type": "catch_up", "connected_at": connected_at})
        redrawing.after_the_queue(partial(stagger.checks, catch_up))

    async def on_catch_up(self, message: Message) -> None:
        """A page says `fresh` if it has just been loaded, and shows no notice."""
        user = self.scope["user"] if self.user_id else None
        is_fresh = b"fresh=1" in self.scope["query_string"].split(b"&")
        if not is_fresh or await in_thread(
            may_have_missed,
            user,
            table_id=self.table_id,
            code=self.code,
            connected_at=message["connected_at"],
        ):
            self.notice(stagger.later)

    async def on_changed(self, message: Message) -> None:
        await super().on_changed(message)
        # This is how a user's pages hear of a new role, or of a removal.
        await self.on_review_access(message)

    async def on_push(self, message: Message) -> None:
        if message["version"] <= self.version:
            return
        may_watch = message["audience"] is None or self.user_id in message["audience"]
        html = changes.html_for(
            message,
            language=self.language,
            viewer=self.viewer,
            may_watch=may_watch,
            is_manager=self.is_manager,
        )
        is_same_view = (message["code"], may_watch) == (self.present_code, self.may_watch)
        is_next = message["version"] == self.version + 1
        # There is none if its lease has lapsed, or its user has moved. Being drawn whole takes a new one.
        if html is None or not is_next or not is_same_view or self.user_id in message["redraw"]:
            await self.redraw()
            return
        self.version = message["version"]
        if html:
            await self.say(html)

    async def on_review_access(self, message: Message) -> None:
        await self._read_rights()
        if not self.rights.can_see or self.rights.is_host != self.is_manager:
            await self.redraw()

    async def _read_rights(self) -> None:
        if self.club_table:
            self.rights = await in_thread(rights_at, self.club_table, self.user_id)

    async def on_chat(self, message: Message) -> None:
        if message.get("is_new_avatar"):
            # It does not raise the table's version.
            remembered.forget(self.table_id)
        is_in_the_chat = self.may_watch and self.code == self.present_code and self.rights.hears_chat
        is_addressed = (audience := message.get("audience")) is None or self.user_id in audience
        if is_in_the_chat and is_addressed and self.user_id not in message["hidden_from"]:
            await self.say(message["html"][self.language])

    async def on_refusal(self, message: Message) -> None:
        await self.say(refusal_html(message["text"]))

    def keep_alive(self, versions: dict[int, int]) -> None:
        # A push can be just behind the heartbeat that names it, so it counts as lost only at the next one.
        if self.version < self.expected:
            self.deliver({"type": "lost_push", "version": self.expected})
        else:
            super().keep_alive(versions)
        self.expected = versions.get(self.table_id, -1)
        # At rest `serve` writes nothing: if the lease lapses, the next push has the socket drawn whole.
        # Among several processes that push would not come here.
        if monotonic() > self.renews_at and (settings.REDIS_URL or not heartbeat.rests_until()):
            self._renew_leases_together()

    def _renew_leases_together(self) -> None:
        group = hub.listeners.get(broadcast.table_group(self.table_id), ())
        sockets = {self, *(each for each in group if isinstance(each, TableConsumer) and each.place)}
        renews_at = _next_renewal()
        for socket in sockets:
            socket.renews_at = renews_at
        self.deliver({"type": "lease_due", "places": {(each.language, each.place) for each in sockets}})

    async def on_lease_due(self, message: Message) -> None:
        await in_thread(readers.renew, self.table_id, message["places"])

    async def on_lost_push(self, message: Message) -> None:
        if self.version < message["version"]:
            await self.redraw()

    async def redraw(self) -> None:
        whole = await redrawing.whole_table(self.table_id, self.user_id, lambda: self.on_keep_alive({}))
        if whole.code != self.code and not await in_thread(
            access.is_playing_out, self.table_id, self.user_id
        ):
            # The page's own address decides whether its viewer is led to the new code.
            await self.send_away()
        # After the drawing, so that nothing is sent which happened once they could no longer see it.
        await self._read_rights()
        if not self.rights.can_see:
            if self.is_seated:
                await self.say(whole.html)
                await asyncio.sleep(LAST_LOOK_SECONDS)
            await self.send_away()
        self.is_seated, self.is_manager = whole.is_seated, whole.is_manager
        self.version, self.present_code, self.may_watch = whole.version, whole.code, whole.may_watch
        self.viewer, self.place = str(whole.viewer), whole.place
        self.renews_at = _next_renewal()
        await self.say(whole.html)


def _tables_that_have_had(codes: list[str]) -> list[Table | None]:
    tables = Table.objects.only("code", "club", "kind")
    found = {table.code: table for table in tables.filter(code__in=codes)}
    return [found.get(code) or tables.filter(former_codes__code=code).first() for code in codes]


_tables = Batches(_tables_that_have_had)
