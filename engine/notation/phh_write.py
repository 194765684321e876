"""Writing a stored hand as PHH: with every card, or with only those that one seat saw."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, time
from typing import Any

from engine import actions as a
from engine.cards import UNKNOWN, Card, spell_cards
from engine.dealing import start
from engine.games import DOWN, FLAVOUR
from engine.hand import Hand, Opening, Player
from engine.notation.flavour import require_standard, write_game
from engine.notation.setting import Setting
from engine.record import Record
from engine.step import step
from engine.view import view

MOVE_WORDS = {
    a.Fold: "f",
    a.BringIn: "pb",
    a.Check: "cc",
    a.Call: "cc",
    a.Peek: "peek",
    a.Shield: "shield",
    a.Pass: "pass",
}


@dataclass(frozen=True)
class _Known:
    """What the reader may know of one player's cards."""

    cards: Sequence[Card | None]
    discards: Sequence[Card | None] = ()
    peeked: Card | None = None


_Visibility = Callable[[Hand], list[_Known]]


def write_hand(record: Record) -> str:
    """The hand as PHH, with every card. Give it only to somebody who may see them all."""

    def known(player: Player) -> _Known:
        return _Known(player.cards, player.discards or [player.discarded])

    return _toml_document(_fields(record, lambda hand: list(map(known, hand.players))))


def write_seen(record: Record, seat: int | None, setting: Setting | None = None) -> str:
    """The hand as PHH, with the cards that `seat` saw. A rival's are dealt as `??` even if they are shown later.

    Dealing them as known would tell which of a shown hand's cards came from a Sleeve Swap or the draw.
    """

    def visible(hand: Hand) -> list[_Known]:
        seen = view(hand, seat)
        known = [_Known(player.cards) for player in seen.players]
        if seat is not None:
            known[seat] = _Known(
                seen.cards, seen.discards or [seen.discarded], seen.peeked.card if seen.peeked else None
            )
        return known

    return _toml_document(_fields(record, visible) | (_setting(setting) if setting else {}))


def _fields(record: Record, visible: _Visibility) -> dict[str, Any]:
    fields = _opening(record.opening)
    hand = start(record.opening, record.deck)
    fields["actions"] = []
    for action in record.actions:
        before, hand = hand, step(hand, action)
        fields["actions"] += _lines(action, before, hand, visible)
        if _is_shown_now(before, hand):
            known = visible(hand)
            fields["actions"] += [f"p{seat + 1} sm {_spelt(known[seat].cards)}" for seat in hand.live_seats]
    if hand.second_board is not None and record.opening.boards == 1:
        fields["_runs"] = 2
    if hand.is_over:
        fields["finishing_stacks"] = list(hand.stacks)
    return fields


def _is_shown_now(before: Hand, after: Hand) -> bool:
    """Whether the hands were just turned up, or since then have been dealt a down card, which PHH shows too."""
    if not before.is_turned_up:
        return after.is_turned_up
    return after.street > before.street and DOWN in after.game.streets[after.street].faces


def _opening(opening: Opening) -> dict[str, Any]:
    stakes, rest = opening.stakes, [0] * (len(opening.stacks) - 2)
    fields: dict[str, Any] = {"variant": opening.game.code}
    if stakes.ante and not stakes.big_blind_ante:
        # PHH's word for "a short ante wins only its own size from each opponent".
        fields["ante_trimming_status"] = True
    fields["antes"] = [stakes.ante + extra for extra in (0, stakes.big_blind_ante, *rest)]
    if opening.game.has_blinds:
        fields["blinds_or_straddles"] = [stakes.small_blind, stakes.big_blind, *rest]
    if opening.straddle:
        fields["blinds_or_straddles"][opening.straddle.seat] = opening.straddle.amount
    if opening.game.has_bring_in:
        fields["bring_in"] = stakes.bring_in
    if opening.game.is_fixed_limit:
        fields |= {"small_bet": stakes.min_bet, "big_bet": stakes.big_bet or 2 * stakes.min_bet}
    else:
        fields["min_bet"] = stakes.min_bet
    fields["starting_stacks"] = list(opening.stacks)
    if stakes.cap:
        fields["_cap"] = stakes.cap
    if opening.is_bomb_pot:
        fields |= {"_bomb_pot": True, "_boards": opening.boards}
    if opening.game.code == FLAVOUR:
        fields["_flavour"] = write_game(opening.game)
    else:
        require_standard(opening.game)
    if opening.game.has_powers:
        fields["_carousel"] = [power.value for power in opening.carousel]
        fields["_glimmers"] = list(opening.glimmers)
    return fields


def _setting(setting: Setting) -> dict[str, Any]:
    at, tournament = setting.time.astimezone(UTC), setting.tournament
    return {
        "players": list(setting.names),
        "seats": [position + 1 for position in setting.positions],
        "seat_count": setting.size,
        "venue": setting.venue,
        **({"event": tournament.name, "level": tournament.level} if tournament else {}),
        "table": setting.table,
        "hand": setting.number,
        "year": at.year,
        "month": at.month,
        "day": at.day,
        "time": at.time(),
        "time_zone": "UTC",
    }


def _lines(action: a.Action, before: Hand, after: Hand, visible: _Visibility) -> Iterator[str]:
    match action:
        case a.Raise(seat, to):
            yield f"p{seat + 1} cbr {to}"
        case a.Anchor(seat, target):
            yield f"p{seat + 1} anchor p{target + 1}"
        case a.Peek(seat) if card := visible(after)[seat].peeked:
            yield f"p{seat + 1} peek # {card}"
        case a.Swap(seat):
            held, now = visible(before)[seat].cards, visible(after)[seat]
            drawn = next((card for card in now.cards if card not in held), None)
            yield f"p{seat + 1} sd {_spelt(now.discards or [None])}"
            yield f"d dh p{seat + 1} {_spelt([drawn])}"
        case a.Deal():
            yield from _deals(before, after, visible)
        case a.Discard(seat, cards):
            discards = [card if card in visible(after)[seat].discards else None for card in cards]
            yield f"p{seat + 1} sd {_spelt(discards)}".rstrip()
        # PHH has no action for what is shown once the pot has been paid out.
        case a.Show(seat) if after.is_turned_up == before.is_turned_up:
            yield f"# p{seat + 1} shows {_spelt(after.public_cards(seat))}"
        case a.HuntRabbit():
            yield f"# rabbit hunt: {' '.join(map(spell_cards, view(after, None).rabbit))}"
        case a.Award() | a.Show() | a.RunTwice() | a.RunOnce():
            pass
        case _:
            yield f"p{action.seat + 1} {MOVE_WORDS[type(action)]}"


def _deals(before: Hand, after: Hand, visible: _Visibility) -> Iterator[str]:
    if board := after.board[len(before.board) :] or after.boards[-1][len(before.boards[-1]) :]:
        yield f"d db {spell_cards(board)}"
    elif after.extra_card != before.extra_card:
        yield f"d db {after.extra_card}"
    else:
        for seat, (was, known) in enumerate(zip(before.players, visible(after), strict=True)):
            if new := known.cards[len(was.cards) :]:
                yield f"d dh p{seat + 1} {_spelt(new)}"


def _spelt(cards: Sequence[Card | None]) -> str:
    return spell_cards(card or UNKNOWN for card in cards)


def _toml_document(fields: dict[str, Any]) -> str:
    return "".join(f"{key} = {_toml(value)}\n" for key, value in fields.items())


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, time):
        return value.isoformat("seconds")
    # JSON's strings, numbers and lists are TOML's too, but for a raw DEL.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
