"""Sending the letters that are due, over one connection, and trying again later those that could not go."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from smtplib import SMTPDataError, SMTPRecipientsRefused
from time import monotonic

from django.core import mail
from django.core.mail.backends.base import BaseEmailBackend
from django.db.models import F

from accounts import clock
from tournaments.clubs.evenings.attendance import Response, responses_to
from tournaments.clubs.news.mail.composing import message_of
from tournaments.clubs.news.mail.subscriptions import site_sends_mail
from tournaments.clubs.news.readers import may_be_told
from tournaments.clubs.news.retries import back_off
from tournaments.models import Answer, Letter, Subscription

logger = logging.getLogger(__name__)

MAX_LETTERS = 100
"""On one connection. Many servers take no more."""
MAX_SECONDS = 10
"""Then the webhooks have their turn."""
LEASE = timedelta(minutes=5)
"""A letter whose worker died is tried again after this long."""


def send_due() -> None:
    until, server = monotonic() + MAX_SECONDS, mail.get_connection()
    try:
        for letter, response in _claimed_letters():
            try:
                server.open()
                _send(letter, response, server)
            except OSError as error:
                # Its words may quote an address.
                cause = f"{type(error).__name__} {getattr(error, 'smtp_code', '')}".strip()
                logger.warning("Clubs' mail cannot be sent through EMAIL_URL: %s", cause)
                _fail(letter, may_retry=True)
                # The other letters would meet the same server.
                waiting = Letter.objects.filter(due_at__lte=clock.now())
                waiting.update(due_at=clock.now() + back_off(1))
                return
            if monotonic() > until:
                return
    finally:
        with suppress(OSError):
            server.close()


def _claimed_letters() -> Iterator[tuple[Letter, Response | None]]:
    """Each letter that still holds, once this worker alone has it. What expires first goes first."""
    due = Letter.objects.filter(due_at__lte=clock.now())
    responses: dict[int, dict[int, Response]] = {}
    for pk in list(due.order_by("expires_at", "pk").values_list("pk", flat=True)[:MAX_LETTERS]):
        if not due.filter(pk=pk).update(due_at=clock.now() + LEASE, tries=F("tries") + 1):
            continue
        related = ("subscription__member__user", "subscription__member__club", "evening__headline")
        if (letter := Letter.objects.select_related(*related).filter(pk=pk).first()) is None:
            continue
        if letter.evening and letter.evening.pk not in responses:
            responses |= responses_to([letter.evening])
        response = responses.get(letter.evening_id or 0, {}).get(letter.subscription.member.user_id)
        if _holds(letter, response):
            yield letter, response
        else:
            Letter.objects.filter(pk=pk).update(due_at=None)


def _holds(letter: Letter, response: Response | None) -> bool:
    subscription = letter.subscription
    if letter.expires_at <= clock.now() or not site_sends_mail() or not may_be_told(subscription.member):
        return False
    if letter.evening is None:
        return subscription.is_for_present_address and not subscription.is_confirmed
    if letter.kind == Letter.Kind.REMINDER:
        said_no = response is not None and response.reply == Answer.Reply.NO
        if said_no or subscription.reminder is None:
            return False
    return subscription.is_ready and letter.edition == letter.evening.headline.edition


def _send(letter: Letter, response: Response | None, server: BaseEmailBackend) -> None:
    """Raises `OSError` if the fault is the server's, and not this letter's."""
    try:
        server.send_messages([message_of(letter, response)])
    except SMTPRecipientsRefused as refusal:
        _refused(letter, min(code for code, _ in refusal.recipients.values()))
    except SMTPDataError as refusal:
        _refused(letter, refusal.smtp_code)
    except ValueError:
        # An address that SMTP cannot carry.
        _fail(letter, may_retry=False)
    else:
        Letter.objects.filter(pk=letter.pk).update(due_at=None, sent_at=clock.now())
        if letter.subscription.failed_at:
            Subscription.objects.filter(pk=letter.subscription_id).update(failed_at=None)


def _refused(letter: Letter, code: int) -> None:
    logger.warning("The mail server answered %d to a club's letter.", code)
    _fail(letter, may_retry=code < 500)


def _fail(letter: Letter, *, may_retry: bool) -> None:
    now = clock.now()
    Letter.objects.filter(pk=letter.pk).update(due_at=now + back_off(letter.tries) if may_retry else None)
    Subscription.objects.filter(pk=letter.subscription_id).update(failed_at=now)
