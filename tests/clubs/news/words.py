"""Words for a club's news."""

from datetime import timedelta

from django.db import transaction

from accounts import clock
from accounts.models import User
from tests.support.vocabulary import known
from tournaments.clubs.news import tasks
from tournaments.clubs.news.webhooks import addresses, managing
from tournaments.clubs.records import announce
from tournaments.clubs.signals import News
from tournaments.models import Answer, Evening, Subscription


def member_of(club, name):
    return club.members.get(user__name=name)


@transaction.atomic
def plan(club, title="Cash night", **ahead):
    starts_at = clock.now() + timedelta(**ahead or {"days": 2})
    announce(
        evening := Evening.objects.create(club=club, kind="cash", title=title, starts_at=starts_at),
        News.PLANNED,
    )
    return evening


def change(evening, news=News.CHANGED, **fields):
    vars(evening).update(fields)
    evening.save()
    announce(evening, news)


def move(evening, **by):
    change(evening, starts_at=evening.starts_at + timedelta(**by))


def cancel(evening):
    change(evening, News.CANCELLED, status="cancelled")


def answer(evening, name, reply):
    Answer.objects.update_or_create(
        evening=evening, member=member_of(evening.club, name), defaults={"reply": reply}
    )


def give_address(name, address=None):
    User.objects.filter(name=name).update(email=(address := address or f"{name.lower()}@example.org"))
    return address


def subscribe(club, name, **wishes):
    """With an address that is confirmed already."""
    return Subscription.objects.create(
        member=member_of(club, name), address=give_address(name), is_confirmed=True, **wishes
    )


def connect(club, url, **choices):
    choices = {"label": "", "posts_evenings": True, "posts_results": True} | choices
    return managing.add(club_id=club.pk, by=known("Ada"), address=addresses.read(url), **choices)


def work(time, **later):
    """One run of the periodic task, that much later."""
    time.jump(timedelta(**later).total_seconds())
    tasks.send()
