"""Writing a stored hand as PHH, with every card. The result is for those who may see them all."""

import json
from collections.abc import Iterator
from typing import Any

from engine import actions as a
from engine.cards import spell_cards
from engine.dealing import start
from engine.games import FLAVOUR
from engine.hand import Hand
from engine.notation.flavour import write_game
from engine.record import Record
from engine.step import step

_WORDS = {a.Fold: "f", a.Check: "cc", a.Call: "cc", a.Peek: "peek", a.Shield: "shield", a.Pass: "pass"}


def write_hand(record: Record) -> str:
    opening, stakes = record.opening, record.opening.stakes
    rest = [0] * (len(opening.stacks) - 2)
    fields: dict[str, Any] = {"variant": opening.game.code}
    fields["antes"] = [stakes.ante + extra for extra in (0, stakes.big_blind_ante, *rest)]
    if not opening.game.is_stud:
        fields["blinds_or_straddles"] = [stakes.small_blind, stakes.big_blind, *rest]
    fields |= {"min_bet": stakes.min_bet, "starting_stacks": list(opening.stacks)}
    if opening.game.code == FLAVOUR:
        fields["_flavour"] = write_game(opening.game)
    if opening.game.has_powers:
        fields |= {
            "_carousel": [power.value for power in opening.carousel],
            "_glimmers": list(opening.glimmers),
        }
    hand = start(opening, record.deck)
    fields["actions"] = []
    for action in record.actions:
        before, hand = hand, step(hand, action)
        fields["actions"] += _lines(action, before, hand)
    if hand.is_over:
        fields["finishing_stacks"] = list(hand.stacks)
    return "".join(f"{key} = {_toml(value)}\n" for key, value in fields.items())


def _lines(action: a.Action, before: Hand, after: Hand) -> Iterator[str]:
    match action:
        case a.Raise(seat, to):
            yield f"p{seat + 1} cbr {to}"
        case a.Anchor(seat, target):
            yield f"p{seat + 1} anchor p{target + 1}"
        case a.Swap(seat, card):
            yield f"p{seat + 1} sd {card}"
            yield from _deals(before, after)
        case a.Deal():
            yield from _deals(before, after)
        case a.Award() | a.Show():
            for seat in after.live_seats if after.is_turned_up else ():
                yield f"p{seat + 1} sm {spell_cards(after.players[seat].cards)}"
        case _:
            yield f"p{action.seat + 1} {_WORDS[type(action)]}"


def _deals(before: Hand, after: Hand) -> Iterator[str]:
    for seat, (was, player) in enumerate(zip(before.players, after.players, strict=True)):
        if new := [card for card in player.cards if card not in was.cards]:
            yield f"d dh p{seat + 1} {spell_cards(new)}"
    if board := after.board[len(before.board) :]:
        yield f"d db {spell_cards(board)}"
    if after.extra_card != before.extra_card:
        yield f"d db {after.extra_card}"


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    # JSON's strings, numbers and lists are TOML's too, but for a raw DEL.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
