"""Creating, copying and editing a tournament."""

from collections.abc import Callable
from typing import TypeVar

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.languages.words import fill
from accounts.models import Club, User
from accounts.plumbing.ip_addresses import ip_hash_of
from accounts.plumbing.rate_limits import OPENINGS
from accounts.refusal import Refused
from accounts.visitors import as_player, member, visitor
from tournaments.display.overview import Overview
from tournaments.forms.event import EventForm
from tournaments.forms.sit_and_go import SitAndGoForm
from tournaments.forms.terms import TermsForm
from tournaments.models import Evening, Tournament
from tournaments.running import registration, scheduling
from tournaments.views.access import for_its_director
from tournaments.views.downloads import structure_download

AnyForm = TypeVar("AnyForm", bound=TermsForm)

_FORMS: dict[str, type[TermsForm]] = {
    Tournament.Kind.SCHEDULED: EventForm,
    Tournament.Kind.SIT_AND_GO: SitAndGoForm,
}
_form_page = require_http_methods(["GET", "HEAD", "POST"])


@_form_page
def create(request: HttpRequest, kind: str) -> HttpResponse:
    return _fill_in(request, kind)


@_form_page
@for_its_director
def copy(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return _in_its_club(request, tournament, "club_copy_evening") or _fill_in(
        request, tournament.kind, like=tournament
    )


@_form_page
@for_its_director
def edit(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if in_its_club := _in_its_club(request, tournament, "club_edit_evening"):
        return in_its_club
    if not Overview(tournament, member(request)).can_edit:
        messages.error(request, _("This tournament’s conditions can no longer be changed."))
        return redirect("tournament_console", tournament.code)
    return _fill_in(request, tournament.kind, like=tournament, is_edit=True)


def _in_its_club(request: HttpRequest, tournament: Tournament, route: str) -> HttpResponse | None:
    """A manager is sent to the club's own form, which keeps the game in the club."""
    managed = Evening.objects.filter(club__in=Club.objects.managed_by(member(request)))
    evening = managed.filter(tournament=tournament).select_related("club").first()
    return redirect(route, evening.club.code, evening.pk) if evening else None


def _fill_in(
    request: HttpRequest, kind: str, *, like: Tournament | None = None, is_edit: bool = False
) -> HttpResponse:
    if kind not in _FORMS:
        raise Http404
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = _FORMS[kind](*sent, user=visitor(request), like=like, is_edit=is_edit)
    page = "event" if isinstance(form, EventForm) else "sit_and_go"
    answer = use_tool_or_save(request, form, save_changes if is_edit else _save_new)
    return answer or render(request, f"tournaments/making/{page}.html", {"form": form, "like": like})


def use_tool_or_save(
    request: HttpRequest, form: AnyForm, save: Callable[[HttpRequest, AnyForm], HttpResponse]
) -> HttpResponse | None:
    """The answer to what was sent, or None if the form is to be shown."""
    tool = request.POST.get("tool")
    if isinstance(form, EventForm) and tool:
        if tool == "warn":
            return render(request, "tournaments/making/late_warning.html", {"form": form})
        if tool != "export":
            form.editor.use(tool)
            context = {"editor": form.editor, "is_redrawing": tool == "show"}
            return render(request, "tournaments/making/tool_answer.html", context)
        if form.editor.structure:
            return structure_download(
                form["title"].value() or "", form.editor.structure, form.editor.rotation
            )
    if form.is_valid():
        try:
            return save(request, form)
        except scheduling.MadeAlready as repeat:
            return redirect(repeat.tournament)
        except Refused as refusal:
            form.add_error(None, str(refusal))
            if isinstance(refusal, scheduling.StaleEdit):
                form.catch_up()
    return None


def save_changes(request: HttpRequest, form: TermsForm) -> HttpResponse:
    assert form.edited
    typed = form.cleaned_data
    scheduling.edit(
        tournament_id=form.edited.pk,
        by=member(request),
        conditions=form.terms(),
        terms_shown=typed["terms_shown"],
        this_date_only=typed.get("applies_to") == "this",
        counts=typed.get("counts"),
    )
    messages.success(request, _("The changes are saved."))
    _warn(request, form)
    return redirect(form.edited)


def follow_up(request: HttpRequest, form: TermsForm, tournament: Tournament, creator: User) -> None:
    """What is left to do once a form has made its tournament."""
    if form.cleaned_data["is_playing"]:
        _register_creator(request, tournament, creator)
    _warn(request, form)


def _save_new(request: HttpRequest, form: TermsForm) -> HttpResponse:
    typed = form.cleaned_data
    OPENINGS.hit(ip_hash_of(request))
    with as_player(request, name=typed.get("name", "")) as creator:
        tournament = scheduling.schedule(by=creator, conditions=form.terms(), form_id=typed["form_id"])
    follow_up(request, form, tournament, creator)
    # The dialog would cover a message.
    opens_invite = tournament.is_private and not messages.get_messages(request)
    return redirect(tournament.get_absolute_url() + ("#invite" if opens_invite else "#seat"))


def _warn(request: HttpRequest, form: TermsForm) -> None:
    """Show the form's warning, for whoever saved before it came."""
    if isinstance(form, EventForm) and (warning := form.late_warning()):
        messages.warning(request, warning)


def _register_creator(request: HttpRequest, tournament: Tournament, creator: User) -> None:
    try:
        registration.register(tournament_id=tournament.pk, user=creator)
    except Refused as refusal:
        messages.error(
            request, fill(_("The tournament is open, but you are not registered. {refusal}"), refusal=refusal)
        )
