"""The game that each level of a tournament plays, and that game's stakes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from engine.games import Game
from engine.stakes import Stakes, stakes_for
from engine.tournament.levels import MAX_RISEN_CHIPS, Level, Structure, level_number, levels_of, step_at


@dataclass(frozen=True)
class LevelGame:
    """What one level deals."""

    key: str
    game: Game
    stakes: Stakes


@dataclass(frozen=True)
class Rotation:
    """A tournament's games with their keys, one for each level in turn. Most tournaments have only one."""

    games: tuple[tuple[str, Game], ...]
    title: str = ""
    """Of a ready mix."""

    @classmethod
    def of(cls, keys: Sequence[str], games: Mapping[str, Game], title: str = "") -> "Rotation":
        return cls(tuple((key, games[key]) for key in keys), title)

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(key for key, _ in self.games)

    @property
    def by_key(self) -> dict[str, Game]:
        return dict(self.games)

    @property
    def is_mixed(self) -> bool:
        return len(self.by_key) > 1

    @property
    def name(self) -> str:
        return self.title or ("Mixed games" if self.is_mixed else self.smallest.name)

    @property
    def smallest(self) -> Game:
        """The game with the fewest seats, which no table may exceed."""
        return min(self.by_key.values(), key=lambda game: game.seats)

    @property
    def seats(self) -> int:
        return self.smallest.seats

    @property
    def has_blinds(self) -> bool:
        return any(game.has_blinds for _, game in self.games)

    @property
    def has_stud(self) -> bool:
        return not all(game.has_blinds for _, game in self.games)

    @property
    def has_fixed_limit(self) -> bool:
        return any(game.is_fixed_limit for _, game in self.games)

    @property
    def doubles_limits(self) -> bool:
        """Whether it has both fixed-limit games and others. At equal blinds, the others would decide it alone."""
        return len({game.is_fixed_limit for _, game in self.games}) > 1

    def at(self, structure: Structure, index: int, *, has_big_blind_ante: bool = False) -> LevelGame:
        """The game and stakes of the level at `index`, which must not be a break."""
        level, games = self._spelled(structure, index), self.by_key
        game = games[level.game]
        return LevelGame(level.game, game, level_stakes(game, level, has_big_blind_ante=has_big_blind_ante))

    def spelled_out(self, structure: Structure) -> Structure:
        """The same play, as levels that each name their game and give its own amounts."""
        return tuple(
            self._spelled(structure, index) if isinstance(step, Level) else step
            for index, step in enumerate(structure)
        )

    def _spelled(self, structure: Structure, index: int) -> Level:
        level = step_at(structure, index)
        assert isinstance(level, Level)
        if level.game:
            return level if index < len(structure) else self._caught_up(level, levels_of(structure))
        key, game = self.games[(level_number(structure, index) - 1) % len(self.games)]
        if level.bring_in:
            # The level was written for limit games, and its ante goes with the bring-in.
            return (
                replace(level, game=key)
                if game.has_bring_in
                else replace(level, game=key, ante=0, bring_in=0)
            )
        times = 2 if game.is_fixed_limit and self.doubles_limits else 1
        ante = level.ante if game.has_blinds and not game.is_fixed_limit else 0
        return Level(times * level.small_blind, times * level.big_blind, ante, level.minutes, game=key)

    def _caught_up(self, level: Level, listed: Sequence[Level]) -> Level:
        """A level past the last, scaled up by what games of its kind have risen since its own was last listed.

        Otherwise the stakes would fall back by a whole round of the mix.
        """
        games = self.by_key
        alike = [each for each in listed if _kind(games[each.game]) == _kind(games[level.game])]
        own = [each for each in alike if each.game == level.game][-1]
        if alike[-1].big_blind <= own.big_blind:
            return level
        big = min(level.big_blind * alike[-1].big_blind // own.big_blind, MAX_RISEN_CHIPS)
        small, ante, bring_in = (
            min(amount * big // level.big_blind, MAX_RISEN_CHIPS)
            for amount in (level.small_blind, level.ante, level.bring_in)
        )
        return replace(level, small_blind=small, big_blind=big, ante=ante, bring_in=bring_in)


def _kind(game: Game) -> str:
    """Equal for games in which the same minimum bet means about the same."""
    return "limit" if game.is_fixed_limit else "blinds" if game.has_blinds else "stud"


def level_stakes(game: Game, level: Level, *, has_big_blind_ante: bool = False) -> Stakes:
    """A level's amounts in its game. The big blind is the minimum bet, and the rules give what stud's level omits."""
    usual = stakes_for(game, level.big_blind)
    if not game.has_blinds:
        bring_in = level.bring_in or usual.bring_in if game.has_bring_in else 0
        return replace(usual, ante=level.ante or usual.ante, bring_in=bring_in)
    if has_big_blind_ante:
        return replace(usual, small_blind=level.small_blind, big_blind_ante=level.ante)
    return replace(usual, small_blind=level.small_blind, ante=usual.ante + level.ante)
