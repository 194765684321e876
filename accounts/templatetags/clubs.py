"""Tags for the parts of other pages that concern a club's members."""

from collections.abc import Iterable
from datetime import date, datetime

from django import template
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import pgettext

from accounts.languages.words import listed
from accounts.models import Club, Member
from accounts.plumbing.share_links import ShareLink, share_link
from accounts.time_zones import moment_words, zone_words

register = template.Library()


@register.simple_tag(takes_context=True)
def club_link(context: dict[str, HttpRequest], club: Club) -> ShareLink:
    return share_link(context["request"], club.get_absolute_url())


@register.simple_tag
def applicants_for(member: Member) -> int:
    """How many wait for this member's answer."""
    return member.club.members.filter(state=Member.State.APPLIED).count() if member.is_manager else 0


@register.filter
def in_zone_of(moment: datetime, club: Club) -> datetime:
    """On the club's wall clock. It has no zone, or Django would turn it back into the site's."""
    return moment.astimezone(club.zone).replace(tzinfo=None)


@register.filter
def start_in_zone_of(moment: datetime, club: Club) -> str:
    return moment_words(moment, club.time_zone)


@register.filter
def zone_of(club: Club) -> str:
    return zone_words(club.time_zone)


@register.filter
def long_day(day: date) -> str:
    return date_format(day, pgettext("date format", "j F Y"))


@register.filter
def long_weekday(day: date) -> str:
    return date_format(day, pgettext("date format", "l j F Y"))


@register.filter
def as_time(moment: datetime) -> str:
    """The `<time>` that a browser puts into its own zone, as a value for a message."""
    return render_to_string("parts/time.html", {"at": moment})


@register.filter
def names_listed(names: Iterable[str]) -> str:
    """Each name is isolated, so that one in a right-to-left script leaves the sentence in order."""
    return mark_safe(listed(format_html("<bdi>{}</bdi>", name) for name in names))
