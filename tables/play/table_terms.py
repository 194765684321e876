"""The terms on which a cash table opens, and storing them until it does."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from engine.bots.styles import Style
from engine.notation.stored import dump_game, load_game
from engine.stakes import stakes_for
from tables.house_rules import HouseRules
from tables.mix import Mix, MixGame
from tables.models import Table
from tables.play import rotation, stakes

_COLUMNS = (
    *("title", "size", "buy_in", "min_buy_in", "turn_seconds", "bank_seconds"),
    *("is_private", "is_for_chips", "allows_spectators", "waits_for_blinds"),
)


@dataclass(frozen=True, kw_only=True)
class TableTerms:
    """A new term needs a default, which is what the terms that were stored without it get."""

    title: str
    first: MixGame
    """The game, or the first of the mix."""
    size: int
    min_bet: int
    buy_in: int
    mix: Mix | None = None
    min_buy_in: int | None = None
    turn_seconds: int = 30
    bank_seconds: int = 0
    is_private: bool = True
    is_for_chips: bool = False
    allows_spectators: bool = True
    waits_for_blinds: bool = True
    rules: HouseRules = HouseRules()
    bots: tuple[Style, ...] = ()

    @classmethod
    def of(cls, table: Table) -> "TableTerms":
        """As they stand now, without its bots."""
        mix = table.hosts_mix
        return cls(
            first=mix.games[0] if mix else MixGame(table.game_key, table.game),
            mix=mix and replace(mix, min_bet=0),
            min_bet=stakes.usual_min_bet(table),
            rules=table.rules,
            **{name: getattr(table, name) for name in _COLUMNS},
        )

    @property
    def games(self) -> tuple[MixGame, ...]:
        return self.mix.games if self.mix else (self.first,)

    def draft(self) -> Table:
        """An unsaved table on these terms."""
        table = Table(
            game_key=self.first.key,
            game_definition=dump_game(self.first.game),
            forced_bets=asdict(stakes_for(self.first.game, self.min_bet)),
            house_rules=asdict(self.rules),
            **{name: getattr(self, name) for name in _COLUMNS},
        )
        if self.mix:
            rotation.play_mix(table, replace(self.mix, min_bet=self.min_bet))
        return table

    def dump(self) -> dict[str, Any]:
        return vars(self) | {
            "first": [self.first.key, dump_game(self.first.game)],
            "mix": self.mix and self.mix.dump(),
            "rules": asdict(self.rules),
            "bots": [style.value for style in self.bots],
        }

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> "TableTerms":
        key, game = stored["first"]
        values = {field.name: stored[field.name] for field in fields(cls) if field.name in stored}
        values["first"] = MixGame(key, load_game(game))
        values["mix"] = stored["mix"] and Mix.load(stored["mix"])
        values["rules"] = HouseRules(**stored["rules"])
        values["bots"] = tuple(map(Style, stored["bots"]))
        return cls(**values)
