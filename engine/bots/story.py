"""The betting so far, retold from a view's public events as the spot that each player was in and what they did."""

from copy import copy
from typing import NamedTuple

from engine.bots.norms import Spot, Usual, rarity, usual
from engine.events import Acted, Forced, Posted, StreetDealt, Verb, WildsChanged
from engine.ranking import strength
from engine.view import View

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
        self._stacks, self._bets = list(seen.opening.stacks), [0] * count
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
                self._stacks[event.seat] -= event.amount
                self._pot += event.amount
                self._bets[event.seat] += 0 if event.forced is Forced.ANTE else event.amount

    @property
    def waiting(self) -> set[int]:
        """Who has yet to act in this round, as the bet stands."""
        return self._waiting

    def then(self, event: Acted) -> "Story":
        """What the story would be after one more action."""
        story = copy(self)
        for name in ("turns", "_stacks", "_bets", "_live", "_waiting", "_entered", "_widths"):
            setattr(story, name, getattr(self, name).copy())
        story._act(event)
        return story

    def spot(self, seat: int, *, behind: int | None = None) -> Spot:
        stack, bet, raiser = self._stacks[seat], self._bets[seat], self._raiser
        owed = min(self._bet - bet, stack)
        deepest = max([self._stacks[other] + self._bets[other] for other in self._live if other != seat])
        return Spot(
            street=self._street,
            has_blinds=self._street == 0 and not self._seen.game.is_stud,
            is_last_street=self._street == len(self._seen.game.streets) - 1,
            rivals=len(self._live) - 1,
            players=len(self._stacks),
            behind=len(self._waiting) - (seat in self._waiting) if behind is None else behind,
            raises=self._raises,
            callers=self._callers,
            price=owed / (self._pot + owed) if owed else 0.0,
            size=self._size,
            pressure=self._pressure,
            depth=min(stack + bet, deepest) / self._seen.opening.stakes.min_bet,
            can_raise=min(stack + bet, deepest) > self._bet,
            has_entered=seat in self._entered,
            initiative=0 if self._raises else 1 if raiser == seat else -(raiser in self._waiting),
            lead=self._leads[seat],
            width=self._widths[seat],
            raisers_width=1.0 if raiser is None else self._widths[raiser],
        )

    def _begin(self, street: int) -> None:
        game = self._seen.game
        self.wilds.append(self.wilds[-1] if self.wilds else game.wild)
        self._waiting = {seat for seat in self._live if self._stacks[seat]}
        if street:
            self._raiser = self._raiser if self._raises else None
            self._street, self._bets, self._entered = street, [0] * len(self._bets), set()
            self._bet = self._raises = self._callers = 0
            self._size = self._pressure = 0.0
        if game.is_stud:
            self._compare_boards()

    def _compare_boards(self) -> None:
        seen = self._seen
        faces = "".join([street.faces for street in seen.game.streets[: self._street + 1]])
        showing = {}
        for seat in self._live:
            dealt = zip(seen.players[seat].cards, faces, strict=False)
            showing[seat] = strength([card for card, face in dealt if card and face == "u"], self.wilds[-1])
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
            to = min(event.amount, max(self._bet, round(spot.depth * self._seen.opening.stakes.min_bet)))
            risked = to - self._bets[seat]
            size = (to - self._bet) / max(1, self._pot + self._bet - self._bets[seat])
            self._size, self._pressure = size, risked / max(1, self._pot + risked)
            self._pay(seat, event.amount - self._bets[seat])
            self._pot -= event.amount - to
            self._bet, self._bets[seat], self._raiser = event.amount, event.amount, seat
            self._raises, self._callers = self._raises + 1, 0
            self._waiting = {other for other in self._live if other != seat and self._stacks[other]}
            self._widths[seat] = max(0.005, self._widths[seat] * norm.raise_ * rarity(spot, size))
        self.turns.append(Turn(seat, spot, norm, verb, size))

    def _pay(self, seat: int, chips: int) -> None:
        self._stacks[seat] -= chips
        self._bets[seat] += chips
        self._pot += chips
        self._entered.add(seat)
