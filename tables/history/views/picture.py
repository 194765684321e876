"""The picture that a messenger shows under the link of a shared hand."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.languages.words import fill
from accounts.previews.picture import Picture
from accounts.previews.views import picture_response
from tables.history.past_hand import shared_hand


@require_safe
def of_shared(request: HttpRequest, token: str) -> HttpResponse:
    """The sharer's own cards, and not how it ended. It is the same for everybody, so a club's hand has none."""
    past = shared_hand(token)
    assert past.seat is not None
    title = _("A shared hand") if past.hides_names else fill(_("{name}’s hand"), name=past.names[past.seat])
    subtitle = f"{past.game_title} · {past.stakes_in_words}"
    return picture_response(request, Picture(title=title, subtitle=subtitle, cards=past.seen.cards))
