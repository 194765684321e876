from ipaddress import ip_network
from unittest.mock import AsyncMock

import pytest

from config.environment import variables
from config.guards.proxies import RealClient

HOME, MADE_UP, EDGE = "93.184.216.34", "93.184.216.35", "93.184.217.1"
"""Only ever named in a scope."""


def seen(peer, forwarded, kind="http"):
    headers = [(b"x-forwarded-for", forwarded.encode()), (b"x-forwarded-proto", b"https")]
    scope, application = (
        {"type": kind, "scheme": "http", "client": [peer, 5], "headers": headers},
        AsyncMock(),
    )
    with pytest.raises(StopIteration):
        RealClient(application)(scope, None, None).send(None)
    scope = application.call_args.args[0]
    return scope["client"][0], scope["scheme"]


def test_the_scheme_is_believed_from_a_proxy_alone():
    assert seen("127.0.0.1", HOME) == (HOME, "https")
    assert seen("127.0.0.1", HOME, "websocket") == (HOME, "wss")
    assert seen(HOME, MADE_UP) == (HOME, "http")


def test_listed_proxies_take_the_place_of_private_networks_and_are_never_the_client(settings):
    settings.SITE_URL = "https://poker.example.org"
    settings.PROXIES = [ip_network("100.64.0.0/10"), ip_network(EDGE)]
    assert seen("100.64.0.9", f"{MADE_UP}, {HOME}, {EDGE}")[0] == HOME
    assert seen(EDGE, HOME)[0] == seen("::1", HOME)[0] == HOME
    assert seen("10.0.0.2", MADE_UP)[0] == "10.0.0.2"


def test_the_settings_are_read_or_refused_by_name(monkeypatch):
    monkeypatch.setenv("FIFTHSTREET_PROXIES", "10.0.0.2, fd00::/8")
    assert variables.networks("FIFTHSTREET_PROXIES") == [ip_network("10.0.0.2"), ip_network("fd00::/8")]
    monkeypatch.setenv("FIFTHSTREET_PROXIES", "nginx")
    with pytest.raises(SystemExit, match="FIFTHSTREET_PROXIES must be addresses or networks"):
        variables.networks("FIFTHSTREET_PROXIES")
    monkeypatch.setenv("FIFTHSTREET_BIND", "127.0.0.1:8000")
    with pytest.raises(SystemExit, match="FIFTHSTREET_BIND must be an IP address with no port"):
        variables.ip("FIFTHSTREET_BIND", "127.0.0.1")
