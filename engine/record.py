"""A hand as it is stored: its opening, its deck and its actions, from which all else follows."""

from dataclasses import dataclass

from engine.actions import Action
from engine.cards import Cards
from engine.dealing import start
from engine.hand import Hand, Opening
from engine.step import step


@dataclass(frozen=True)
class Record:
    opening: Opening
    deck: Cards
    actions: tuple[Action, ...] = ()

    def then(self, action: Action) -> "Record":
        """This record with one more action. The action is not checked."""
        return Record(self.opening, self.deck, (*self.actions, action))

    def replay(self) -> Hand:
        """Play the actions from the opening, and return the hand that they reach."""
        hand = start(self.opening, self.deck)
        for action in self.actions:
            hand = step(hand, action)
        return hand
