"""A site whose every message is in other words: `python -m tests.browser.reworded serve`.

It changes the HTML as it leaves, so no sentence escapes, whichever module or template made it.
"""

import codecs
import os
import re
from html import escape, unescape

import django
from django.conf import settings

from config import cli

_OTHER_DIGITS = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")
_TAG = re.compile("(<[^>]*>)")
_FOR_PEOPLE = re.compile(' (aria-label|title|data-confirm)="([^"]*)"')
_NO_MESSAGE = ('<b class="card', '<i id="proof"')
"""The rank that is printed on a card, and a proof's JSON."""


def reword(text):
    """Other letters and digits, with the words in another order."""
    return " ".join(reversed(codecs.encode(text, "rot13").translate(_OTHER_DIGITS).split(" ")))


def reword_html(html):
    def other(text):
        return escape(reword(unescape(text)))

    first, *rest = _TAG.split(html)
    return first + "".join(
        _FOR_PEOPLE.sub(lambda it: f' {it[1]}="{other(it[2])}"', tag)
        + (text if tag.startswith(_NO_MESSAGE) else other(text))
        for tag, text in zip(rest[::2], rest[1::2], strict=True)
    )


def reword_pages(get_response):
    def middleware(request):
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            response.content = reword_html(response.text)
        return response

    return middleware


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    from accounts.sockets.consumer import BaseConsumer

    say = BaseConsumer.say
    BaseConsumer.say = lambda consumer, html: say(consumer, reword_html(html))
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, "tests.browser.reworded.reword_pages"]
    cli.main()


if __name__ == "__main__":
    main()
