"""The legal bets of the player on turn. The table's buttons, the bots and `step` all use these checks."""

from dataclasses import dataclass

from engine.errors import Illegal
from engine.errors import gettext_noop as _
from engine.games import Limit
from engine.hand import Hand, Phase

_BETTING, _POT_LIMIT = Phase.BETTING, Limit.POT_LIMIT
"""Read at every action, and Python 3.11 is slow to look an enum's member up."""


@dataclass(frozen=True)
class Legal:
    """The amounts that a player may call, bet or raise. Folding is always allowed, except to the bring-in."""

    call: int
    """The chips that a call or the bring-in adds, at most the stack. 0 means that the player may check instead."""
    raise_to: tuple[int, int] | None
    """The least and the most that a bet or raise may come to."""


def legal(hand: Hand) -> Legal | None:
    """The poker actions open to `hand.turn`; None unless a betting round waits for them."""
    if hand.phase is not _BETTING:
        return None
    return Legal(to_call(hand), None if why_no_raise(hand) else raise_range(hand))


def require_turn(hand: Hand, seat: int) -> None:
    """Raise `Illegal` unless it is `seat`'s turn to bet."""
    if hand.phase is not _BETTING:
        if hand.phase is Phase.ANSWER:
            raise Illegal(_("Play is waiting for the answer to a Short Anchor."))
        if hand.phase is Phase.DRAW:
            raise Illegal(_("There is no betting until everybody has discarded or stood pat."))
        raise Illegal(_("The hand is over.") if hand.is_over else _("There is no betting at the moment."))
    if seat != hand.turn:
        raise Illegal(_("It is not your turn."))


def to_call(hand: Hand) -> int:
    """The chips that the player on turn must add to call, at most their stack."""
    player = hand.players[hand.turn]
    if player.bet == hand.bet:
        return 0
    for other in hand.players:
        if not other.has_folded and other.stack and other is not player:
            return min(hand.bet - player.bet, player.stack)
    # A big blind that was posted short is owed in full only while two players have chips.
    return min(max([other.bet for other in hand.players]) - player.bet, player.stack)


def why_no_raise(hand: Hand) -> str | None:
    """Why the player on turn may not bet or raise, as a refusal's template; None if they may."""
    player = hand.players[hand.turn]
    if player.bet + player.stack <= hand.bet:
        return _("You do not have enough chips to raise.")
    if hand.opening.game.is_fixed_limit:
        if 0 < hand.opening.stakes.cap <= hand.full_bets:
            return _("The betting is capped: this round has had its last raise.")
        if player.acted_at is not None and player.acted_at >= hand.full_bet:
            return _("An all-in of less than half a bet does not reopen the betting.")
    elif player.acted_at is not None and hand.bet - player.acted_at < hand.full_raise:
        return _("An all-in short of a full raise does not reopen the betting.")
    for other in hand.players:
        if other is not player and not other.has_folded and other.bet + other.stack > hand.bet:
            return None
    return _("No opponent has chips left to call a raise.")


def raise_range(hand: Hand) -> tuple[int, int]:
    """The minimum and maximum that the player on turn may bet or raise to, if they may at all."""
    player = hand.players[hand.turn]
    most = all_in = player.bet + player.stack
    if hand.opening.game.is_fixed_limit:
        return (only := min(hand.full_bet + hand.full_raise, all_in)), only
    if hand.opening.game.limit is _POT_LIMIT or hand.turn in hand.powers.anchored:
        most = min(pot_limit(hand, hand.turn), all_in)
    return min(hand.bet + hand.full_raise, all_in), most


def pot_limit(hand: Hand, seat: int) -> int:
    """The most that `seat` could raise to under pot limit, whatever their stack."""
    return hand.bet + max(hand.pot + hand.bet - hand.players[seat].bet, hand.full_raise)


def is_completion(hand: Hand) -> bool:
    """Whether a raise would now complete the bring-in, and so be the round's first bet."""
    return hand.opening.game.has_bring_in and hand.street == 0 and not hand.full_bets
