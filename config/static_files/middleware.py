"""The middleware that serves static files. ServeStatic's is asynchronous, so pages are led past it."""

from collections.abc import Callable
from typing import Any

from asgiref.sync import async_to_sync, sync_to_async
from django.http import HttpRequest
from servestatic.middleware import ServeStaticMiddleware

from config.static_files.compression import gzip_static_text
from config.static_files.static_versions import cache_current_version


def serve_static_files(get_response: Callable[[HttpRequest], Any]) -> Callable[[HttpRequest], Any]:
    serve = cache_current_version(gzip_static_text(ServeStaticMiddleware(sync_to_async(get_response))))

    def middleware(request: HttpRequest) -> Any:
        is_for_a_file = request.path_info.startswith("/static/")
        return async_to_sync(serve)(request) if is_for_a_file else get_response(request)

    return middleware
