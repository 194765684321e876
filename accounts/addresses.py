"""Telling that two people play from one address, without keeping the address."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from django.http import HttpRequest
from django.utils.crypto import salted_hmac

MARK_LENGTH = 16


def mark_of(request: HttpRequest) -> str:
    return mark_of_address(request.META.get("REMOTE_ADDR", ""))


def mark_of_address(text: str) -> str:
    """Keyed by the site's secret. Empty for loopback, which is everybody's address behind a tunnel."""
    if (home := _home(text)) is None:
        return ""
    return salted_hmac("address", home, algorithm="sha256").hexdigest()[:MARK_LENGTH]


def home_of(request: HttpRequest) -> str:
    """For django-axes, which wants an address and no network."""
    return (_home(request.META.get("REMOTE_ADDR", "")) or "127.0.0.1").partition("/")[0]


def _home(text: str) -> str | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback:
        return None
    # Each device in a home has an IPv6 address of its own, within the home's /64.
    return str(IPv6Network((int(address), 64), strict=False) if address.version == 6 else address)
