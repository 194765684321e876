import asyncio
import zlib

import pytest
from django.templatetags.static import static
from django.test import AsyncClient

from config.static_files.static_versions import version_of

HTMX = "/static/django_htmx/htmx-2.min.js"


@pytest.fixture
def fetch(settings):
    settings.MIDDLEWARE = ["config.static_files.middleware.serve_static_files"]

    async def fetch(path, **headers):
        response = await AsyncClient().get(path, headers=headers)
        if response.status_code == 304:
            return response, b""
        body = b"".join([chunk async for chunk in response]) if response.streaming else response.content
        return response, body

    return lambda path, **headers: asyncio.run(fetch(path, **headers))


def test_a_script_of_many_chunks_is_one_gzip_stream_and_can_be_revalidated(fetch):
    plain, script = fetch(HTMX)
    response, body = fetch(HTMX, accept_encoding="gzip, br")
    assert "Content-Encoding" not in plain and plain["Vary"] == response["Vary"] == "Accept-Encoding"
    assert zlib.decompressobj(wbits=31).decompress(body) == script
    assert int(response["Content-Length"]) == len(body) < len(script) / 2
    assert response["Content-Type"] == plain["Content-Type"]
    assert fetch(HTMX, accept_encoding="gzip", if_none_match=response["ETag"])[0].status_code == 304


def test_pictures_and_parts_of_files_are_left_alone(fetch):
    assert fetch("/static/img/icon-192.png", accept_encoding="gzip")[1].startswith(b"\x89PNG")
    assert fetch(HTMX, accept_encoding="gzip", range="bytes=0-9")[1] == fetch(HTMX)[1][:10]


def test_a_browser_may_keep_only_this_versions_files(fetch):
    response, script = fetch(static("js/table/table.js"))
    assert "immutable" in response["Cache-Control"]
    for path in ("/static/0123abcd/js/table/table.js", "/static/js/table/table.js"):
        response, body = fetch(path)
        assert body == script and response["Cache-Control"].startswith("max-age=0")


def test_the_version_changes_with_any_file(tmp_path):
    (tmp_path / "js").mkdir()
    (script := tmp_path / "js/table.js").write_text("one")
    before = version_of(tmp_path)
    assert version_of(tmp_path) == before
    script.write_text("two")
    assert version_of(tmp_path) != before
