"""Reading a pasted webhook address. What is stored is rebuilt from its parts, so no two parsers can differ on it."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs

from django.utils.translation import gettext as _

from accounts import site
from accounts.languages.words import fill
from accounts.refusal import Refused
from tournaments.models import Webhook

_ADDRESS = re.compile(r"(?:([a-z]+)://)?([^/?#]*)([^?#]*)(?:\?([^#]*))?(?:#.*)?", re.ASCII | re.I | re.S)
_DISCORD = re.compile(r"/api(?:/v\d{1,2})?/webhooks/(\d{1,25}/[\w-]{8,200})/?", re.ASCII)
_SLACK = re.compile(r"(/services/\w{1,40}/\w{1,40}/\w{8,200})/?", re.ASCII)
_DISCORDS_OTHER_NAMES = re.compile(r"((ptb|canary)\.)?discord(app)?\.com")
"""Its older and its test programs copy these. The same webhook answers at discord.com."""


class Address(NamedTuple):
    service: Webhook.Service
    host: str
    secret_path: str


def read(pasted: str) -> Address:
    """No refusal quotes the address."""
    parts = _ADDRESS.fullmatch("".join(filter(str.isprintable, pasted)).strip(" <>\"'“”`"))
    assert parts
    scheme, host, path, query = parts.groups("")
    if scheme.lower() not in ("", "https"):
        raise Refused(_("A webhook’s address must start with https://."))
    host, listed = host.lower().removesuffix(":443"), site.webhook_hosts()
    if host not in listed and _DISCORDS_OTHER_NAMES.fullmatch(host):
        host = "discord.com"
    if not listed:
        raise Refused(_("This site’s staff allow no webhooks."))
    if host not in listed:
        raise Refused(
            fill(
                _("This site posts only to {hosts}. Its staff can allow another host."),
                hosts=", ".join(listed),
            )
        )
    if found := _DISCORD.fullmatch(path):
        # Before version 8, a 429 counts its wait in milliseconds. Without `wait`, a lost message is no error.
        path = f"/api/v10/webhooks/{found[1]}?wait=true"
        thread = parse_qs(query).get("thread_id", [""])[0]
        if re.fullmatch("[0-9]{1,25}", thread):
            path += f"&thread_id={thread}"
        return Address(Webhook.Service.DISCORD, host, path)
    if found := _SLACK.fullmatch(path):
        return Address(Webhook.Service.SLACK, host, found[1])
    raise Refused(
        _("That is not a whole webhook address. Discord’s has /api/webhooks/ in it, and Slack’s /services/.")
    )
