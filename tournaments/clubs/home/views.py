"""A club's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.clubs.views.invitation import or_invitation
from accounts.models import Member


@or_invitation
def club(request: HttpRequest, member: Member) -> HttpResponse:
    return render(request, "clubs/home/page.html", {"member": member})
