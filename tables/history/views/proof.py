"""The proof of a finished hand's deal, opening only what its viewer saw."""

import json

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import site
from accounts.plumbing.downloads import download
from accounts.visitors import member, visitor
from engine.notation import proof_file
from tables import access
from tables.history.past_hand import PastHand, own_hand, shared_hand
from tables.models import StoredHand
from tables.play.shuffling import Shuffle


@require_safe
@never_cache
@login_required
def of_hand(request: HttpRequest, hand_id: int) -> HttpResponse:
    return _file(own_hand(hand_id=hand_id, user=member(request)), f"proof-{hand_id}")


def of_number(request: HttpRequest, code: str, number: int) -> HttpResponse:
    """The proof of a hand by its number at its table, which is all that the table's page knows."""
    table = access.find_or_404(code, request.user.pk or 0)
    found = StoredHand.objects.filter(table=table, number=number).only("pk")
    return of_hand(request, get_object_or_404(found).pk)


@require_safe
@never_cache
def of_shared(request: HttpRequest, token: str) -> HttpResponse:
    return _file(shared_hand(token, visitor(request)), "shared-proof")


def _file(past: PastHand, stem: str) -> HttpResponse:
    if not past.row.shuffle:
        raise Http404
    proof = Shuffle.load(past.row.shuffle).proof(past.seen)
    return download(site.file_name(f"{stem}.json"), json.dumps(proof_file.dump(proof), indent=1) + "\n")
