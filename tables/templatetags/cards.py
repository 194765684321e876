"""The `cards` tag, and the `drawn` and `game_name` filters, built into every template."""

from django import template
from django.utils.safestring import SafeString

from engine.cards import parse_cards, parse_ranks
from tables.display.faces import drawn, faces
from tables.wording.games import game_name

register = template.Library()
register.filter(drawn)
register.filter(game_name)


@register.simple_tag
def cards(text: str, wild: str = "", marked: str = "") -> SafeString:
    """`{% cards "As Qd ??" wild="Q" %}`, where `??` is a card's back."""
    dealt = [card if card.rank else None for card in parse_cards(text)]
    return SafeString(
        f'<span class="cards">{drawn(faces(dealt, parse_ranks(wild), parse_cards(marked)))}</span>'
    )
