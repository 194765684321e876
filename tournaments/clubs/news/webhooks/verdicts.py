"""What a service's reply means for a post: delivered, worth another try, or not."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from tournaments.clubs.news.retries import back_off
from tournaments.clubs.news.webhooks.transport import Reply
from tournaments.models import Webhook

Outcome = Webhook.Outcome

MIN_WAIT = timedelta(seconds=1)
"""Slack takes one message a second."""
MAX_ASKED_WAIT = timedelta(days=1)

_WORTH_ANOTHER_TRY = {
    Outcome.RATE_LIMITED,
    Outcome.SERVER_ERROR,
    Outcome.TIMED_OUT,
    Outcome.UNREACHABLE,
    Outcome.BAD_CERTIFICATE,
}


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    status: int | None = None
    wait: timedelta = MIN_WAIT
    """Before anything more is sent to that webhook."""

    @property
    def tries_again(self) -> bool:
        return self.outcome in _WORTH_ANOTHER_TRY


def verdict_on(reply: Reply | Outcome, *, tries: int) -> Verdict:
    if not isinstance(reply, Reply):
        return Verdict(reply, wait=back_off(tries) if reply in _WORTH_ANOTHER_TRY else MIN_WAIT)
    outcome, asked = _outcome_of(reply.status), _wait_asked(reply)
    if outcome == Outcome.SERVER_ERROR:
        return Verdict(outcome, reply.status, max(back_off(tries), asked or MIN_WAIT))
    usual = back_off(tries) if outcome == Outcome.RATE_LIMITED else MIN_WAIT
    return Verdict(outcome, reply.status, asked or usual)


def _outcome_of(status: int) -> Outcome:
    if status == 429:
        return Outcome.RATE_LIMITED
    # Discord bars an IP address that keeps asking after one of these.
    if status in (401, 403, 404, 410):
        return Outcome.GONE
    if status >= 500 or status == 408:
        return Outcome.SERVER_ERROR
    return {2: Outcome.DELIVERED, 3: Outcome.REDIRECTED}.get(status // 100, Outcome.REJECTED)


def _wait_asked(reply: Reply) -> timedelta | None:
    """Both services send Retry-After. Discord also says it in the body, and warns when its allowance is used up."""
    said: list[object] = [reply.headers.get("retry-after")]
    if reply.headers.get("x-ratelimit-remaining") == "0":
        said.append(reply.headers.get("x-ratelimit-reset-after"))
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        said.append(json.loads(reply.body)["retry_after"])
    waits = []
    for seconds in said:
        with suppress(ValueError, OverflowError):
            waits.append(timedelta(seconds=float(str(seconds))))
    return min(max(MIN_WAIT, *waits), MAX_ASKED_WAIT) if waits else None
