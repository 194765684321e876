"""Static files at an address that changes with them, `/static/<edition>/`, so that a browser fetches each only once.

The edition is a folder, not a part of each name: scripts import each other, and no build step could rename them.
"""

import re
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.decorators import async_only_middleware

from config.compression import Respond

_LIBRARIES_WITH_FILES = ("django", "django-htmx")
_ANY_EDITION = re.compile("^/static/([0-9a-f]{8}/)?")


def edition_of(folder: Path) -> str:
    digest = sha256(" ".join(map(version, _LIBRARIES_WITH_FILES)).encode())
    for file in sorted(filter(Path.is_file, folder.rglob("*"))):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:8]


@async_only_middleware
def keep_this_edition(get_response: Respond) -> Respond:
    """During an upgrade a page may ask for another process's edition. It gets this one's file, but may not keep it."""

    async def middleware(request: HttpRequest) -> Any:
        is_this_edition = request.path_info.startswith(settings.STATIC_URL)
        request.path_info = _ANY_EDITION.sub(settings.STATIC_URL, request.path_info)
        response = await get_response(request)
        if is_this_edition and response.status_code in (200, 304) and not settings.DEBUG:
            response["Cache-Control"] = "max-age=31536000, public, immutable"
        return response

    return middleware
