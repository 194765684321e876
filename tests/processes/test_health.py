import json
import re
import socket
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support import programs
from tests.support.programs import eventually, free_port
from tests.support.site import procfile
from tests.support.vocabulary import Felt
from tests.support.wire import Wire

pytestmark = pytest.mark.once


def get(url):
    try:
        return build_opener(ProxyHandler({})).open(url)
    except HTTPError as error:
        return error


@pytest.mark.exhaustive
def test_without_redis_healthz_says_so_and_people_play_on(site):
    redis = programs.Redis()
    redis.start()
    try:
        site.environment["REDIS_URL"] = redis.url
        site.start(*procfile("web", site.port), port=site.port)
        felt = Felt.opened("Ada")

        def health():
            return json.load(get(f"{site.url}/healthz"))

        eventually(lambda: health()["channel_layer"])
        programs.stop(redis.process)
        eventually(lambda: health() == {"database": True, "timers": False, "channel_layer": False})
        assert get(f"{site.url}/healthz").status == 503
        wire = Wire(site.url, felt.table, felt.seat("Ada").user)
        wire.send("sit_out")
        wire.sees("You are sitting out.")

        redis.start()
        eventually(lambda: health()["channel_layer"])
        count = len(wire.received)
        wire.send("come_back")
        # A push, not the whole table that follows a lost one.
        eventually(lambda: wire.read() and 'id="controls"' in "".join(wire.received[count:]))
        assert 'id="felt"' not in "".join(wire.received[count:])
    finally:
        programs.stop(redis.process)
    site.stop()
    site.log.unlink()


def test_metrics_have_a_port_of_their_own(site):
    site.serve(FIFTHSTREET_METRICS=(port := free_port()))
    felt = Felt.opened("Ada", "Ben")
    wire = Wire(site.url, felt.table, felt.seat("Ada").user)
    wire.send("sit_out")

    def metrics():
        text = get(f"http://127.0.0.1:{port}/metrics").read().decode()
        return {name: float(value) for name, value in re.findall(r"^fifthstreet_(\w+) (\S+)$", text, re.M)}

    wanted = {"players": 2, "tables": 1, "sockets": 1, "command_seconds_count": 1, "timers_up": 1}
    eventually(lambda: wanted.items() <= metrics().items())
    assert get(f"{site.url}/metrics").status == 404


@pytest.mark.exhaustive
def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(redis_url, site):
    site.environment["REDIS_URL"] = redis_url
    *options, application = procfile("web", site.port)
    site.start(*options, "--ping-interval", 1, "--ping-timeout", 3, application, port=site.port)
    felt = Felt.opened("Ada")
    ada, host = Wire(site.url, felt.table, felt.seat("Ada").user), f"127.0.0.1:{site.port}"
    with socket.create_connection(("127.0.0.1", site.port)) as slow:
        slow.sendall(
            f"GET /ws/t/{felt.table.code}/ HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert slow.recv(12) == b"HTTP/1.1 101"
        ada.send("sit_out")
        ada.sees("You are sitting out.")
        # It goes on talking, which Daphne would take for a sign of life.
        empty_message = b"\x81\x80mask"
        with pytest.raises(ConnectionError):
            eventually(lambda: slow.sendall(empty_message), 15)
    assert Wire(site.url, felt.table).sees("Sitting out")
    ada.send("come_back")
    eventually(lambda: ada.read() and "come_back" not in ada.controls)
