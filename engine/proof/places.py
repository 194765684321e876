"""Where each card of a deck goes, from the public steps of a hand alone. The browser's proof.js does the same."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine import events as e
from engine.carousel import Power
from engine.errors import Malformed
from engine.games import Game
from engine.proof.hashes import POSITIONS
from engine.view import View


def street_steps(game: Game) -> list[str]:
    """The step of each street. A draw's stands for one `draw P` for each card that is drawn."""
    return [
        "draw" if each.is_draw else f"board {each.board}" if each.board else f"deal {len(each.faces)}"
        for each in game.streets
    ]


def steps_of(seen: View) -> Iterator[str]:
    """The hand's steps: each event that took cards from the deck, or changed who is dealt them."""
    draws: list[str] = []
    for event in seen.events:
        match event:
            case e.Discarded(seat, count):
                draws += [f"draw {seat + 1}"] * count
            case e.StreetDealt(street):
                yield from draws if seen.game.streets[street].is_draw else [_step(seen.game, event)]
            case e.RabbitHunted(deals=deals):
                yield from (_step(seen.game, deal) for deal in deals)
            case e.Acted(seat, e.Verb.FOLD) if not seen.game.has_board:
                yield f"fold {seat + 1}"
            case e.PowerUsed(seat, Power.PEEK | Power.SWAP as power):
                yield f"{power.value} {seat + 1}"
            case e.ExtraCardTurned():
                yield "extra 1"


def _step(game: Game, deal: e.StreetDealt) -> str:
    return f"second {len(deal.board)}" if deal.is_second_board else street_steps(game)[deal.street]


def places(players: int, steps: Sequence[str]) -> dict[str, int]:
    """The depth in the deck of each card dealt, by its place: `p2.1` is the second player's first card.

    The other places are like `board.4`, `second.1`, `extra.1` and `peek2.1`.
    """
    deck, live = list(range(POSITIONS)), list(range(1, players + 1))
    found: dict[str, int] = {}
    counts: Counter[str] = Counter()

    def give(owner: str, depth: int) -> None:
        counts[owner] += 1
        found[f"{owner}.{counts[owner]}"] = depth

    try:
        for step in steps:
            word, number = step.split()[0], int(step.split()[1])
            if word in ("fold", "peek", "swap", "draw") and number not in live:
                raise Malformed(f"The step “{step}” names a player who is not in the hand.")
            if word == "deal":
                for player in live * number:
                    give(f"p{player}", deck.pop(0))
            elif word in ("board", "second"):
                deck.pop(0)
                for _ in range(number):
                    give(word, deck.pop(0))
            elif word == "draw":
                give(f"p{number}", deck.pop(0))
            elif word == "fold":
                live.remove(number)
            elif word == "peek":
                give(f"peek{number}", deck[1])
            elif word == "swap":
                peeked = {depth for place, depth in found.items() if place.startswith("peek")}
                depth = [depth for depth in deck if depth not in peeked][0]  # noqa: RUF015
                deck.remove(depth)
                give(f"p{number}", depth)
            else:
                give("extra", deck.pop(0))
    except IndexError:
        raise Malformed("Its steps take more cards than a deck has.") from None
    return found
