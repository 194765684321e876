"""How soon `serve` refuses input that is too large, with its memory capped: `python -m tests.bench.oversized`."""

import os
import resource
import sys
from contextlib import suppress
from time import perf_counter
from types import SimpleNamespace

import psutil
from websockets.exceptions import ConnectionClosed

from tests.bench.stack import prepared
from tests.bench.verdict import conclude

MAX_SECONDS = 1.0
SPARE_MEGABYTES = 200
"""The cap, over what the idle server has reserved. Each new thread's stack takes 8 MB of it."""
SENT_MEGABYTES = 1024


def main():
    with prepared(webs=0) as stack:
        # Django is set up only now.
        from tests.safety import raw
        from tests.support.vocabulary import Felt, known

        stack.start_programs()
        site, server = SimpleNamespace(port=stack.ports[0]), stack.webs[0].process
        path = f"/ws/t/{Felt.opened('Ada').table.code}/"
        raw.open_socket(site.port, path, known("Ada")).recv(30)
        cap = psutil.Process(server.pid).memory_info().data + SPARE_MEGABYTES * 2**20
        resource.prlimit(server.pid, resource.RLIMIT_DATA, (cap, cap))
        before = raw.peak_megabytes(server)

        def body(header, is_chunked):
            with raw.posting(site, header) as connection:
                began = perf_counter()
                raw.send_megabytes(connection, 2, is_chunked=is_chunked)
                assert connection.recv(4096).startswith(b"HTTP/1.1 413 ")
                seconds = perf_counter() - began
                raw.send_megabytes(connection, SENT_MEGABYTES - 2, is_chunked=is_chunked)
                return seconds

        def messages(count, size):
            with raw.open_socket(site.port, path, known("Ada")) as wire:
                text, began = os.urandom(size // 2).hex(), perf_counter()
                with suppress(ConnectionClosed):
                    for _ in range(count):
                        wire.send(text)
                raw.last_words(wire)
                return perf_counter() - began

        times = {
            "A 1 GB upload": body(f"Content-Length: {SENT_MEGABYTES * 2**20}", False),
            "The same in chunks": body("Transfer-Encoding: chunked", True),
            "A 16 MB socket message": messages(1, 16 * 2**20),
            "A flood of 2-byte messages": messages(1_000_000, 2),
            "A flood of 15 KB messages": messages(100_000, 15_000),
        }
        for what, seconds in times.items():
            print(f"{what:28}refused in {1000 * seconds:5.0f} ms")
        grown = round(raw.peak_megabytes(server) - before)
        print(f"The server's peak memory grew by {grown} MB")
        assert raw.open_socket(site.port, path).recv(30)
        return conclude(
            {"ms": {what: round(1000 * seconds) for what, seconds in times.items()}, "grown_mb": grown},
            {
                "a refusal was slow": max(times.values()) > MAX_SECONDS,
                # Running out of memory closes a connection too, and quickly.
                "the server failed": any(
                    word in stack.log.read_text() for word in ("MemoryError", " ERROR ")
                ),
            },
        )


if __name__ == "__main__":
    sys.exit(main())
