"""What the games in a person's totals are called."""

from collections.abc import Iterable

from django.db.models import OuterRef, Subquery
from django.db.models.fields.json import KeyTextTransform
from django.utils.translation import gettext as _

from accounts.models import User
from tables.catalogue import STANDARD, flavour_names
from tables.models import GameTotal, PlayedHand
from tables.wording.games import game_name


def game_names(user: User, totals: Iterable[GameTotal]) -> dict[str, str]:
    """Each game's name by its key. A host's own is named as the person last played it: what came after is private."""
    names = {total.game_key: total.game_name for total in totals}
    flavours = flavour_names(names)
    if own_games := names.keys() - STANDARD.keys() - flavours.keys():
        hands = PlayedHand.objects.visible_to(user).filter(game_key=OuterRef("game_key"))
        name = KeyTextTransform("name", "hand__record__game")
        latest = hands.order_by("-ended_at", "-hand").values(name=name)[:1]
        played = GameTotal.objects.filter(user=user, game_key__in=own_games)
        # A former member no longer sees the hands that would name a club's game.
        names |= {key: it or _("A home game") for key, it in played.values_list("game_key", Subquery(latest))}
    return {key: game_name(name) for key, name in (names | flavours).items()}
