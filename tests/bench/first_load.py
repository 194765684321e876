"""The bytes that a browser with an empty cache receives for the table page: `python -m tests.bench.first_load`.

The table is the largest there is, ten players at an Omaha showdown, seen by its host. Headers count, and so do the
socket's first message and the icons for a home screen. pytest runs this file, for the browser tests' fixtures.
"""

import os
import sys
from collections import Counter
from urllib.parse import urljoin

import pytest

MAX_BYTES = 200_000

pytest_plugins = ["tests.browser.conftest"]


def icons_and_manifest(page):
    """A browser without a window does not ask for these."""
    links = page.locator("link[rel*=icon], link[rel=manifest]").evaluate_all("all => all.map(it => it.href)")
    manifest = next(link for link in links if link.endswith(".webmanifest"))
    return {*links, *(urljoin(manifest, icon["src"]) for icon in page.request.get(manifest).json()["icons"])}


def test_first_load(slow_site, visit, capsys):
    # Django is set up only once pytest has started.
    from tests.support.vocabulary import Felt, known

    names = [f"Player {letter}" for letter in "ABCDEFGHIJ"]
    felt = Felt.opened(*names, game="omaha")
    felt.deal()
    felt.call_down()
    page = visit("/healthz", user=known(names[0]))
    requests, messages, failed = [], [], []
    page.on("requestfailed", lambda request: failed.append(request.url))
    page.on("requestfinished", lambda request: requests.append(request))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: messages.append(text)))
    page.goto(felt.table.get_absolute_url(), wait_until="networkidle")
    page.locator(".connected .showing").first.wait_for()
    for address in icons_and_manifest(page) - {request.url for request in requests}:
        with page.expect_request_finished():
            page.evaluate("address => fetch(address).then(answer => answer.blob())", address)

    received = Counter(socket=sum(len(message.encode()) for message in messages))
    for request in requests:
        sizes, kind = request.sizes(), request.response().headers["content-type"].partition(";")[0]
        received[kind] += sizes["responseHeadersSize"] + sizes["responseBodySize"]
    with capsys.disabled():
        for kind, size in received.most_common():
            print(f"{kind:28}{size / 1000:7.1f} KB")
        total = received.total() / 1000
        print(f"First load: {total:.1f} KB in {len(requests)} requests (at most {MAX_BYTES // 1000} KB)")
    # A file that did not arrive weighs nothing.
    assert failed + [request.url for request in requests if not request.response().ok] == []
    assert received.total() <= MAX_BYTES


if __name__ == "__main__":
    # Without Chromium it fails, where a test would be skipped.
    os.environ["CI"] = "true"
    sys.exit(pytest.main([__file__, "-qq", "--tb=short"]))
