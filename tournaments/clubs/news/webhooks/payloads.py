"""An announcement as the JSON that Discord or Slack takes, in which no name is a mention, a link or markup."""

import html
import re
from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from accounts.languages.words import fill
from tournaments.clubs.news.webhooks.announcements import Announcement
from tournaments.models import Webhook

MAX_LINES = 21
"""A summary and twenty players."""
DISCORD_LENGTH = 2000
SLACK_LENGTH = 3000
"""Of one block's text."""
SUPPRESS_EMBEDS = 1 << 2

_ZERO_WIDTH_SPACE = "\u200b"
_STARTS_A_LINK_OR_MENTION = re.compile(
    r"""[@#](?=\S)  # @everyone, #general
    | :(?=\S)(?!\d\d\b(?!:))  # https://, :smile:, but not 19:00
    | \.(?=[^\W\d]|\d+\.\d)  # example.org, 10.0.0.1
    """,
    re.VERBOSE,
)
_DISCORD_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]|^[-+]|(?<=\d)\.(?= )")


def payload(service: str, announcement: Announcement) -> dict[str, Any]:
    return _for_discord(announcement) if service == Webhook.Service.DISCORD else _for_slack(announcement)


def _for_discord(announcement: Announcement) -> dict[str, Any]:
    heading = f"**{_discord_text(announcement.heading)}**"
    link = f"<{announcement.link}>" if announcement.link else ""
    room = DISCORD_LENGTH - _length(heading + link) - 1
    lines = [heading, *_body(announcement, _discord_text, room), link]
    return {
        "content": "\n".join(filter(None, lines)),
        "allowed_mentions": {"parse": []},
        "flags": SUPPRESS_EMBEDS,
    }


def _for_slack(announcement: Announcement) -> dict[str, Any]:
    """Slack's markup has no escape, so users' text goes only where it is not read as markup."""
    heading = _slack_text(announcement.heading)
    lines = _body(announcement, _slack_text, SLACK_LENGTH - _length(heading))
    texts = [{"type": "plain_text", "text": "\n".join([heading, *lines]), "emoji": False}]
    if announcement.link:
        texts.append({"type": "mrkdwn", "text": f"<{announcement.link}>", "verbatim": True})
    return {
        # For notifications.
        "text": heading,
        "mrkdwn": False,
        "blocks": [{"type": "section", "text": text} for text in texts],
        "unfurl_links": False,
        "unfurl_media": False,
    }


def _inert(text: str) -> str:
    """One line, in which an unseen space breaks whatever a service would find by itself, such as "example.org"."""
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return _STARTS_A_LINK_OR_MENTION.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", line)


def _discord_text(text: str) -> str:
    return _DISCORD_MARKUP.sub(r"\\\g<0>", _inert(text))


def _slack_text(text: str) -> str:
    return html.escape(_inert(text), quote=False)


def _body(announcement: Announcement, escape: Callable[[str], str], room: int) -> list[str]:
    lines = _fitted(announcement.lines, escape, room)
    with_notes = [*lines, *map(escape, announcement.notes)]
    return with_notes if sum(_length(line) + 1 for line in with_notes) <= room else lines


def _fitted(lines: tuple[str, ...], escape: Callable[[str], str], room: int) -> list[str]:
    """As many whole lines as fit, each after a line break, and then a count of the rest."""
    kept = [escape(line) for line in lines[:MAX_LINES]]
    while True:
        rest = [fill(_("and {count:,} more"), count=len(lines) - len(kept))] if len(kept) < len(lines) else []
        if not kept or sum(_length(line) + 1 for line in kept + rest) <= room:
            return kept + rest
        kept.pop()


def _length(text: str) -> int:
    """In UTF-16 units, the stricter way to count."""
    return len(text.encode("utf-16-le")) // 2
