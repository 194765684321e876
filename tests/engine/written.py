"""Written hands for the notation's tests."""

import json

from engine.notation.phh_files import hands_in
from engine.notation.phh_play import play
from engine.notation.phh_read import read_hand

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
