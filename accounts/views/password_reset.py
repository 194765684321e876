"""The page that mails a reset link. Neither its answer nor its delay may tell whether the address is known.

So the mail server is asked the same questions for any address, and accounts are looked up only after the answer.
"""

import logging
from collections.abc import Callable
from functools import partial
from smtplib import SMTPResponseException
from typing import Any

from django import db
from django.conf import settings
from django.contrib.auth import forms as auth_forms
from django.contrib.auth import views as auth_views
from django.core import mail
from django.core.mail.backends import smtp
from django.core.mail.message import sanitize_address
from django.http import HttpResponse, HttpResponseRedirect
from django.utils.translation import get_language, gettext_lazy, override

from accounts.languages.choice import is_offered

logger = logging.getLogger(__name__)

NOT_SENT = gettext_lazy(
    "No link was sent: the site’s mail server is down, or takes no mail for that address. "
    "Try again later, or ask the site’s staff."
)


class ResetForm(auth_forms.PasswordResetForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # The mail is written after the request, whose language is no longer active by then.
        self.language = get_language()

    def send_mail(
        self,
        subject_template_name: str,
        email_template_name: str,
        context: dict[str, Any],
        *args: Any,
        **kwargs: Any,
    ) -> None:
        chosen = context["user"].language
        with override(chosen if is_offered(chosen) else self.language):
            super().send_mail(subject_template_name, email_template_name, context, *args, **kwargs)


class PasswordResetView(auth_views.PasswordResetView):
    form_class = ResetForm
    template_name = "accounts/reset.html"
    email_template_name = "accounts/reset_email.txt"
    subject_template_name = "accounts/reset_subject.txt"

    def form_valid(self, form: Any) -> HttpResponse:
        try:
            _try_mail_server(form.cleaned_data["email"])
        except (OSError, ValueError) as error:
            logger.warning("No reset link can be sent through EMAIL_URL: %r", error)
            form.add_error(None, NOT_SENT)
            return self.form_invalid(form)
        send = partial(
            form.save,
            request=self.request,
            use_https=self.request.is_secure(),
            email_template_name=self.email_template_name,
            subject_template_name=self.subject_template_name,
            extra_email_context={"site_url": settings.SITE_URL},
        )
        return _RedirectThen(self.get_success_url(), send)


class _RedirectThen(HttpResponseRedirect):
    """A redirect that does some work after it is sent. Django closes a response once the browser has all of it."""

    def __init__(self, url: str, afterwards: Callable[[], None]) -> None:
        super().__init__(url)
        self.afterwards = afterwards

    def close(self) -> None:
        try:
            if not self.closed:
                self.afterwards()
        finally:
            super().close()


def _try_mail_server(recipient: str) -> None:
    """Try every step of sending but the message itself: connecting, TLS, the login, sender and recipient."""
    backend = mail.get_connection()
    if not db.connection.in_atomic_block:
        # A server that hangs must not keep a connection from the database's pool.
        db.connection.close()
    with backend:
        if isinstance(backend, smtp.EmailBackend) and (server := backend.connection):
            server.ehlo_or_helo_if_needed()
            for command, address in ((server.mail, settings.DEFAULT_FROM_EMAIL), (server.rcpt, recipient)):
                code, reply = command(sanitize_address(address, settings.DEFAULT_CHARSET))
                if code not in (250, 251):
                    raise SMTPResponseException(code, reply)
