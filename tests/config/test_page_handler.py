"""A request is answered in one visit to a thread, which keeps nothing of it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import get_ident

import pytest
from django.core.signals import request_finished
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import path
from django.utils import translation

from config.startup.page_handler import PageHandler


def echo(request):
    was = translation.get_language()
    translation.activate("el")
    return HttpResponse(f"{request.POST['say']} {was} {get_ident()}")


def numbers(request, last):
    async def lines():
        for number in count(1):
            yield f"{number},"
            await asyncio.sleep(0)
            if number == last:
                return

    return StreamingHttpResponse(lines())


urlpatterns = [path("echo/", echo), path("numbers/<int:last>/", numbers)]


@pytest.fixture
def finished():
    def note(**signal):
        threads.append(get_ident())

    threads = []
    request_finished.connect(note)
    yield threads
    request_finished.disconnect(note)


@pytest.fixture
def ask(settings, finished):
    settings.ROOT_URLCONF, settings.MIDDLEWARE = __name__, []
    handler = PageHandler()
    handler.threads = ThreadPoolExecutor(1)

    async def ask(path, body=b"", leaves_after=None):
        inbox, sent = asyncio.Queue(), []
        inbox.put_nowait({"type": "http.request", "body": body})

        async def send(message):
            sent.append(message.get("body", b""))
            if len(sent) == leaves_after:
                inbox.put_nowait({"type": "http.disconnect"})

        headers = [(b"content-type", b"application/x-www-form-urlencoded")]
        await handler({"type": "http", "method": "POST", "path": path, "headers": headers}, inbox.get, send)
        handler.threads.submit(int).result()
        return b"".join(sent).decode()

    # The browser tests leave an event loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        yield lambda *arguments, **options: thread.submit(asyncio.run, ask(*arguments, **options)).result(20)


def test_a_request_is_closed_and_leaves_no_language_to_the_next(ask, finished):
    first, second = (ask("/echo/", f"say={word}".encode()).split() for word in ("call", "fold"))
    assert (first[:2], second[:2]) == (["call", "en"], ["fold", "en"])
    assert finished == [int(first[2]), int(second[2])]


def test_a_stream_is_sent_to_its_end_and_closed(ask, finished):
    assert (ask("/numbers/3/"), len(finished)) == ("1,2,3,", 1)


def test_an_endless_stream_stops_when_its_reader_goes(ask, finished):
    assert ask("/numbers/0/", leaves_after=4).startswith("1,2,3,")
    assert len(finished) == 1
