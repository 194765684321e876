"""Tags by which the page of a club's game leads back to the club."""

from django import template

from accounts.models import Member
from accounts.visitors import visitor

register = template.Library()


@register.simple_tag(takes_context=True)
def membership(context: template.Context, club_id: int | None) -> Member | None:
    """The reader's, with its club. One who came by a pass has none, and so is not shown the club's link."""
    if not club_id:
        return None
    own = Member.objects.of(visitor(context["request"]))
    return own.filter(club=club_id).select_related("club").first()
