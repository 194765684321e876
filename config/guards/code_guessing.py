"""The rate limit on wrong codes. A code is all that keeps a private table or tournament private."""

from typing import Any

from accounts.models import User
from accounts.plumbing.db_threads import in_thread
from accounts.plumbing.ip_addresses import hash_of_ip
from accounts.plumbing.rate_limits import GUESSES, RateLimit, RateLimited
from accounts.sockets.refusals import refuse
from tables import codes
from tables.models import FormerCode, Table
from tournaments.models import Tournament

_REPEATS = RateLimit("guessed", 1, GUESSES.minutes, "")


def allow(code: str, *, ip_hash: str, user: User | None) -> None:
    """Raise `RateLimited` for an address that has guessed too often.

    Past the limit a right code gets the same answer as a wrong one, unless it is no secret from the asker.
    """
    try:
        GUESSES.check(ip_hash)
    except RateLimited:
        if not _is_known_to(code, user):
            raise


def count_if_wrong(code: str, *, ip_hash: str) -> None:
    """Count a wrong code once, however often a forgotten tab asks for it again."""
    is_right = any(model.objects.filter(code=code).exists() for model in (Table, Tournament, FormerCode))
    if not is_right and _REPEATS.count(f"{ip_hash}:{code}") == 1:
        GUESSES.count(ip_hash)


def _is_known_to(code: str, user: User | None) -> bool:
    return (
        Table.objects.with_code_known_to(user).filter(code=code).exists()
        or Table.objects.played_at(user.pk if user else 0).filter(former_codes__code=code).exists()
        or Tournament.objects.visible_to(user).filter(code=code).exists()
    )


class CodeGuessLimit:
    """ASGI middleware that counts the wrong codes in sockets' addresses, and refuses past the limit."""

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        typed = scope["path"].rstrip("/").rpartition("/")[2].removeprefix("tournament.")
        if not (code := codes.read_code(typed)):
            await self.application(scope, receive, send)
            return
        ip_hash = hash_of_ip((scope.get("client") or [""])[0])
        try:
            await in_thread(allow, code, ip_hash=ip_hash, user=scope["user"] if scope["user"].pk else None)
        except RateLimited as refusal:
            await refuse(str(refusal), receive, send)
            return

        async def answer(message: dict[str, Any]) -> None:
            # A table's socket is accepted only for a right code, which spares it the queries.
            if_wrong = "websocket.close" if scope["path"].startswith("/ws/t/") else "websocket.accept"
            if message["type"] == if_wrong and "code" not in message:
                await in_thread(count_if_wrong, code, ip_hash=ip_hash)
            await send(message)

        await self.application(scope, receive, answer)
