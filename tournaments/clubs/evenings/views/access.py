"""Finding a club's evening for a view, and leading back to it."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from accounts.models import Member
from tournaments.models import Evening


def game_of(member: Member, evening_id: int) -> Evening:
    """An evening that is played on the site."""
    games = member.club.evenings.exclude(tournament=None, cash_night=None)
    return get_object_or_404(games.select_related("tournament", "table", "cash_night"), pk=evening_id)


def back_to(member: Member, evening: Evening) -> HttpResponse:
    return redirect(f"{member.club.get_absolute_url()}#evening-{evening.pk}")
