"""One hand: for its player, for whoever has a shared link, and for a table's spectator or a club's member."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.db.models.functions import Coalesce
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import site
from accounts.languages.words import fill
from accounts.plumbing.downloads import download
from accounts.plumbing.share_links import share_link
from accounts.visitors import member, visitor
from tables import access
from tables.history.exports import Format, one_hand
from tables.history.paging import Hands
from tables.history.past_hand import PastHand, own_hand, shared_hand, visible_hand, with_players
from tables.history.replayer import replay
from tables.history.tournaments import tournaments_of
from tables.models import HandPlayer, PlayedHand, SharedHand, StoredHand, Table
from tables.odds.addresses import showdown_address


@require_safe
@never_cache
@login_required
def hand(request: HttpRequest, hand_id: int) -> HttpResponse:
    try:
        past = visible_hand(hand_id=hand_id, user=member(request))
    except Http404:
        return render(request, "history/not_yours.html", status=404)
    if past.seat is None:
        return _club_hand(request, past)
    row = past.row
    here = Hands(PlayedHand.objects.visible_to(member(request)).filter(table=row.table_id))
    is_seated = access.is_seated(row.table_id, member(request).pk)
    context = {
        "hand_id": hand_id,
        "table_id": row.table_id,
        "club_id": row.table.club_id,
        "seat_path": reverse("table_by_id", args=[row.table_id]) if is_seated else "",
        "tournament": tournaments_of([row.table_id]).get(row.table_id),
        "odds_link": showdown_address(past.seen, row.game_key, member(request)),
        "earlier": here.before(row.ended_at, hand_id).values_list("hand", flat=True).first(),
        "later": here.after(row.ended_at, hand_id).values_list("hand", flat=True).first(),
    }
    return render_replayer(request, "history/own_hand.html", past, context | _links(request, past))


@require_safe
@never_cache
@login_required
def export(request: HttpRequest, hand_id: int, form: Format) -> HttpResponse:
    return _file(own_hand(hand_id=hand_id, user=member(request)), form, f"hand-{hand_id}")


@require_POST
@login_required
def share(request: HttpRequest, hand_id: int) -> HttpResponse:
    """Make or withdraw the hand's link with names, or its link without."""
    past = own_hand(hand_id=hand_id, user=member(request))
    link: dict[str, Any] = {"player": _viewer(past), "hides_names": request.POST.get("names") != "shown"}
    if "stop" in request.POST:
        SharedHand.objects.filter(**link).delete()
    else:
        SharedHand.objects.get_or_create(**link)
    if request.headers.get("HX-Request"):
        return render(request, "history/links.html", {"hand_id": hand_id, **_links(request, past)})
    return redirect("hand", hand_id)


@require_safe
@never_cache
def shared(request: HttpRequest, token: str) -> HttpResponse:
    try:
        past = shared_hand(token, visitor(request))
    except Http404:
        return render(request, "history/withdrawn.html", status=404)
    assert past.seat is not None
    return render_replayer(
        request, "history/shared_hand.html", past, {"token": token, "sharer": past.names[past.seat]}
    )


@require_safe
@never_cache
def export_shared(request: HttpRequest, token: str, form: Format) -> HttpResponse:
    return _file(shared_hand(token, visitor(request)), form, "shared-hand")


@require_safe
@never_cache
def previous(request: HttpRequest, code: str) -> HttpResponse:
    """The table's last finished hand, if the viewer played it or anybody could watch it; else their own last."""
    user_id = request.user.pk or 0
    fragment = "#review" if request.GET.get("review") else ""
    table = access.find_or_404(code, user_id)
    last = with_players().filter(table=table).order_by("-number").first()
    if last and any(player.user_id == user_id for player in last.players.all()):
        return redirect(reverse("hand", args=[last.pk]) + fragment)
    context = {"table_path": reverse("table", args=[code])}
    if last and last.allowed_spectators and table.allows_spectators and not access.is_renewed(code):
        return render_replayer(request, "history/watched_hand.html", PastHand(last, None), context)
    user = visitor(request)
    if user and (
        own := Hands(PlayedHand.objects.visible_to(user).filter(table=table)).newest_first().first()
    ):
        return redirect(reverse("hand", args=[own.hand_id]) + fragment)
    return render(request, "history/no_previous.html", {"is_hidden_from_spectators": bool(last), **context})


def _club_hand(request: HttpRequest, past: PastHand) -> HttpResponse:
    row = past.row
    table = Table.objects.filter(pk=row.table_id)
    here = StoredHand.objects.filter(table=row.table_id).order_by("number").values_list("pk", flat=True)
    context = {
        "club_id": row.table.club_id,
        "evening_id": table.values_list(
            Coalesce("evening", "in_tournament__tournament__evening"), flat=True
        ).get(),
        "earlier": here.filter(number__lt=row.number).last(),
        "later": here.filter(number__gt=row.number).first(),
    }
    return render_replayer(request, "history/club_hand.html", past, context)


def render_replayer(
    request: HttpRequest, template: str, past: PastHand, context: dict[str, Any]
) -> HttpResponse:
    row = past.row
    shown = {
        "replay": replay(past),
        "terms": f"{past.game_title} · {past.stakes_in_words}",
        # A table's title usually holds its host's name.
        "title": _("A shared hand")
        if past.hides_names
        else fill(_("{table}, hand {number:,}"), table=row.table.shown_title, number=row.number),
        "ended_at": None if past.hides_names else row.ended_at,
        "has_proof": bool(row.shuffle),
        "has_text_export": Format.POKERSTARS.covers(past),
        "hides_names": past.hides_names,
        "has_rabbit": any(past.seen.rabbit),
    }
    return render(request, template, shown | context)


def _file(past: PastHand, form: Format, stem: str) -> HttpResponse:
    if not form.covers(past):
        raise Http404
    return download(site.file_name(f"{stem}.{form.value}"), one_hand(past, form))


def _viewer(past: PastHand) -> HandPlayer:
    assert past.seat is not None
    return past.players[past.seat]


def _links(request: HttpRequest, past: PastHand) -> dict[str, Any]:
    made = {
        link.hides_names: share_link(request, link.get_absolute_url()) for link in _viewer(past).shares.all()
    }
    return {
        "links": [
            ("shown", _("With names"), _("Link with names"), made.get(False)),
            ("hidden", _("With names hidden"), _("Link with names hidden"), made.get(True)),
        ],
        "is_local_only": any(link.is_local_only for link in made.values()),
    }
