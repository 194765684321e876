"""Gzip for static text files, with no build step.

Django's own middleware would gzip each chunk of a streamed file apart, and browsers read only the first.
"""

import gzip
from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

Respond = Callable[[HttpRequest], Awaitable[Any]]

_compressed = lru_cache(maxsize=256)(gzip.compress)


def gzip_static_text(get_response: Respond) -> Respond:
    async def middleware(request: HttpRequest) -> Any:
        response = await get_response(request)
        is_whole_file = request.method == "GET" and response.status_code == 200 and response.streaming
        is_text = response.get("Content-Type", "").startswith(("text/", "image/svg"))
        if is_whole_file and is_text and request.path_info.startswith(settings.STATIC_URL):
            patch_vary_headers(response, ["Accept-Encoding"])
            if "gzip" in request.headers.get("Accept-Encoding", "") and "Content-Encoding" not in response:
                body = _compressed(b"".join([chunk async for chunk in response]))
                response = HttpResponse(body, headers=response.headers)
                response["Content-Encoding"], response["Content-Length"] = "gzip", len(body)
        return response

    return middleware
