"""Reading the terms of one PHH hand: its game, stakes, stacks and house rules."""

import marshal
import math
import unicodedata
from dataclasses import replace

from engine.carousel import CAROUSELS, MAX_GLIMMERS, Carousel
from engine.errors import Malformed
from engine.games import FLAVOUR, GAMES, Game
from engine.hand import Opening, Straddle
from engine.notation.fields import Fields, flag, number, numbers, table, text, texts
from engine.notation.flavour import read_game
from engine.notation.phh_reader.amounts import AMOUNT_KEYS
from engine.stakes import Stakes

_OTHER_VARIANTS = {"NS": "short-deck Hold'em", "F2L3D": "deuce-to-seven triple draw", "FB": "badugi"}
_KEYS = frozenset(AMOUNT_KEYS).union(
    "variant ante_trimming_status _flavour _glimmers _carousel _cap _runs _boards _bomb_pot".split()
)
_MAX_OPENINGS = 256
_openings: dict[bytes, Opening] = {}
"""Those read lately. Where stacks are reset for each hand, as in matches between bots, a file has only one."""


def read_opening(fields: Fields) -> Opening:
    """The opening of a hand whose amounts are in chips. Raises `Malformed`."""
    terms = {key: value for key, value in fields.items() if key in _KEYS}
    try:
        # Unlike `==`, it tells 1 from 1.0 and true. This version writes equal values alike, shared or not.
        spelling = marshal.dumps(terms, 2)
    except ValueError:
        # A date, or tables that are nested too deeply.
        return _opening(terms)
    if (opening := _openings.get(spelling)) is None:
        if len(_openings) >= _MAX_OPENINGS:
            _openings.clear()
        opening = _openings[spelling] = _opening(terms)
    return opening


def _opening(fields: Fields) -> Opening:
    game = _game(fields)
    _refuse_other_amounts(fields)
    stacks = numbers(fields, "starting_stacks")
    if not 2 <= len(stacks) <= game.seats:
        raise Malformed(f"{game.name} takes 2 to {game.seats} players, not {len(stacks)}.")
    stakes, posted = _stakes(fields, game, len(stacks))
    opening = Opening(game, stakes, tuple(stacks))
    if fields.get("ante_trimming_status") is False and min(stacks) < opening.stakes.ante:
        raise Malformed(
            "A short ante that wins whole antes (`ante_trimming_status = false`) is not played here."
        )
    if game.has_powers:
        glimmers = _each(fields, "_glimmers", len(stacks))
        if max(glimmers) > MAX_GLIMMERS:
            raise Malformed(f"Nobody holds more than {MAX_GLIMMERS} Glimmers.")
        opening = replace(opening, carousel=_carousel(fields), glimmers=tuple(glimmers))
    return _with_house_rules(opening, fields, posted)


def _game(fields: Fields) -> Game:
    code = unicodedata.normalize("NFKC", text(fields, "variant")).strip().rstrip(".").upper()
    if not code:
        raise Malformed("`variant` is empty.")
    if code == FLAVOUR:
        return read_game(table(fields, "_flavour"), seats=len(numbers(fields, "starting_stacks")))
    if code not in GAMES:
        known = f" ({_OTHER_VARIANTS[code]})" if code in _OTHER_VARIANTS else ""
        raise Malformed(f"The variant {code}{known} is not played here.")
    return GAMES[code]


def _refuse_other_amounts(fields: Fields) -> None:
    """Refuse the amounts that PHH allows and this engine does not."""
    stacks, blinds = fields.get("starting_stacks"), fields.get("blinds_or_straddles")
    if math.inf in (stacks if isinstance(stacks, list) else [stacks]):
        raise Malformed("Stacks of unknown size (`inf`) are not played here.")
    for amount in blinds if isinstance(blinds, list) else [blinds]:
        if isinstance(amount, (int, float)) and amount < 0:
            raise Malformed("A newcomer's posted blind (a negative amount) is not played here.")


def _each(fields: Fields, key: str, players: int) -> list[int]:
    if len(values := numbers(fields, key)) != players:
        raise Malformed(f"`{key}` has {len(values)} entries for {players} players.")
    return values


def _stakes(fields: Fields, game: Game, players: int) -> tuple[Stakes, list[int]]:
    """The stakes, and each seat's blind or straddle."""
    min_bet = _above_zero(fields, "small_bet" if game.is_fixed_limit else "min_bet")
    antes = _each(fields, "antes", players)
    posted = _each(fields, "blinds_or_straddles", players) if game.has_blinds else [0, 0]
    small, big = posted[:2]
    if small > big:
        raise Malformed("The small blind is larger than the big blind.")
    ante, big_blinds, *others = antes
    if big_blinds < ante or set(others) - {ante}:
        raise Malformed("Unequal antes are not played here, other than a big-blind ante.")
    stakes = Stakes(min_bet, small, big, ante, big_blind_ante=big_blinds - ante)
    if not game.is_fixed_limit:
        return stakes, posted
    if (bring_in := _above_zero(fields, "bring_in") if game.has_bring_in else 0) >= min_bet:
        raise Malformed("`bring_in` must be less than `small_bet`.")
    big_bet, cap = _above_zero(fields, "big_bet"), number(fields, "_cap", 0)
    return replace(stakes, bring_in=bring_in, big_bet=big_bet, cap=cap), posted


def _above_zero(fields: Fields, key: str) -> int:
    if not (amount := number(fields, key)):
        raise Malformed(f"`{key}` must be above 0.")
    return amount


def _with_house_rules(opening: Opening, fields: Fields, posted: list[int]) -> Opening:
    """Add the house rules that the fields name. `dealing.start` refuses those that the game cannot have."""
    straddles = [Straddle(seat, amount) for seat, amount in enumerate(posted) if seat > 1 and amount]
    if len(straddles) > 1:
        raise Malformed("A second straddle, or an extra posted blind, is not played here.")
    runs, boards, is_bomb_pot = (
        number(fields, "_runs", 1),
        number(fields, "_boards", 1),
        flag(fields, "_bomb_pot"),
    )
    if runs not in (1, 2) or (runs, boards) == (2, 2):
        raise Malformed("`_runs` is 1, or 2 in a hand with one board.")
    if not (straddles or is_bomb_pot) and runs == boards == 1:
        return opening
    straddle = next(iter(straddles), None)
    return replace(
        opening, straddle=straddle, is_bomb_pot=is_bomb_pot, boards=boards, may_run_twice=runs == 2
    )


def _carousel(fields: Fields) -> Carousel:
    named = sorted(texts(fields, "_carousel"))
    for carousel in CAROUSELS:
        if sorted(power.value for power in carousel) == named:
            return carousel
    raise Malformed("`_carousel` must name three of peek, swap, anchor and shield, anchor among them.")
