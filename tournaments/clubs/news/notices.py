"""A member's notices of their clubs' evenings: gathering them, and dismissing one."""

from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext

from accounts import clock
from accounts.models import Member, User
from accounts.plumbing import broadcast
from accounts.plumbing.after_commit import after_commit
from accounts.plumbing.compiled import compiled
from tables.models import Seat
from tables.notices import Notice, Words, unless_empty
from tournaments.clubs.news import links
from tournaments.models import Answer, Dismissal, Entry, Headline, Tournament

Kind = Headline.Kind

MAX_SHOWN = 2
"""Each takes room from the felt. Games that are open come first, and then the soonest."""

_COLUMNS = (
    "kind",
    "edition",
    *(f"evening__{name}" for name in ("title", "status", "starts_at", "club__name", "club__code")),
    *(f"evening__tournament__{name}" for name in ("code", "kind", "creator")),
    "evening__table__code",
    "evening__cash_night__planned_by",
)


def _of_their_clubs(user: User | int, now: datetime) -> QuerySet[Headline]:
    clubs = Member.objects.of(user).values("club")
    return Headline.objects.filter(shows_until__gt=now, evening__club__in=clubs)


@compiled
def _unanswered(user: User, now: datetime) -> QuerySet[Any]:
    # A cancellation withdraws every entry, and those entrants have a notice of their own.
    entries = Entry.objects.filter(user=user, tournament=OuterRef("evening__tournament")).filter(
        ~Q(state=Entry.State.WITHDRAWN) | Q(tournament__status=Tournament.Status.CANCELLED)
    )
    seats = Seat.objects.filter(user=user, table=OuterRef("evening__table"))
    dismissals = Dismissal.objects.filter(
        headline=OuterRef("pk"), edition=OuterRef("edition"), member__user=user
    )
    answers = Answer.objects.filter(evening=OuterRef("evening"), member__user=user)
    return (
        _of_their_clubs(user, now)
        .filter(~Exists(entries), ~Exists(seats), ~Exists(dismissals))
        .annotate(reply=Subquery(answers.values("reply")))
        .select_related("evening__club", "evening__tournament", "evening__table", "evening__cash_night")
        .only(*_COLUMNS)
    )


@unless_empty(_of_their_clubs)
def evening_notices(user: User, **kwargs: Any) -> list[Notice]:
    wanted = [each for each in _unanswered(user, clock.now()) if _is_wanted(each, user, each.reply)]
    wanted.sort(key=lambda each: (each.kind != Kind.OPEN, each.evening.starts_at))
    return [_notice(headline) for headline in wanted[:MAX_SHOWN]]


def dismiss(*, user: User, headline_id: int, edition: int) -> None:
    """A page that showed earlier news cannot dismiss what has happened since."""
    member = Member.objects.of(user).filter(
        club__evenings__headline__pk=headline_id, club__evenings__headline__edition=edition
    )
    if found := member.first():
        Dismissal.objects.get_or_create(headline_id=headline_id, member=found, edition=edition)
        after_commit(broadcast.changed, broadcast.user_group(user.pk))


def _is_wanted(headline: Headline, user: User, reply: str | None) -> bool:
    if headline.kind == Kind.PLANNED:
        evening = headline.evening
        night = getattr(evening, "cash_night", None)
        planner = evening.tournament.creator_id if evening.tournament else night and night.planned_by_id
        return reply is None and planner != user.pk
    return headline.kind != Kind.CANCELLED or reply != Answer.Reply.NO


def _notice(headline: Headline) -> Notice:
    text = render_to_string("clubs/news/notice.html", {"kind": headline.kind, "evening": headline.evening})
    buttons = {Kind.OPEN.value: gettext("Play"), Kind.PLANNED.value: gettext("Answer")}
    return Notice(
        kind=f"club {headline.kind}",
        words=Words(text, buttons.get(headline.kind, gettext("Details"))),
        path=links.page_of(headline.evening),
        told_at=headline.evening.club.get_absolute_url(),
        dismiss_path=reverse("club_dismiss_notice", args=[headline.pk, headline.edition]),
    )
