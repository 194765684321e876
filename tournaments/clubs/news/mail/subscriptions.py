"""Asking for a club's mail, confirming the address, and unsubscribing."""

from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.db import transaction
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts import clock
from accounts.clubs.locking import changing
from accounts.models import Member
from accounts.plumbing import broadcast, rate_limits
from accounts.plumbing.after_commit import after_commit
from accounts.refusal import Refused
from tables.models.history import new_token
from tournaments.models import Headline, Letter, Subscription

CONFIRMATION_EXPIRES = timedelta(hours=1)
"""If it could not be sent by then. Its link lasts until the account's address changes."""


def site_sends_mail() -> bool:
    """Without `EMAIL_URL` mail is only printed, and without `FIFTHSTREET_URL` its links would lead nowhere."""
    return bool(settings.SITE_URL) and not settings.EMAIL_BACKEND.endswith(".console.EmailBackend")


def choose(*, member: Member, wants_plans: bool, reminder: int | None) -> Subscription | None:
    """Save what a member wants. Wanting nothing unsubscribes them."""
    if not wants_plans and reminder is None:
        Subscription.objects.filter(member=member).delete()
        return None
    _require_an_address(member)
    with changing(member.club_id):
        if not Member.objects.admitted().filter(pk=member.pk).exists():
            raise Refused(_("You are no longer in this club."))
        subscription = Subscription.objects.filter(member=member).first() or Subscription(member=member)
        if wants_plans and not subscription.wants_plans:
            subscription.plans_since = clock.now()
        subscription.member, subscription.wants_plans, subscription.reminder = member, wants_plans, reminder
        subscription.language = get_language() or ""
        subscription.save(
            update_fields=["wants_plans", "reminder", "plans_since", "language"] if subscription.pk else None
        )
        if not subscription.is_for_present_address:
            follow_address(subscription)
    _look_for_reminders(member.club_id)
    return subscription


@transaction.atomic
def follow_address(subscription: Subscription) -> None:
    """Take up the account's address. Anybody can type any address there, so its owner must agree, once."""
    user = subscription.member.user
    subscription.address, subscription.confirming_token = user.email, new_token()
    subscription.failed_at = None
    subscription.is_confirmed = Subscription.objects.filter(
        member__user=user, address=user.email, is_confirmed=True
    ).exists()
    subscription.save(update_fields=["address", "confirming_token", "is_confirmed", "failed_at"])
    if not subscription.is_confirmed:
        _queue_confirmation(subscription)


def ask_again(*, member: Member) -> None:
    _require_an_address(member)
    subscription = Subscription.objects.filter(member=member).select_related("member__user").first()
    if subscription is None or subscription.is_ready:
        raise Refused(_("There is nothing to confirm."))
    if subscription.is_for_present_address:
        _queue_confirmation(subscription)
    else:
        follow_address(subscription)


def awaiting(confirming_token: str) -> Subscription | None:
    """The subscription that a confirmation's link is for, unless the account's address has changed since."""
    found = Subscription.objects.filter(confirming_token=confirming_token).select_related("member__user")
    subscription = found.first()
    return subscription if subscription and subscription.is_for_present_address else None


def confirm(subscription: Subscription) -> None:
    """For each of that user's clubs which waits on the same address."""
    user_id = subscription.member.user_id
    waiting = Subscription.objects.filter(
        member__user=user_id, address=subscription.address, is_confirmed=False
    )
    club_ids = list(waiting.values_list("member__club", flat=True))
    waiting.update(is_confirmed=True, plans_since=clock.now())
    for club_id in club_ids:
        _look_for_reminders(club_id)
    after_commit(broadcast.changed, broadcast.user_group(user_id))


def unsubscribe(*, token: str) -> None:
    Subscription.objects.filter(token=token).delete()


def _require_an_address(member: Member) -> None:
    if not site_sends_mail():
        raise Refused(_("This site sends no mail."))
    if not member.user.email:
        raise Refused(_("Your account has no email address. Add one on your account page."))


def _queue_confirmation(subscription: Subscription) -> None:
    if subscription.letters.filter(kind=Letter.Kind.CONFIRMATION, due_at__isnull=False).exists():
        return
    rate_limits.CONFIRMATIONS.hit(str(subscription.member.user_id))
    rate_limits.CONFIRMATIONS_OF_ONE.hit(sha256(subscription.address.casefold().encode()).hexdigest())
    now = clock.now()
    subscription.letters.create(
        kind=Letter.Kind.CONFIRMATION, due_at=now, expires_at=now + CONFIRMATION_EXPIRES
    )


def _look_for_reminders(club_id: int) -> None:
    """One may have come due just before it was asked for."""
    now = clock.now()
    ahead = Headline.objects.filter(kind__in=[Headline.Kind.PLANNED, Headline.Kind.MOVED], starts_at__gt=now)
    # One at a time, so that no game waits for a row while this waits for another.
    for pk in ahead.filter(evening__club=club_id).values_list("pk", flat=True):
        ahead.filter(pk=pk).update(mail_due_at=now)
