"""The betting so far, retold from a view's public events as the spot that each player was in and what they did."""

from copy import copy
from functools import lru_cache
from typing import NamedTuple

from engine.cards import Card
from engine.events import Acted, Forced, Posted, StreetDealt, Verb, WildsChanged
from engine.games import UP, Game
from engine.ranking import strength
from engine.view import View
from tests.bench.release_1.norms import Spot, Usual, rarity, usual

_CATEGORY = 1 << 20


class Turn(NamedTuple):
    seat: int
    spot: Spot
    usual: Usual
    verb: Verb
    size: float
    """Of a bet or raise, in pots; otherwise 0."""


class Story:
    def __init__(self, seen: View) -> None:
        count = len(seen.players)
        self.turns: list[Turn] = []
        self.wilds: list[frozenset[int]] = []
        """The wild ranks during each street's betting."""
        self._seen, self._street = seen, 0
        self._has_blinds, self._last_street = not seen.game.is_stud, len(seen.game.streets) - 1
        self._min_bet, self._bets = seen.opening.stakes.min_bet, [0] * count
        self._chips = list(seen.opening.stacks)
        """Each seat's stack and bet together."""
        self._pot, self._bet = 0, seen.opening.stakes.big_blind
        self._live = set(range(count))
        self._waiting: set[int] = set()
        self._entered: set[int] = set()
        self._widths, self._leads = [1.0] * count, [0.0] * count
        self._raiser: int | None = None
        self._raises = self._callers = 0
        self._size = self._pressure = 0.0
        for event in seen.events:
            if isinstance(event, Acted):
                self._act(event)
            elif isinstance(event, StreetDealt):
                self._begin(event.street)
            elif isinstance(event, WildsChanged):
                self.wilds[-1] = event.wild
            elif isinstance(event, Posted):
                self._post(event)

    @property
    def waiting(self) -> set[int]:
        """Who has yet to act in this round, as the bet stands."""
        return self._waiting

    def then(self, event: Acted) -> "Story":
        """What the story would be after one more action."""
        story = copy(self)
        for name in ("turns", "_bets", "_live", "_waiting", "_entered", "_widths"):
            setattr(story, name, getattr(self, name).copy())
        story._act(event)
        return story

    def spot(self, seat: int, *, behind: int | None = None) -> Spot:
        raiser, waiting, chips = self._raiser, self._waiting, self._chips
        owed = min(self._bet, chips[seat]) - self._bets[seat]
        at_stake = min(chips[seat], max([chips[other] for other in self._live if other != seat]))
        return Spot(
            street=self._street,
            has_blinds=self._has_blinds,
            is_last_street=self._street == self._last_street,
            rivals=len(self._live) - 1,
            players=len(chips),
            behind=len(waiting) - (seat in waiting) if behind is None else behind,
            raises=self._raises,
            callers=self._callers,
            price=owed / (self._pot + owed) if owed else 0.0,
            size=self._size,
            pressure=self._pressure,
            depth=at_stake / self._min_bet,
            can_raise=at_stake > self._bet,
            has_entered=seat in self._entered,
            initiative=0 if self._raises else 1 if raiser == seat else -(raiser in waiting),
            lead=self._leads[seat],
            width=self._widths[seat],
            raisers_width=1.0 if raiser is None else self._widths[raiser],
        )

    def _post(self, event: Posted) -> None:
        self._pot += event.amount
        if event.forced is Forced.ANTE:
            self._chips[event.seat] -= event.amount
        else:
            self._bets[event.seat] += event.amount

    def _with_chips(self) -> set[int]:
        return {seat for seat in self._live if self._chips[seat] > self._bets[seat]}

    def _begin(self, street: int) -> None:
        game = self._seen.game
        self.wilds.append(self.wilds[-1] if self.wilds else game.wild)
        self._waiting = self._with_chips()
        if street:
            self._chips = [chips - bet for chips, bet in zip(self._chips, self._bets, strict=True)]
            self._has_blinds = False
            self._raiser = self._raiser if self._raises else None
            self._street, self._bets, self._entered = street, [0] * len(self._bets), set()
            self._bet = self._raises = self._callers = 0
            self._size = self._pressure = 0.0
        if game.is_stud:
            self._compare_boards()

    def _compare_boards(self) -> None:
        players, faces = self._seen.players, faces_by(self._seen.game, self._street)
        showing = {
            seat: _showing(players[seat].cards[: len(faces)], faces, self.wilds[-1]) for seat in self._live
        }
        second, best = sorted(showing.values())[-2:]
        for seat, value in showing.items():
            self._leads[seat] = (value - (second if value == best else best)) / _CATEGORY

    def _act(self, event: Acted) -> None:
        seat, verb, size = event.seat, event.verb, 0.0
        spot = self.spot(seat)
        norm = usual(spot)
        self._waiting.discard(seat)
        if verb is Verb.FOLD:
            self._live.remove(seat)
        elif verb is Verb.CALL:
            self._pay(seat, event.amount)
            self._callers += 1
            self._widths[seat] *= max(0.05, 1 - norm.fold)
        elif verb is not Verb.CHECK:
            # Chips that nobody can match frighten nobody.
            to = min(event.amount, max(self._bet, round(spot.depth * self._min_bet)))
            risked = to - self._bets[seat]
            size = (to - self._bet) / max(1, self._pot + self._bet - self._bets[seat])
            self._size, self._pressure = size, risked / max(1, self._pot + risked)
            self._pay(seat, event.amount - self._bets[seat])
            self._pot -= event.amount - to
            self._bet, self._raiser = event.amount, seat
            self._raises, self._callers = self._raises + 1, 0
            self._waiting = self._with_chips() - {seat}
            self._widths[seat] = max(0.005, self._widths[seat] * norm.raise_ * rarity(spot, size))
        self.turns.append(Turn(seat, spot, norm, verb, size))

    def _pay(self, seat: int, chips: int) -> None:
        self._bets[seat] += chips
        self._pot += chips
        self._entered.add(seat)


def faces_by(game: Game, street: int) -> str:
    """How each of a player's cards has been dealt by the end of `street`."""
    return "".join([each.faces for each in game.streets[: street + 1]])


@lru_cache(maxsize=1024)
def _showing(cards: tuple[Card | None, ...], faces: str, wild: frozenset[int]) -> int:
    return strength([card for card, face in zip(cards, faces, strict=True) if card and face == UP], wild)
