"""The chips of a hand, followed event by event, as far as the solver needs them."""

from engine.bots.expert.betting_round import Round, Terms
from engine.events import Acted, Event, Forced, Posted, StreetDealt, Verb
from engine.hand import Opening


class Chips:
    def __init__(self, opening: Opening) -> None:
        count, stakes = len(opening.stacks), opening.stakes
        self._opening, self.street = opening, 0
        self.live = set(range(count))
        self.is_bring_in_due = opening.game.has_bring_in
        self.raises = 0
        self._put_in, self._bets = [0] * count, [0] * count
        self._acted: set[int] = set()
        self._bet = opening.straddle.amount if opening.straddle else stakes.big_blind or stakes.bring_in
        self._step = max(stakes.min_bet, self._bet)

    def take(self, event: Event) -> None:
        if isinstance(event, Posted):
            self._put_in[event.seat] += event.amount
            self._bets[event.seat] += event.amount * (event.forced is not Forced.ANTE)
            if event.forced is Forced.BRING_IN:
                self.is_bring_in_due, self._acted = False, {event.seat}
        elif isinstance(event, Acted):
            self._act(event)
        elif isinstance(event, StreetDealt) and event.street:
            self.street, self._bets, self._acted = event.street, [0] * len(self._bets), set()
            self._bet, self._step, self.raises = 0, self._opening.stakes.min_bet, 0
            self.is_bring_in_due = False

    def _act(self, event: Acted) -> None:
        seat, added = event.seat, event.amount
        if event.verb is Verb.FOLD:
            self.live.remove(seat)
        elif event.verb in (Verb.BET, Verb.RAISE):
            added -= self._bets[seat]
            self._step, self._bet = max(self._step, event.amount - self._bet), event.amount
            self.raises += 1
        self._put_in[seat] += added
        self._bets[seat] += added
        self._acted.add(seat)
        self.is_bring_in_due = False

    def round_for(self, seat: int, seats: tuple[int, ...]) -> Round:
        """The round between `seats`, which waits for `seat`. Chips that cannot be matched are left out."""
        game, stakes, turn = self._opening.game, self._opening.stakes, seats.index(seat)
        sunk = tuple([self._put_in[each] - self._bets[each] for each in seats])
        most = min([self._opening.stacks[each] - chips for each, chips in zip(seats, sunk, strict=True)])
        terms = Terms(
            limit=game.limit,
            min_bet=self._opening.bet_size(self.street),
            cap=stakes.cap,
            has_blinds=game.has_blinds and not self.street,
            rounds_left=len(game.streets) - 1 - self.street,
            dead=sum(self._put_in) - sum([self._bets[each] for each in seats]),
            sunk=sunk,
            most=most,
        )
        bets, other = tuple([min(most, self._bets[each]) for each in seats]), seats[1 - turn]
        is_closing = other in self._acted or self._put_in[other] == self._opening.stacks[other]
        return Round(terms, turn, bets, min(most, self._bet), self._step, self.raises, is_closing)
