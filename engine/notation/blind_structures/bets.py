"""Reading a row's game and amounts: blinds and ante, or in limit games the bets and the bring-in."""

import re
from collections.abc import Mapping
from dataclasses import replace

from engine.errors import Malformed
from engine.game_parts import Limit
from engine.games import Game
from engine.notation.blind_structures.cells import (
    LENGTH_AFTER,
    blinds_parts,
    is_amount,
    is_nothing,
    read_amount,
    read_blinds,
    read_limits,
)
from engine.notation.blind_structures.game_names import game_key, is_family, named_games
from engine.notation.blind_structures.headings import Columns
from engine.notation.delimited import Row
from engine.phrases import phrase, phrase_in
from engine.stakes import usual_bring_in
from engine.tournament.levels import Level


def has_bets(row: Row, columns: Columns) -> bool:
    """Whether the row has a level's amounts: two blinds, or the bets of a limit game."""
    if columns.blinds is None:
        blinds = [row.at(columns.small_blind), row.at(columns.big_blind)]
    else:
        blinds = blinds_parts(LENGTH_AFTER.sub("", row.at(columns.blinds)))[:2]
    limits = blinds_parts(row.at(columns.limits))
    return any(len(pair) == 2 and all(map(_is_chips, pair)) for pair in (blinds, limits)) or (
        _is_chips(row.at(columns.small_bet))
        and any(row.at(column) for column in (columns.big_bet, columns.game, columns.ante))
    )


def read_bets(row: Row, columns: Columns, games: Mapping[str, Game]) -> Level:
    """The row's level, with no length yet."""
    key = _game(row, columns, games)
    game = games.get(key)
    if columns.limits is not None and columns.limits == columns.blinds:
        # One column of stakes has limits for a limit game, and blinds for the others.
        columns = (
            replace(columns, blinds=None) if game and game.is_fixed_limit else replace(columns, limits=None)
        )
    small_bet, is_limit = _small_bet(row, columns)
    if game and is_limit and not game.is_fixed_limit:
        if game.limit is Limit.POT_LIMIT:
            raise Malformed(
                phrase("This has limits, but {game} is pot limit here. Give only its blinds.", game=game.name)
            )
        raise Malformed(
            phrase("This has limits, but {game} is no limit here. Give only its blinds.", game=game.name)
        )
    has_blinds = not all(_is_blank(row.at(column)) for column in columns.for_blinds)
    if small_bet and not has_blinds:
        small, big, ante = max(1, small_bet // 2), small_bet, None
    else:
        small, big, ante = _blinds(row, columns)
    if small_bet not in (0, big):
        raise Malformed(
            phrase(
                "The big blind ({big:,}) and the small bet ({small_bet:,}) must be the same.",
                big=big,
                small_bet=small_bet,
            )
        )
    ante, bring_in = _ante(row, columns, beside_blinds=ante, big_blind=big), _bring_in(row, columns)
    if game and bring_in and not game.has_bring_in:
        # The sheet fills in stud's columns on every row.
        ante = bring_in = 0
    elif not game and ante and not bring_in and not has_blinds:
        # An ante without blinds is stud's, and a level keeps one for stud only with a bring-in.
        bring_in = usual_bring_in(big)
    return Level(small, big, ante, 0, bring_in=bring_in, game=key)


def _game(row: Row, columns: Columns, games: Mapping[str, Game]) -> str:
    cell = row.at(columns.game)
    if columns.game is None or is_family(cell):
        return ""
    own = [column for column in (columns.limits, columns.big_bet) if column not in (None, columns.blinds)]
    if any(not _is_blank(row.at(column)) for column in own):
        return game_key(cell, games, has_limits=True)
    could_be = named_games(cell, games)
    if not _is_blank(row.at(columns.bring_in)) and any(game.has_bring_in for game in could_be):
        return game_key(cell, games, has_limits=True)
    is_told = bool(own) or not columns.has_limit_games
    return game_key(cell, games, has_limits=False if is_told else None)


def _small_bet(row: Row, columns: Columns) -> tuple[int, bool]:
    """The small or minimum bet, or 0, and whether a big bet makes it fixed limit."""
    small = (
        0
        if _is_blank(cell := row.at(columns.small_bet))
        else read_amount(cell, phrase_in("amount in a level", "small bet"))
    )
    big = (
        0
        if _is_blank(cell := row.at(columns.big_bet))
        else read_amount(cell, phrase_in("amount in a level", "big bet"))
    )
    if not _is_blank(cell := row.at(columns.limits)):
        lower, big = read_limits(cell)
        if small not in (0, lower):
            raise Malformed(
                phrase("The small bet is given as both {small:,} and {lower:,}.", small=small, lower=lower)
            )
        small = lower
    if big and not small:
        raise Malformed(phrase("The small bet is missing."))
    if big and big != 2 * small:
        raise Malformed(
            phrase("The big bet ({big:,}) must be twice the small bet ({small:,}).", big=big, small=small)
        )
    return small, bool(big)


def _blinds(row: Row, columns: Columns) -> tuple[int, int, int | None]:
    if all(is_nothing(row.at(column)) for column in columns.for_blinds):
        if any(column is not None for column in columns.for_blinds):
            raise Malformed(phrase("The blinds are missing. If this is a break, write “Break” in the row."))
        raise Malformed(phrase("The limits are missing. If this is a break, write “Break” in the row."))
    if columns.blinds is not None:
        return read_blinds(LENGTH_AFTER.sub("", row.at(columns.blinds)))
    small = read_amount(row.at(columns.small_blind), phrase_in("amount in a level", "small blind"))
    return small, read_amount(row.at(columns.big_blind), phrase_in("amount in a level", "big blind")), None


def _ante(row: Row, columns: Columns, *, beside_blinds: int | None, big_blind: int) -> int:
    if is_nothing(cell := row.at(columns.ante)):
        return beside_blinds or 0
    own = (
        big_blind
        if cell.upper() == "BB"
        else read_amount(re.sub(r"(?i) ?\(bba?\)$| bba$", "", cell), phrase_in("amount in a level", "ante"))
    )
    if beside_blinds not in (None, own):
        raise Malformed(
            phrase(
                "The ante is given as both {beside_blinds:,} and {own:,}.",
                beside_blinds=beside_blinds,
                own=own,
            )
        )
    return own


def _bring_in(row: Row, columns: Columns) -> int:
    return (
        0
        if is_nothing(cell := row.at(columns.bring_in))
        else read_amount(cell, phrase_in("amount in a level", "bring-in"))
    )


def _is_chips(cell: str) -> bool:
    return is_amount(cell) and cell != "0"


def _is_blank(cell: str) -> bool:
    return is_nothing(cell) or cell == "0"
