"""Cards within a sentence, marked so that static/css/table/suits.css can colour them."""

import re
from html import escape

_SUITS = {"♣": "c", "♦": "d", "♥": "h", "♠": "s"}
_CARD = re.compile("(?:10|[2-9JQKA])([♣♦♥♠])")
_SIGNS, _STAND_INS = "".join(_SUITS), "\x01\x02\x03\x04"
_MASK, _UNMASK = str.maketrans(_SIGNS, _STAND_INS), str.maketrans(_STAND_INS, _SIGNS)


def masked(name: str) -> str:
    """A name to put into a sentence for `with_suits`, which then takes no part of it for a card."""
    return name if name.isascii() else name.translate(_MASK)


def with_suits(sentence: str) -> str:
    """As HTML."""
    html = _CARD.sub(lambda card: f'<b class="{_SUITS[card[1]]}">{card[0]}</b>', escape(sentence))
    return html.translate(_UNMASK)
