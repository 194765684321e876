"""Static files at an address that changes with them, `/static/<version>/`, so that a browser fetches each only once.

The version is a folder, not a part of each name: scripts import each other, and no build step could rename them.
"""

import re
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from config.static_files.compression import Respond

_LIBRARIES_WITH_FILES = ("django", "django-htmx")
_ANY_VERSION = re.compile("^/static/([0-9a-f]{8}/)?")


def version_of(*folders: Path) -> str:
    """A short hash of the files in `folders`, and of the libraries that bring static files of their own."""
    digest = sha256(" ".join(map(version, _LIBRARIES_WITH_FILES)).encode())
    for file in sorted(file for folder in folders for file in folder.rglob("*") if file.is_file()):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:8]


def cache_current_version(get_response: Respond) -> Respond:
    """Middleware that serves any version's address, and lets only the current one be cached.

    During an upgrade a page may ask for another process's version. It gets this one's file, but may not keep it.
    """

    async def middleware(request: HttpRequest) -> Any:
        is_current_version = request.path_info.startswith(settings.STATIC_URL)
        request.path_info = _ANY_VERSION.sub(settings.STATIC_URL, request.path_info)
        response = await get_response(request)
        if is_current_version and response.status_code in (200, 304) and not settings.DEBUG:
            response["Cache-Control"] = "max-age=31536000, public, immutable"
        return response

    return middleware
