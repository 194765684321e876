"""Reading and writing a proof as JSON. static/js/table/deal_check/proof.js reads the same format."""

import json
import re
from typing import Any

from engine.cards import parse_cards
from engine.errors import Malformed
from engine.games import MAX_SEATS
from engine.proof.proof import Opened, Proof, Seed

FORMAT = 2
"""The latest, which adds the steps `draw` and `second`. A proof with neither is still written as format 1."""
MAX_BYTES = 100_000

HASH = "[0-9a-f]{64}"
SEED = "[0-9a-f]{32}"
_SHAPES = {
    "seeds": f"{HASH}(?: {SEED})?",
    "steps": "(?:deal|board|fold|peek|swap|extra|draw|second) [0-9]{1,2}",
    "cards": r"[a-z]+[0-9]{0,2}\.[0-9]{1,2} [2-9TJQKA][cdhs] [0-9]{1,2} [0-9a-f]{32}",
    "unopened": HASH,
}


def dump(proof: Proof) -> dict[str, Any]:
    return {
        "proof": FORMAT if any(step.startswith(("draw", "second")) for step in proof.steps) else 1,
        "root": proof.root,
        "seeds": [f"{seed.hash} {seed.value or ''}".strip() for seed in proof.seeds],
        "players": proof.players,
        "steps": list(proof.steps),
        "cards": [f"{each.place} {each.card} {each.position} {each.salt}" for each in proof.cards],
        "unopened": list(proof.unopened),
    }


def read(content: bytes) -> Proof:
    """Parse a proof file in UTF-8, -16 or -32, with or without a byte-order mark. Raises `Malformed`."""
    if len(content) > MAX_BYTES:
        raise Malformed(f"It is larger than a proof can be, {MAX_BYTES:,} bytes.")
    if not content.strip():
        raise Malformed("It is empty.")
    try:
        fields = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise Malformed(f"It is not JSON, as a proof is: {error}.") from None
    if not isinstance(fields, dict) or "proof" not in fields:
        raise Malformed("It is not the proof of a deal.")
    if fields["proof"] not in (1, FORMAT):
        raise Malformed(f"It is in format {fields['proof']!r:.20}, which needs a later version.")
    if not (isinstance(root := fields.get("root"), str) and re.fullmatch(HASH, root)):
        raise Malformed("“root” must be a hash: 64 hexadecimal digits.")
    if type(players := fields.get("players")) is not int or not 2 <= players <= MAX_SEATS:
        raise Malformed(f"“players” must be a number from 2 to {MAX_SEATS}.")
    seeds, steps, cards, unopened = (_lines(fields, name) for name in _SHAPES)
    return Proof(
        root=root,
        seeds=tuple(Seed(*line.split()) for line in seeds),
        players=players,
        steps=tuple(steps),
        cards=tuple(
            Opened(place, parse_cards(card)[0], int(position), salt)
            for place, card, position, salt in map(str.split, cards)
        ),
        unopened=tuple(unopened),
    )


def _lines(fields: dict[str, Any], name: str) -> list[str]:
    if not isinstance(lines := fields.get(name), list):
        raise Malformed(f"“{name}” is missing, or is not a list.")
    for number, line in enumerate(lines, 1):
        if not (isinstance(line, str) and re.fullmatch(_SHAPES[name], line)):
            raise Malformed(f"Item {number} of “{name}” is damaged.")
    return lines
