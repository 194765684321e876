"""Written hands for the notation's tests."""

import json
import re

from engine.cards import DECK
from engine.notation.phh_reader.files import hands_in
from engine.notation.phh_reader.hand import read_hand
from engine.notation.phh_reader.play import play

HEADS_UP = {
    "variant": "NT",
    "antes": [0, 0],
    "blinds_or_straddles": [25, 50],
    "min_bet": 50,
    "starting_stacks": [500, 500],
    "actions": ["d dh p1 AsAh", "d dh p2 KsKh", "p2 f"],
}


def phh(**changes):
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in (HEADS_UP | changes).items())


def replayed(text):
    ((_, fields),) = hands_in(text, name="hand")
    return play(read_hand(fields))


def cards_in_file(text):
    runs = re.findall(r"(?<![\w?])(?:[2-9TJQKA][cdhs]|\?\?)+(?![\w?])", text)
    spelt = {run[at : at + 2] for run in runs for at in range(0, len(run), 2)}
    return {card for card in DECK if str(card) in spelt}
