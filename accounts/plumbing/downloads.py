"""File downloads, streamed so that they neither fill memory nor hold up the tables."""

import asyncio
import time
import zlib
from collections.abc import AsyncIterator, Iterator

from channels.db import database_sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils.cache import patch_vary_headers
from django.utils.http import content_disposition_header

_TEXT = "text/plain; charset=utf-8"
_GZIP = 16 + zlib.MAX_WBITS

_turn = asyncio.Lock()


def download(filename: str, text: str) -> HttpResponse:
    return HttpResponse(text, content_type=_TEXT, headers=_attachment(filename))


def streamed_download(request: HttpRequest, filename: str, pieces: Iterator[str]) -> StreamingHttpResponse:
    headers = _attachment(filename)
    chunks: Iterator[bytes] = (piece.encode() for piece in pieces)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        # Django's middleware would make each chunk a gzip file of its own, and a browser may stop at the first.
        headers["Content-Encoding"], chunks = "gzip", _gzipped(chunks)
    # Under ASGI, Django reads an ordinary iterator to its end before it sends anything.
    content = _taking_turns(chunks) if isinstance(request, ASGIRequest) else chunks
    response = StreamingHttpResponse(content, content_type=_TEXT, headers=headers)
    patch_vary_headers(response, ["Accept-Encoding"])
    return response


def _attachment(filename: str) -> dict[str, str]:
    return {"Content-Disposition": content_disposition_header(True, filename) or "attachment"}


def _gzipped(chunks: Iterator[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(wbits=_GZIP)
    for chunk in chunks:
        yield packer.compress(chunk) + packer.flush(zlib.Z_SYNC_FLUSH)
    yield packer.flush()


async def _taking_turns(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    """Throttle a download's pieces.

    All the exports of a process together work half of the time. The rest is for its tables.
    """
    while True:
        async with _turn:
            began = time.monotonic()
            chunk = await database_sync_to_async(next)(chunks, None)
            if chunk is None:
                return
            await asyncio.sleep(time.monotonic() - began)
        yield chunk
