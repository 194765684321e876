"""The HTTPS requests to webhooks. They are made together, so a slow service keeps the others no longer."""

import asyncio
import ssl
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings

from tournaments.models import Webhook

MAX_SECONDS = 10.0
"""For the whole request, from looking up the host to the answer's last byte."""
MAX_ANSWER_BYTES = 16 * 1024


@dataclass(frozen=True)
class Request:
    url: str = field(repr=False)
    payload: dict[str, Any]


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Mapping[str, str] = field(default_factory=dict)
    """Their names are in lower case."""
    body: bytes = b""


def post_all(requests: Sequence[Request]) -> list[Reply | Webhook.Outcome]:
    """Each request's reply, or why there was none."""
    # `asyncio.run` would wait for a look-up of a host that hangs.
    loop = asyncio.new_event_loop()
    try:
        return loop.run_until_complete(_post_all(requests))
    finally:
        loop.close()


async def _post_all(requests: Sequence[Request]) -> list[Reply | Webhook.Outcome]:
    tls = ssl.create_default_context()
    return await asyncio.gather(*(_post(request, tls) for request in requests))


async def _post(request: Request, tls: ssl.SSLContext) -> Reply | Webhook.Outcome:
    """No error gets out, since its words may hold the address."""
    # It takes a fifth of a second to load, which every process and command would otherwise pay.
    import aiohttp  # noqa: PLC0415

    # Discord asks for this form.
    agent = f"DiscordBot ({settings.SITE_URL or 'fifthstreet'}, 1) FifthStreet"
    headers = {"User-Agent": agent, "Accept-Encoding": "identity"}
    try:
        async with (
            asyncio.timeout(MAX_SECONDS),
            aiohttp.ClientSession(headers=headers, auto_decompress=False) as session,
            session.post(request.url, json=request.payload, ssl=tls, allow_redirects=False) as response,
        ):
            body = b""
            # Only a 429 says anything that is needed. A post that was taken must not fail on a slow body.
            while response.status == 429 and len(body) < MAX_ANSWER_BYTES:
                if not (piece := await response.content.read(MAX_ANSWER_BYTES - len(body))):
                    break
                body += piece
            return Reply(response.status, {name.lower(): it for name, it in response.headers.items()}, body)
    except TimeoutError:
        return Webhook.Outcome.TIMED_OUT
    except aiohttp.ClientConnectorCertificateError:
        return Webhook.Outcome.BAD_CERTIFICATE
    except (aiohttp.ClientError, OSError, ValueError):
        return Webhook.Outcome.UNREACHABLE
