"""What a manager does with a club's webhooks: adding, changing, testing and removing one."""

from datetime import timedelta

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts import clock
from accounts.clubs.locking import managing
from accounts.languages.words import fill
from accounts.models import Club, User
from accounts.plumbing import rate_limits
from accounts.refusal import Refused
from tournaments.clubs.news.webhooks import outbox
from tournaments.clubs.news.webhooks.addresses import Address
from tournaments.models import Webhook, WebhookPost

MAX_WEBHOOKS = 5
TEST_EXPIRES = timedelta(minutes=10)


def add(
    *,
    club_id: int,
    by: User,
    address: Address,
    label: str,
    posts_evenings: bool,
    posts_results: bool,
    language: str = "",
) -> Webhook:
    """Adding the same address again only saves the choices. Without a `language` it takes the manager's."""
    with managing(club_id, by) as club:
        if club.webhooks.exclude(**address._asdict()).count() >= MAX_WEBHOOKS:
            raise Refused(fill(_("A club can have {most} webhooks. Remove one first."), most=MAX_WEBHOOKS))
        choices = {
            "label": label,
            "posts_evenings": posts_evenings,
            "posts_results": posts_results,
            "language": language or get_language(),
        }
        webhook = club.webhooks.update_or_create(**address._asdict(), defaults=choices)[0]
        outbox.drop_unwanted(webhook)
    return webhook


def choose(
    *, club_id: int, by: User, webhook_id: int, posts_evenings: bool, posts_results: bool, language: str = ""
) -> None:
    with managing(club_id, by) as club:
        webhook = _find(club, webhook_id)
        webhook.posts_evenings, webhook.posts_results = posts_evenings, posts_results
        webhook.language = language or webhook.language
        webhook.save(update_fields=["posts_evenings", "posts_results", "language"])
        outbox.drop_unwanted(webhook)


def send_test(*, club_id: int, by: User, webhook_id: int) -> None:
    """It also switches on a webhook that the service had refused."""
    with managing(club_id, by) as club:
        webhook = _find(club, webhook_id)
        if not webhook.posts.filter(kind=WebhookPost.Kind.TEST).exists():
            rate_limits.WEBHOOK_TESTS.hit(str(by.pk))
            webhook.posts.create(
                kind=WebhookPost.Kind.TEST, expires_at=max(clock.now(), webhook.free_at) + TEST_EXPIRES
            )
        webhook.is_on = True
        webhook.save(update_fields=["is_on"])


def remove(*, club_id: int, by: User, webhook_id: int) -> None:
    with managing(club_id, by) as club:
        # Its row before its posts, as the worker locks them.
        if webhook := club.webhooks.select_for_update().filter(pk=webhook_id).first():
            webhook.delete()


def _find(club: Club, webhook_id: int) -> Webhook:
    if webhook := club.webhooks.filter(pk=webhook_id).first():
        return webhook
    raise Refused(_("That webhook has been removed."))
