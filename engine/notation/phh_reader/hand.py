"""Reading one PHH hand into its opening and its lines, without playing it."""

import math
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace

from engine import actions as a
from engine.cards import UNKNOWN, Cards, parse_cards
from engine.carousel import CAROUSELS, MAX_GLIMMERS, Carousel
from engine.errors import Malformed
from engine.games import FLAVOUR, GAMES, Game
from engine.hand import Opening
from engine.notation.fields import Fields, number, numbers, table, text, texts
from engine.notation.flavour import read_game
from engine.notation.phh_reader.amounts import WHOLE, Unit, in_chips, read_bet, unit_of, unquoted
from engine.stakes import Stakes

_OTHER_VARIANTS = {
    "FT": "fixed-limit Hold'em",
    "NS": "short-deck Hold'em",
    "FO/8": "fixed-limit Omaha high-low",
    "F7S": "fixed-limit seven-card stud",
    "F7S/8": "fixed-limit seven-card stud high-low",
    "FR": "razz",
    "N2L1D": "deuce-to-seven single draw",
    "F2L3D": "deuce-to-seven triple draw",
    "FB": "badugi",
}
_PLAIN_MOVES: dict[str, Callable[[int], a.Move]] = {
    "f": a.Fold,
    "peek": a.Peek,
    "shield": a.Shield,
    "pass": a.Pass,
}


@dataclass(frozen=True)
class DealtTo:
    seat: int
    cards: Cards


@dataclass(frozen=True)
class DealtBoard:
    cards: Cards


@dataclass(frozen=True)
class CheckOrCall:
    seat: int


@dataclass(frozen=True)
class Shown:
    seat: int
    cards: Cards


Line = DealtTo | DealtBoard | CheckOrCall | Shown | a.Move | None
"""None is a line that is blank or only a comment."""


@dataclass(frozen=True)
class WrittenHand:
    """A PHH hand that has been parsed, but not yet checked against the rules."""

    opening: Opening
    lines: tuple[Line, ...]
    names: tuple[str, ...]
    unit: Unit = WHOLE


def read_hand(fields: Fields) -> WrittenHand:
    """Parse one hand's fields. Raises `Malformed`. Unknown fields are ignored, except inside `_flavour`."""
    fields = unquoted(fields)
    unit = unit_of(fields)
    fields = in_chips(fields, unit)
    game = _game(fields)
    _refuse_other_amounts(fields)
    stacks = numbers(fields, "starting_stacks")
    if not 2 <= len(stacks) <= game.seats:
        raise Malformed(f"{game.name} takes 2 to {game.seats} players, not {len(stacks)}.")
    opening = Opening(game, _stakes(fields, game, len(stacks)), tuple(stacks))
    if fields.get("ante_trimming_status") is False and min(stacks) < opening.stakes.ante:
        raise Malformed(
            "A short ante that wins whole antes (`ante_trimming_status = false`) is not played here."
        )
    if game.has_powers:
        glimmers = _each(fields, "_glimmers", len(stacks))
        if max(glimmers) > MAX_GLIMMERS:
            raise Malformed(f"Nobody holds more than {MAX_GLIMMERS} Glimmers.")
        opening = replace(opening, carousel=_carousel(fields), glimmers=tuple(glimmers))
    lines = []
    for count, action in enumerate(texts(fields, "actions"), 1):
        try:
            lines.append(_line(action.partition("#")[0].lower().split(), len(stacks), unit))
        except Malformed as error:
            raise Malformed(f"Action {count}, “{action}”: {error}") from None
    return WrittenHand(opening, _with_shown_cards(lines), _names(fields, len(stacks)), unit)


def _names(fields: Fields, players: int) -> tuple[str, ...]:
    """The players' names, with `p1` and so on for those that are missing or empty."""
    names = fields.get("players")
    if not isinstance(names, list) or [type(name) for name in names] != [str] * players:
        names = [""] * players
    return tuple(name or f"p{number}" for number, name in enumerate(names, 1))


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
    for key in ("starting_stacks", "antes", "blinds_or_straddles", "min_bet"):
        value = fields.get(key)
        for amount in value if isinstance(value, list) else [value]:
            if amount == math.inf and key == "starting_stacks":
                raise Malformed("Stacks of unknown size (`inf`) are not played here.")
            if isinstance(amount, (int, float)) and amount < 0 and key == "blinds_or_straddles":
                raise Malformed("A newcomer's posted blind (a negative amount) is not played here.")


def _each(fields: Fields, key: str, players: int) -> list[int]:
    if len(values := numbers(fields, key)) != players:
        raise Malformed(f"`{key}` has {len(values)} entries for {players} players.")
    return values


def _stakes(fields: Fields, game: Game, players: int) -> Stakes:
    if not (min_bet := number(fields, "min_bet")):
        raise Malformed("`min_bet` must be above 0.")
    antes = _each(fields, "antes", players)
    small, big, *straddles = _each(fields, "blinds_or_straddles", players) if game.has_blinds else [0, 0]
    if any(straddles):
        raise Malformed("Straddles and extra posted blinds are not played here.")
    if small > big:
        raise Malformed("The small blind is larger than the big blind.")
    ante, big_blinds, *others = antes
    if big_blinds < ante or set(others) - {ante}:
        raise Malformed("Unequal antes are not played here, other than a big-blind ante.")
    return Stakes(min_bet, small, big, ante, big_blind_ante=big_blinds - ante)


def _carousel(fields: Fields) -> Carousel:
    named = sorted(texts(fields, "_carousel"))
    for carousel in CAROUSELS:
        if sorted(power.value for power in carousel) == named:
            return carousel
    raise Malformed("`_carousel` must name three of peek, swap, anchor and shield, anchor among them.")


def _line(words: list[str], players: int, unit: Unit) -> Line:
    def seat(word: str) -> int:
        if not re.fullmatch("p[0-9]{1,2}", word) or not 1 <= int(word[1:]) <= players:
            raise Malformed(f"There is no player {word}.")
        return int(word[1:]) - 1

    match words:
        case []:
            return None
        case ["d", "dh", who, *cards]:
            return DealtTo(seat(who), parse_cards("".join(cards)))
        case ["d", "db", *cards]:
            return DealtBoard(parse_cards("".join(cards)))
        case [who, "cc"]:
            return CheckOrCall(seat(who))
        case [who, "cbr", amount]:
            return a.Raise(seat(who), read_bet(amount, unit))
        case [who, "sm", *cards]:
            return Shown(seat(who), () if cards == ["-"] else parse_cards("".join(cards)))
        case [who, "sd", card] if len(parse_cards(card)) == 1:
            return a.Swap(seat(who), parse_cards(card)[0])
        case [_, "sd", *_]:
            raise Malformed(
                "Standing pat and drawing are not played here, other than Sleeve Swap's one card."
            )
        case [_, "pb"]:
            raise Malformed("A bring-in is not played here.")
        case [who, "anchor", target]:
            return a.Anchor(seat(who), seat(target))
        case [who, word] if word in _PLAIN_MOVES:
            return _PLAIN_MOVES[word](seat(who))
    raise Malformed("This is not an action that is played here.")


def _with_shown_cards(lines: list[Line]) -> tuple[Line, ...]:
    """Fill in cards that were dealt unknown and shown later."""
    for shown in [line for line in lines if isinstance(line, Shown)]:
        deals = {
            at: line for at, line in enumerate(lines) if isinstance(line, DealtTo) and line.seat == shown.seat
        }
        dealt = [card for line in deals.values() for card in line.cards]
        discards = [line.card for line in lines if isinstance(line, a.Swap) and line.seat == shown.seat]
        # An unknown discard was one of the first cards dealt, and stays unknown.
        skipped = discards.count(UNKNOWN)
        fresh = [UNKNOWN] * skipped + [card for card in shown.cards if card not in dealt and card != UNKNOWN]
        if len(fresh) > dealt.count(UNKNOWN):
            raise Malformed(f"p{shown.seat + 1} shows {fresh[-1]}, which they were not dealt.")
        for at, line in deals.items():
            cards = [fresh.pop(0) if card == UNKNOWN and fresh else card for card in line.cards]
            lines[at] = DealtTo(line.seat, tuple(cards))
    return tuple(lines)
