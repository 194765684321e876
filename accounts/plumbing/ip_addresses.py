"""Hashes of IP addresses, which show that two people share one without keeping the address."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from django.http import HttpRequest
from django.utils.crypto import salted_hmac

HASH_LENGTH = 16


def ip_hash_of(request: HttpRequest) -> str:
    return hash_of_ip(request.META.get("REMOTE_ADDR", ""))


def hash_of_ip(text: str) -> str:
    """Hash an address with the site's secret. Empty for loopback, which is everybody's address behind a tunnel."""
    if (network := _network(text)) is None:
        return ""
    return salted_hmac("address", network, algorithm="sha256").hexdigest()[:HASH_LENGTH]


def network_of(request: HttpRequest) -> str:
    """The first address of the request's network, for django-axes, which wants an address."""
    return (_network(request.META.get("REMOTE_ADDR", "")) or "127.0.0.1").partition("/")[0]


def _network(text: str) -> str | None:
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
