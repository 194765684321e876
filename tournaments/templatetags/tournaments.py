"""Filters for places, names and times, and the tag that lists tournaments in the lobby."""

from typing import Any

from django import template

from accounts.languages.numbers import ordinal
from accounts.templatetags.clubs import as_time
from accounts.visitors import visitor
from tournaments.display import listing
from tournaments.wording.terms import features, joined_names

register = template.Library()
register.filter(as_time)
register.filter(ordinal)
register.filter(features)
register.filter(joined_names)


@register.inclusion_tag("tournaments/parts/in_lobby.html", takes_context=True)
def tournaments_in_lobby(context: template.Context) -> dict[str, Any]:
    user = visitor(context["request"])
    if soon := listing.starting_soon(user):
        return {"soon": soon}
    quickest_first = sorted(listing.offers(None), key=lambda offer: not offer.bots_fill)
    return {
        "sit_and_go": next((offer for offer in quickest_first if not offer.standing.is_spin), None),
        "spin": next((offer for offer in quickest_first if offer.standing.is_spin), None),
    }
