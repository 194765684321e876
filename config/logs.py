"""Log lines with no card in them: an exception's message may quote a hand, or a database's a whole row."""

import logging
import re

from engine.cards import DECK

_CARDS = re.compile(
    r"\b(?:[2-9TJQKA][cdhs])+\b|(?:10|[2-9JQKA])[♣♦♥♠]|Card\(.*?\)|" + "|".join(card.name for card in DECK)
)


class WithoutCards(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _CARDS.sub("??", super().format(record))
