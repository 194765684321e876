"""The front page: the pitch for a newcomer, a returning player's own games and people, and the public tables."""

from typing import Any

from django.db.models import Count, F, FilteredRelation, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.friends import friend_lists, online
from accounts.models import Club, Member, User
from accounts.visitors import visitor
from tables import catalogue
from tables.models import Table
from tables.play import opening
from tables.views.own_tables import own_tables
from tables.views.practice_form import PracticeForm

MAX_LISTED = 100


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    context = _own_parts(user) if user else {}
    listed = Table.objects.visible_to(None).filter(status=Table.Status.OPEN, is_private=False)
    public = _with_seats(listed.exclude(pk__in=[each.table.pk for each in context.get("own", ())]))
    context["public"] = public.order_by("-people", "-pk")[:MAX_LISTED]
    if request.headers.get("HX-Target") == "listing":
        return render(request, "lobby/listing.html", context)
    practice = PracticeForm(user=user, auto_id="practice_%s")
    context |= {
        "games": practice.games,
        "mixes": catalogue.READY_MIXES,
        "practice": practice,
        "bot_counts": range(1, opening.MAX_BOTS + 1),
    }
    return render(request, "lobby/lobby.html", context)


def _own_parts(user: User) -> dict[str, Any]:
    visible = Table.objects.visible_to(user)
    own = own_tables(user, visible)
    of_clubs = visible.admitting(user.pk).filter(status=Table.Status.OPEN, kind=Table.Kind.CASH)
    others = _with_seats(of_clubs.exclude(pk__in=[each.table.pk for each in own]))
    members = Count("members", filter=Q(members__state=Member.State.ADMITTED))
    clubs = list(Club.objects.visible_to(user).annotate(member_count=members).order_by("name", "pk"))
    friends = list(friend_lists.friends_of(user).only("name", "avatar").order_by("name_key"))
    present = online.among([friend.pk for friend in friends])
    has_played = user.seats.exists() or user.entries.exists()
    return {
        # A guest who has only built a game, or followed a link, is still to be won over.
        "is_returning": has_played or not user.is_guest or bool(clubs or friends),
        "has_played": has_played,
        "own": own,
        "of_clubs": others.order_by("-pk")[:MAX_LISTED],
        "clubs": clubs,
        "friends": friends,
        "friends_online": [friend for friend in friends if friend.pk in present],
    }


def _with_seats(tables: QuerySet[Table]) -> QuerySet[Any]:
    # In the join itself, so that the database does not read every seat that an old table has had.
    present = FilteredRelation("seats", condition=Q(seats__left_at=None))
    return (
        tables.defer("hand")
        .alias(present=present)
        .annotate(
            club_name=F("club__name"),
            taken=Count("present"),
            people=Count("present__user"),
            bots=Count("present", filter=Q(present__user=None)),
        )
    )
