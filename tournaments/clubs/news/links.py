"""Where an evening's news leads."""

from django.conf import settings
from django.urls import reverse

from tournaments.models import Evening


def page_of(evening: Evening) -> str:
    """The path of its result, its game while that is open, or else its club's page."""
    if evening.status == Evening.Status.FINISHED:
        return reverse("club_evening", args=[evening.club.code, evening.pk])
    if evening.status == Evening.Status.CANCELLED:
        return evening.club.get_absolute_url()
    if evening.tournament and (evening.status == Evening.Status.ON or not evening.tournament.is_scheduled):
        return evening.tournament.get_absolute_url()
    return (evening.table or evening.club).get_absolute_url()


def lasting_path(evening: Evening) -> str:
    """For what leaves the site. It holds no code, so it invites nobody, and outlasts a renewed link."""
    return reverse("club_evening_link", args=[evening.pk])


def lasting_link(evening: Evening) -> str:
    """Empty on a site that has no fixed address."""
    return settings.SITE_URL and settings.SITE_URL + lasting_path(evening)
