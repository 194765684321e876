"""Tags for the parts of other pages that concern a club's members."""

from datetime import datetime
from typing import Any

from django import template
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import Club, Member
from accounts.plumbing.share_links import ShareLink, share_link
from accounts.visitors import visitor

register = template.Library()


@register.simple_tag(takes_context=True)
def own_clubs(context: dict[str, Any]) -> QuerySet[Club]:
    return Club.objects.visible_to(visitor(context["request"])).order_by("name", "pk")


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
