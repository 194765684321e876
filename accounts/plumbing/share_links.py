"""Full links and QR codes to share, which must work on somebody else's device."""

from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString


@dataclass(frozen=True)
class ShareLink:
    link: str

    @property
    def is_local_only(self) -> bool:
        return _is_this_computer(urlsplit(self.link).hostname or "")

    @property
    def qr_code(self) -> SafeString:
        return _qr_code(self.link)


@lru_cache(maxsize=512)
def _qr_code(link: str) -> SafeString:
    code = segno.make(link, micro=False)
    return SafeString(code.svg_inline(omitsize=True, light="#fff", border=3))


def share_link(request: HttpRequest, path: str) -> ShareLink:
    if settings.SITE_URL:
        return ShareLink(settings.SITE_URL + path)
    link = urlsplit(request.build_absolute_uri(path))
    # A host who opened the site to the network still browses it at 127.0.0.1.
    is_open = settings.LISTEN_HOST in ("0.0.0.0", "::")
    if is_open and _is_this_computer(link.hostname or "") and (address := _network_address()):
        link = link._replace(netloc=f"{address}:{link.port or 80}")
    return ShareLink(link.geturl())


def _is_this_computer(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _network_address() -> str | None:
    found = [ip_address(str(ip.ip)) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    usable = [str(address) for address in found if not address.is_loopback and not address.is_link_local]
    # Home networks are 192.168 or 10; 172 is more often a container's bridge.
    return min(
        usable,
        key=lambda address: (not address.startswith("192.168."), address.startswith("172.")),
        default=None,
    )
