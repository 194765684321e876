"""ASGI middleware that reads the client's real address from a trusted proxy's headers."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings


class RealClient:
    """Set the scope's client, and so REMOTE_ADDR, and its scheme to the visitor's own.

    Daphne's --proxy-headers would do so for anybody who sent the headers, which is safe only on loopback.
    """

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        chain = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
        if chain and _is_proxy(scope.get("client")):
            scope = scope | {"client": [_client_in(chain.decode("latin-1")), 0]}
            if (b"x-forwarded-proto", b"https") in scope["headers"]:
                scope["scheme"] = "wss" if scope["type"] == "websocket" else "https"
        await self.application(scope, receive, send)


def _is_proxy(peer: list[Any] | None) -> bool:
    # A Unix socket has no peer, and port 0 is the mark of Daphne's own --proxy-headers.
    if not peer or not peer[1]:
        return True
    if (address := _read(peer[0])) is None:
        return False
    if settings.PROXIES:
        return address.is_loopback or _is_listed(address)
    return address.is_loopback or (bool(settings.SITE_URL) and address.is_private)


def _is_listed(address: IPv4Address | IPv6Address) -> bool:
    return any(address in network for network in settings.PROXIES)


def _client_in(chain: str) -> str:
    """The client's address in X-Forwarded-For.

    Each proxy appends its peer, so all that stands before the last public address may be made up.
    """
    addresses = [address for text in reversed(chain.split(",")) if (address := _read(text))]
    public = (each for each in addresses if each.is_global and not _is_listed(each))
    return str(next(public, addresses[0] if addresses else "127.0.0.1"))


def _read(text: str) -> IPv4Address | IPv6Address | None:
    """Parse an address, to which some proxies add the port."""
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
