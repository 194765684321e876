"""The hand on a table, and who was dealt into it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils.functional import cached_property

from engine.actions import Action, LateMove, Vote
from engine.hand import Hand
from engine.notation import stored
from engine.record import Record
from engine.step import step

_AT_ONCE = Vote | LateMove


@dataclass(frozen=True)
class DealtIn:
    seat_id: int
    position: int
    user_id: int | None
    name: str


@dataclass(frozen=True)
class CurrentHand:
    number: int
    players: tuple[DealtIn, ...]
    """In the engine's order."""
    record: Record
    hand: Hand
    started_at: datetime | None = None
    """None for a hand that release 1 dealt."""
    game_key: str = ""
    """Empty for a hand that was dealt before tables could change their game."""
    unchosen: tuple[int, ...] = ()
    """The indexes of the moves made for a player who timed out or was away. The coach does not judge those."""

    @property
    def decision(self) -> str:
        """A name for this moment of the hand. An action must quote it, so that a stale or repeated one is refused.

        Several players vote, or show cards, at once. So those actions leave the name as it is.
        """
        actions, count = self.record.actions, len(self.record.actions)
        while count and isinstance(actions[count - 1], _AT_ONCE):
            count -= 1
        return f"{self.number}.{count}"

    def index_of(self, seat_id: int) -> int | None:
        return self._indexes.get(seat_id)

    @cached_property
    def _indexes(self) -> dict[int, int]:
        return {player.seat_id: index for index, player in enumerate(self.players)}

    def then(self, action: Action, *, is_chosen: bool = True) -> "CurrentHand":
        record, hand = self.record.then(action), step(self.hand, action)
        unchosen = self.unchosen if is_chosen else (*self.unchosen, len(self.record.actions))
        return CurrentHand(self.number, self.players, record, hand, self.started_at, self.game_key, unchosen)

    def dump(self) -> dict[str, Any]:
        return {
            "players": [list(vars(player).values()) for player in self.players],
            "record": stored.dump(self.record),
            "started_at": self.started_at and self.started_at.isoformat(),
            "game_key": self.game_key,
            "unchosen": list(self.unchosen),
        }

    def follows(self, earlier: "CurrentHand") -> bool:
        """Whether this is that hand, with nothing new but actions."""
        was, now = earlier.record, self.record
        is_same_deal = (earlier.players, was.opening, was.deck) == (self.players, now.opening, now.deck)
        return is_same_deal and now.actions[: len(was.actions)] == was.actions

    def dump_later(self, fields: dict[str, Any]) -> dict[str, Any]:
        """As `dump`, given the `fields` of this hand at an earlier moment."""
        return fields | {
            "record": stored.dump_later(fields["record"], self.record),
            "unchosen": list(self.unchosen),
        }

    @classmethod
    def load(cls, number: int, fields: dict[str, Any]) -> "CurrentHand":
        record = stored.load(fields["record"])
        players = tuple(DealtIn(*player) for player in fields["players"])
        started_at = datetime.fromisoformat(at) if (at := fields.get("started_at")) else None
        game_key, unchosen = fields.get("game_key", ""), tuple(fields.get("unchosen", ()))
        return cls(number, players, record, record.replay(), started_at, game_key, unchosen)
