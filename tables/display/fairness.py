"""What a seated player's browser is given to check the deal with. static/js/table/deal_check/deal_check.js reads it."""

import json
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape

from django.utils.safestring import SafeString

from engine.notation import proof_file
from engine.proof.places import street_steps
from engine.proof.proof import Proof
from engine.view import View
from tables.display.fragment import Fragment
from tables.display.memo import Memo
from tables.play.live import LiveTable
from tables.play.shuffling import Shuffle


@dataclass(frozen=True)
class Pledge(Fragment):
    """The commitment to the next hand's deck. Until its list of seeds is closed, it has no root."""

    template = "pledge"
    hand: int = 0
    streets: str = ""
    root: str = ""
    hashes: str = ""
    game: str = ""


@dataclass(frozen=True)
class ProofOfHand(Fragment):
    template = "proof"
    hand: int = 0
    chairs: tuple[int, ...] = ()
    events: int = 0
    """Grows when cards are shown after the hand."""
    is_replaced: bool = False
    """Whether a deck that was pledged for this hand was thrown away."""
    prove: Callable[[], Proof] | None = field(default=None, compare=False)
    """Called only if this is sent. It is left out of comparisons, so a rendering must never be reused."""

    @property
    def is_reusable(self) -> bool:
        return self.prove is None

    @property
    def json(self) -> SafeString:
        if not self.prove:
            return SafeString()
        fields = {"hand": self.hand, "chairs": self.chairs, "replaced": self.is_replaced}
        proof = self.prove()
        # Its hashes are most of its size. The browser works out that of each seed, and holds it against the pledge.
        fields |= proof_file.dump(proof) | {
            "seeds": [seed.value or seed.hash for seed in proof.seeds],
            "unopened": b64encode(bytes.fromhex("".join(proof.unopened))).decode(),
        }
        # Quotation marks need no escaping in an element's text, and would add a third to its size.
        return SafeString(escape(json.dumps(fields, separators=(",", ":")), quote=False))


NO_PROOF = ProofOfHand()


def pledge(live: LiveTable) -> Pledge:
    table = live.table
    if not (fields := table.next_shuffle):
        return Pledge(table.hand_number + 1)
    hashes = " ".join(hashed for hashed, _ in fields["seeds"])
    return Pledge(
        table.hand_number + 1,
        ",".join(street_steps(table.game)),
        fields["root"],
        hashes,
        fields.get("game", ""),
    )


def proof_of_hand(live: LiveTable, seen: View | None, memo: Memo) -> ProofOfHand:
    current = live.current
    if not current or not seen or live.under_way or not (fields := live.table.shuffle):
        return NO_PROOF
    chairs = tuple(player.position for player in current.players)
    shuffle = memo.get("shuffle", None, Shuffle.load, fields)
    return ProofOfHand(
        current.number,
        chairs,
        len(seen.events),
        "replaced" in fields,
        lambda: shuffle.proof(seen),
    )
