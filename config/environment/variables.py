"""Reading the environment for `settings`. A wrong value stops the start with a message that names it."""

import os
import re
import sys
from difflib import get_close_matches
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import NoReturn
from urllib.parse import urlsplit

_NUMBER = re.compile(r"[0-9]*\.?[0-9]+|[1-9][0-9]{0,2}(?:[,_][0-9]{3})+")

_known: set[str] = set()


def stop(reason: str) -> NoReturn:
    """Exit with a message. Django's commands would swallow `ImproperlyConfigured`, and Daphne and Celery bury it."""
    sys.exit(f"Fifth Street cannot start: {reason}")


def text(name: str, default: str = "") -> str:
    _known.add(name)
    return os.environ.get(name, "").strip() or default


def number(name: str, default: float, *, least: int = 0, most: int) -> float:
    raw = text(name, str(default))
    value = float(re.sub("[,_]", "", raw)) if _NUMBER.fullmatch(raw) else None
    if value is None or not least <= value <= most:
        stop(f"{name} must be a number from {least:,} to {most:,}, with a point for a fraction, not “{raw}”.")
    return value


def whole_number(name: str, default: int, *, least: int = 0, most: int = 10**12) -> int:
    """Read an integer, with no point at all: `10.000` is ten thousand to many."""
    raw = text(name, str(default))
    if "." in raw or not _NUMBER.fullmatch(raw):
        stop(f"{name} must be a whole number, as in {default}, not “{raw}”.")
    return int(number(name, default, least=least, most=most))


def switch(name: str) -> bool:
    raw = text(name, "off").lower()
    if raw not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        stop(f"{name} must be on or off, not “{raw}”.")
    return raw in ("1", "true", "yes", "on")


def url(name: str, *schemes: str) -> str:
    """Read a URL. An error never quotes it, since it may hold a password."""
    value = text(name)
    try:
        parts = urlsplit(value)
        parts.port  # noqa: B018
    except ValueError:
        stop(f"{name} has a host or port that cannot be read. In a password, write / as %2F and # as %23.")
    if value and not (parts.scheme in schemes and value[len(parts.scheme) :].startswith("://")):
        stop(f"{name} must start with {' or '.join(f'{scheme}://' for scheme in schemes)}.")
    return value


def site_url(name: str) -> str:
    """Read the site's address, in the form that a browser sends as `Origin`."""
    if not (value := url(name, "http", "https").rstrip("/").lower()):
        return ""
    parts = urlsplit(value)
    if not re.fullmatch(r"(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::[0-9]+)?", value.partition("://")[2]):
        stop(
            f"{name} must be a host with no path, as in https://poker.example.org. "
            "Give a name that is not ASCII in its xn-- form."
        )
    return value.removesuffix(":443" if parts.scheme == "https" else ":80")


def address(name: str) -> tuple[str, int] | None:
    """Read a port to listen on, which is on loopback unless a host comes before it."""
    if not (raw := text(name)):
        return None
    host, _, port = raw.rpartition(":")
    if not (port.isascii() and port.isdigit() and 0 < int(port) < 65536):
        stop(f"{name} must be a port, or a host and a port as in 10.0.0.2:9100, not “{raw}”.")
    return host.strip("[]") or "127.0.0.1", int(port)


def ip(name: str, default: str) -> str:
    raw = text(name, default)
    try:
        ip_address(raw)
    except ValueError:
        stop(f"{name} must be an IP address with no port, such as 0.0.0.0 for all, not “{raw}”.")
    return raw


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    raw = text(name)
    try:
        return [ip_network(each, strict=False) for each in raw.replace(",", " ").split()]
    except ValueError:
        stop(f"{name} must be addresses or networks, as in 10.0.0.2,100.64.0.0/10, not “{raw}”.")


def refuse_unknown_names() -> None:
    """Stop at an unknown FIFTHSTREET_ variable, since a misspelt setting would otherwise be ignored."""
    for name in os.environ:
        if name.startswith("FIFTHSTREET_") and name not in _known:
            (likely,) = get_close_matches(name, _known, n=1, cutoff=0)
            stop(f"There is no setting {name}. Did you mean {likely}?")
