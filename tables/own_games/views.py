"""The pages of a host's own games: their list, the builder, one game, and a game that was shared."""

from random import Random
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts import site
from accounts.languages.words import fill
from accounts.plumbing.ip_addresses import ip_hash_of
from accounts.plumbing.rate_limits import GAME_PREVIEWS, GAME_SAVES, OPENINGS
from accounts.plumbing.share_links import share_link
from accounts.previews.picture import Picture
from accounts.previews.views import picture_response
from accounts.refusal import Refused
from accounts.visitors import as_player, member, visitor
from engine.cards import shuffled
from engine.games import Game
from tables import catalogue
from tables.flavours.preview import preview_of
from tables.help.facts import Facts
from tables.help.sample import typical_hand
from tables.models import OwnGame
from tables.models.own_game import MAX_OWN_GAMES
from tables.own_games import keeping
from tables.own_games.form import EditOwnGameForm, OwnGameForm
from tables.play.opening import MAX_BOTS, USUAL_BOTS, open_practice

USUAL_START = "holdem"


@require_safe
def listing(request: HttpRequest) -> HttpResponse:
    games = list(OwnGame.objects.visible_to(visitor(request)))
    return render(request, "own_games/list.html", {"games": games, "is_full": len(games) >= MAX_OWN_GAMES})


def new(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    if not user and not site.current().allows_guests:
        return redirect_to_login(request.get_full_path())
    starts = _starting_points(request)
    start = key if (key := request.GET.get("from", "")) in starts else USUAL_START
    form = OwnGameForm(request.POST if request.method == "POST" else None, start=starts[start])
    if saved := _saved(request, form):
        return _onward(request, saved)
    if not form.is_bound and OwnGame.objects.visible_to(user).count() >= MAX_OWN_GAMES:
        messages.error(request, keeping.why_full())
    return _builder(request, form, starts=starts, start=start)


@login_required
def edit(request: HttpRequest, game_id: int) -> HttpResponse:
    if request.method != "POST":
        form = EditOwnGameForm(instance=(row := _own(request, game_id)))
        return _builder(request, form, name=row.name)
    with transaction.atomic():
        # The form merges with the stored game, which must not change until it is saved.
        keeping.lock(member(request))
        form = EditOwnGameForm(request.POST, instance=(row := _own(request, game_id)))
        name, saved = row.name, _saved(request, form)
    return _onward(request, saved) if saved else _builder(request, form, name=name)


@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    GAME_PREVIEWS.hit(ip_hash_of(request))
    return render(request, "flavours/preview.html", preview_of(OwnGameForm(request.POST)))


@require_safe
@login_required
def game(request: HttpRequest, game_id: int) -> HttpResponse:
    row = _own(request, game_id)
    context = _rules(row) | {
        "bot_counts": range(1, min(MAX_BOTS, row.game.seats - 1) + 1),
        "share": share_link(request, reverse("shared_game", args=[row.token])) if row.token else None,
    }
    return render(request, "own_games/game.html", context)


@require_POST
@login_required
def share(request: HttpRequest, game_id: int) -> HttpResponse:
    row = _own(request, game_id)
    if request.POST.get("stop"):
        keeping.stop_sharing(row)
        messages.info(
            request, _("The link no longer works. Copies that were kept from it stay with their owners.")
        )
    else:
        keeping.share(row)
    return redirect(row)


@require_POST
@login_required
def delete(request: HttpRequest, game_id: int) -> HttpResponse:
    keeping.delete(row := _own(request, game_id))
    messages.info(request, fill(_("{game} is deleted."), game=row.name))
    return redirect("own_games")


def shared(request: HttpRequest, token: str) -> HttpResponse:
    row = OwnGame.objects.select_related("owner").filter(token=token).first()
    if row is None:
        return render(request, "own_games/withdrawn.html", status=404)
    if request.method == "POST":
        try:
            GAME_SAVES.hit(ip_hash_of(request))
            with as_player(request) as user:
                copy = keeping.keep_copy(row, owner=user)
        except Refused as refusal:
            messages.error(request, str(refusal))
        else:
            messages.success(request, fill(_("{game} is among your games."), game=copy.name))
            return redirect(copy)
    return render(request, "own_games/shared.html", _rules(row))


@require_safe
def picture(request: HttpRequest, token: str) -> HttpResponse:
    """What a messenger shows under a shared game's link: as many cards as a player gets."""
    row = get_object_or_404(OwnGame.objects.select_related("owner"), token=token)
    cards = shuffled(Random(row.pk))[: len(row.game.faces)]
    return picture_response(
        request,
        Picture(
            title=row.name,
            subtitle=fill(_("A home game, shared by {name}"), name=row.owner.name),
            cards=cards,
        ),
    )


def _own(request: HttpRequest, game_id: int) -> OwnGame:
    return get_object_or_404(OwnGame.objects.visible_to(member(request)), pk=game_id)


def _starting_points(request: HttpRequest) -> dict[str, Game]:
    games = catalogue.on_offer() | catalogue.own_games(visitor(request))
    return {key: each for key, each in games.items() if not each.has_powers}


def _saved(request: HttpRequest, form: OwnGameForm) -> OwnGame | None:
    """The form's game, once it is saved; otherwise the form has the reason."""
    if not form.is_valid():
        return None
    try:
        GAME_SAVES.hit(ip_hash_of(request))
        with as_player(request) as user:
            return keeping.save(form.instance, owner=user)
    except Refused as refusal:
        form.add_error("name" if isinstance(refusal, keeping.NameTaken) else None, str(refusal))
        return None


def _onward(request: HttpRequest, row: OwnGame) -> HttpResponse:
    """Go to a game that has just been saved: to its page, or to a practice table if its owner asked to try it."""
    if request.POST.get("then") == "try":
        try:
            OPENINGS.hit(ip_hash_of(request))
            return redirect(open_practice(user=row.owner, bots=USUAL_BOTS, game_key=row.key, game=row.game))
        except Refused as refusal:
            messages.error(request, fill(_("The game is saved. {refusal}"), refusal=refusal))
    return redirect(row)


def _builder(request: HttpRequest, form: OwnGameForm, **context: Any) -> HttpResponse:
    return render(request, "own_games/builder.html", context | preview_of(form) | {"form": form})


def _rules(row: OwnGame) -> dict[str, Any]:
    rules = row.game
    return {"row": row, "game": rules, "facts": Facts(rules), "sample": typical_hand(rules, Random(row.pk))}
