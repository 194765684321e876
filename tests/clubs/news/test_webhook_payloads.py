"""Names stay text on Discord and Slack, and a message fits."""

import html
import re

import pytest

from tournaments.clubs.news.webhooks.announcements import Announcement
from tournaments.clubs.news.webhooks.payloads import payload

LINK = "https://poker.test/evenings/1/"
NAMES = [
    *"@everyone @here <@123> <@&123> <#123> #general <!channel> <!subteam^S1> <t:1:R> :smile: :100:".split(),
    *"**a** _a_ __a__ ~~a~~ ||a|| `a` ```a [a](https://example.org) <https://example.org|a> a\\ &lt;".split(),
    *"https://example.org http://10.0.0.1 example.org discord.gg/abc mailto:a@example.org -#".split(),
    *["# a", "> a", "- a", "1. a", "a\n# b", "a\u202eb"],
]
FOUND_BY_A_SERVICE = re.compile(r"[@#]\w|://|\w\.[a-z]|mailto:a|:\w+:|\d+\.\d+\.\d+|\u202e")


def as_typed(name):
    return name.replace("\n", " ").replace("\u202e", "")


@pytest.mark.parametrize("name", NAMES)
def test_a_name_reads_as_typed_and_is_no_mention_link_or_markup(name):
    announcement = Announcement(name, (name,), LINK)
    sent = payload("discord", announcement)
    heading, line, link = sent.pop("content").split("\n")
    assert (heading, link) == (f"**{line}**", f"<{LINK}>")
    assert sent == {"allowed_mentions": {"parse": []}, "flags": 4}
    assert not re.search(r"[\\*_~`|<>\[\]#]|^-|^\d+\. ", re.sub(r"\\[^\w\s]|\\_", "é", line))
    shown = re.sub(r"\\(.)", r"\1", line)
    assert not FOUND_BY_A_SERVICE.search(shown) and shown.replace("\u200b", "") == as_typed(name)

    sent = payload("slack", announcement)
    text, link = (block["text"] for block in sent.pop("blocks"))
    line = sent.pop("text")
    assert text == {"type": "plain_text", "text": f"{line}\n{line}", "emoji": False}
    assert link == {"type": "mrkdwn", "text": f"<{LINK}>", "verbatim": True}
    assert sent == {"mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
    assert not re.search("[<>]", line) and not FOUND_BY_A_SERVICE.search(line)
    assert html.unescape(line).replace("\u200b", "") == as_typed(name)


def test_ordinary_words_are_left_alone():
    lines = ("Friday 5 March, 19:00 (London time)", "=2nd Zoë O’Neil (won 1,500, 2 knock-outs)", "Ada +300")
    assert payload("discord", Announcement("Club: Friday", lines))["content"] == "\n".join(
        ["**Club: Friday**", *lines]
    )


@pytest.mark.parametrize("letter", ["a", "*", "&", "🂡"])
def test_a_long_result_is_cut_between_lines_and_says_how_many_are_left(letter):
    announcement = Announcement(letter * 150, (letter * 80,) * 1000, LINK)
    discord = payload("discord", announcement)["content"]
    slack = payload("slack", announcement)["blocks"][0]["text"]["text"]
    for text, most in ((discord, 2000), (slack, 3000)):
        _, *lines, rest = text.removesuffix(f"\n<{LINK}>").split("\n")
        assert len(text.encode("utf-16-le")) <= 2 * most
        assert len(set(lines)) == 1 and rest == f"and {1000 - len(lines)} more"
