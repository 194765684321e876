"""The managers' page of an evening's guests, the invitation that its link opens, and a guest's way to the game."""

from django.contrib import messages
from django.db.models import Exists, OuterRef
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.clubs.access import for_managers
from accounts.forms import GuestForm
from accounts.languages.words import fill
from accounts.members_only import MembersOnly
from accounts.models import Member, User
from accounts.plumbing.share_links import share_link
from accounts.refusal import Refused
from accounts.visitors import as_player, visitor
from tournaments.clubs.passes import letting_in
from tournaments.models import Evening, GamePass
from tournaments.models.game_pass import TO_COME


@require_safe
@never_cache
@for_managers
def guests(request: HttpRequest, member: Member, evening_id: int) -> HttpResponse:
    evening = _evening(member, evening_id)
    link = GamePass.objects.working().filter(evening=evening).first()
    holders = evening.pass_holders.select_related("user").annotate(
        has_joined=Exists(member.club.members.admitted().filter(user=OuterRef("user"))),
    )
    context = {
        "member": member,
        "evening": evening,
        "game": evening.tournament or evening.table,
        "is_to_come": evening.status in TO_COME,
        "link": link and share_link(request, link.get_absolute_url()),
        "holders": holders.order_by("pk"),
    }
    page = "holders" if request.headers.get("HX-Target") == "holders" else "guests"
    return render(request, f"clubs/passes/{page}.html", context)


@require_POST
@for_managers
def link(request: HttpRequest, member: Member, evening_id: int) -> HttpResponse:
    """Make the link, or with `withdraw`, withdraw it."""
    evening = _evening(member, evening_id)
    try:
        if "withdraw" in request.POST:
            letting_in.withdraw_link(evening=evening, by=member.user)
            messages.success(request, _("The link is withdrawn. Those who came in by it are still in."))
        else:
            letting_in.make_link(evening=evening, by=member.user)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("club_game_guests", member.club.code, evening_id)


@require_POST
@for_managers
def holder(request: HttpRequest, member: Member, evening_id: int, holder_id: int) -> HttpResponse:
    """Shut a guest out, or with `let_in`, let them back in."""
    is_let_in = "let_in" in request.POST
    step = letting_in.let_back_in if is_let_in else letting_in.shut_out
    try:
        changed = step(evening=_evening(member, evening_id), by=member.user, holder_id=holder_id)
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        name = changed.user.name
        messages.success(
            request,
            fill(_("{name} is let back in."), name=name)
            if is_let_in
            else fill(_("{name} is shut out."), name=name),
        )
    return redirect("club_game_guests", member.club.code, evening_id)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """What the link opens: the club's name, and a way in. A POST takes it."""
    user, found = (
        visitor(request),
        GamePass.objects.filter(token=token).select_related("evening__club").first(),
    )
    if found and _is_let_in(found.evening, user):
        return redirect("guests_evening", found.evening_id)
    if found is None or not GamePass.objects.working().filter(pk=found.pk).exists():
        return render(request, "clubs/passes/withdrawn.html", status=404)
    form = GuestForm(request.POST if request.method == "POST" else None, user=user)
    if form.is_valid():
        try:
            with as_player(request, name=form.cleaned_data.get("name", "")) as guest:
                letting_in.come_in(link=found, user=guest)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect("guests_evening", found.evening_id)
    context = {"name": found.evening.club.name, "form": form, "path": found.get_absolute_url()}
    return render(request, "clubs/passes/invitation.html", context)


@require_safe
@never_cache
def evening_of_guest(request: HttpRequest, evening_id: int) -> HttpResponse:
    """Lead to the game. Until a cash night has its table, this page waits for it."""
    evening = Evening.objects.filter(pk=evening_id).select_related("club").first()
    if evening is None or not _is_let_in(evening, visitor(request)):
        raise MembersOnly
    game = evening.tournament or evening.table
    if request.headers.get("HX-Request"):
        has_news = game or request.GET.get("shown") != _state(evening)
        return HttpResponseClientRefresh() if has_news else HttpResponse(status=204)
    if game:
        return redirect(game)
    context = {"name": evening.club.name, "evening": evening, "state": _state(evening)}
    return render(request, "clubs/passes/waiting.html", context)


def _state(evening: Evening) -> str:
    return f"{evening.status} {evening.starts_at.timestamp():.0f}"


def _is_let_in(evening: Evening, user: User | None) -> bool:
    return user is not None and (
        Member.objects.of(user).filter(club=evening.club_id).exists()
        or evening.pass_holders.in_force().filter(user=user).exists()
    )


def _evening(member: Member, evening_id: int) -> Evening:
    evening = get_object_or_404(Evening, club=member.club_id, pk=evening_id)
    if evening.kind == Evening.Kind.ELSEWHERE:
        raise Http404
    return evening
