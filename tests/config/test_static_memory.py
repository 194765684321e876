"""Static files are served by Django once, and then from memory."""

import asyncio

from django.conf import settings

from config.static_files.memory import StaticMemory


def asked_of_django(requests, *, rule=b"max-age=31536000, public, immutable", status=200):
    calls = []

    async def django(scope, receive, send):
        calls.append(scope)
        await send({"type": "http.response.start", "status": status, "headers": [(b"Cache-Control", rule)]})
        await send({"type": "http.response.body", "body": b"one ", "more_body": True})
        await send({"type": "http.response.body", "body": b"two"})

    async def ask(application, path, headers):
        sent = []

        async def send(message):
            sent.append(message)

        await application({"method": "GET", "path": path, "headers": headers}, None, send)
        assert (sent[0]["status"], b"".join(it["body"] for it in sent[1:])) == (status, b"one two")

    application = StaticMemory(django)
    for request in requests:
        asyncio.run(ask(application, *request))
    return len(calls)


SCRIPT = f"{settings.STATIC_URL}js/shared/page.js"


def test_each_form_of_a_file_is_served_once():
    gzip = [(b"accept-encoding", b"gzip, br")]
    assert asked_of_django([(SCRIPT, []), (SCRIPT, gzip)] * 3) == 2


def test_nothing_else_is_kept():
    assert asked_of_django([("/", [])] * 2) == 2
    assert asked_of_django([(SCRIPT, [])] * 2, rule=b"max-age=0, public") == 2
    assert asked_of_django([(SCRIPT, [])] * 2, status=404) == 2
    assert asked_of_django([(SCRIPT, []), (SCRIPT, [(b"range", b"bytes=0-9")])]) == 2
