"""The words and headers of a letter."""

from email.utils import formataddr, parseaddr
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import get_language, override

from accounts import site
from accounts.time_zones import moment_words
from tournaments.clubs.evenings.attendance import Response
from tournaments.clubs.news import links
from tournaments.clubs.news.readers import language_for
from tournaments.models import Letter


def message_of(letter: Letter, response: Response | None) -> EmailMessage:
    """In its reader's language. `response` is their answer to the letter's evening."""
    with override(language_for(letter.subscription.member, letter.subscription.language)):
        return _message_of(letter, response)


def _message_of(letter: Letter, response: Response | None) -> EmailMessage:
    subscription, evening = letter.subscription, letter.evening
    # The same on every try, so that a mailbox can drop the copy that follows a crash.
    key = salted_hmac("letter", f"{subscription.token}:{letter.pk}").hexdigest()
    headers = {
        "Message-ID": f"<{key}@{urlsplit(settings.SITE_URL).hostname}>",
        "Auto-Submitted": "auto-generated",
        "Content-Language": get_language() or settings.LANGUAGE_CODE,
    }
    context: dict[str, object] = {"kind": letter.kind, "site": site.name()}
    if evening is None:
        # It may reach a stranger, so it holds nothing that a user typed.
        name = "confirmation"
        context["link"] = _link("club_confirm_mail", subscription.confirming_token)
    else:
        name, club = "letter", subscription.member.club
        unsubscribe = _link("club_unsubscribe", subscription.token)
        context |= {
            "reader": subscription.member.user,
            "club": club,
            "evening": evening,
            "response": response,
            "when": moment_words(evening.starts_at, club.time_zone),
            "link": links.lasting_link(evening),
            "unsubscribe": unsubscribe,
        }
        # RFC 8058
        headers["List-Unsubscribe"] = f"<{unsubscribe}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    return EmailMessage(
        subject=_one_line(render_to_string(f"clubs/news/{name}_subject.txt", context)),
        body=render_to_string(f"clubs/news/{name}.txt", context).strip() + "\n",
        from_email=_sender(),
        to=[subscription.address],
        headers=headers,
    )


def _link(route: str, token: str) -> str:
    return f"{settings.SITE_URL}{reverse(route, args=[token])}"


def _sender() -> str:
    name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
    if name or not address.isascii():
        return str(settings.DEFAULT_FROM_EMAIL)
    return formataddr((_one_line(site.name()), address))


def _one_line(text: str) -> str:
    """A mail reader would decode "=?utf-8?…" in a name, and so could be shown any text."""
    return " ".join(text.split()).replace("=?", "= ?")
