"""Which hands may have a straddle, be a bomb pot, or be run twice."""

from engine.hand import Hand, Opening, Straddle


def why_not_allowed(opening: Opening) -> str | None:
    """Why the hand cannot be dealt with its house rules; None if it can."""
    game, stakes, players = opening.game, opening.stakes, len(opening.stacks)
    if (opening.is_bomb_pot or opening.may_run_twice) and not game.allows_second_board:
        return f"{game.name} has neither bomb pots nor running it twice."
    if opening.is_bomb_pot and (stakes.small_blind or stakes.big_blind or opening.straddle):
        return "A bomb pot has no blinds."
    if opening.boards != 1:
        if opening.boards != 2 or not opening.is_bomb_pot:
            return "A hand has one board, or two in a bomb pot."
        if not game.fits_second_board(players):
            return f"With {players} players, the deck does not reach for two boards."
    return _why_no_straddle(opening, opening.straddle) if opening.straddle else None


def _why_no_straddle(opening: Opening, straddle: Straddle) -> str | None:
    if not opening.game.allows_straddle:
        return "A straddle needs a game with blinds that is not fixed limit."
    if len(opening.stacks) < 3 or straddle.seat not in (2, opening.button):
        return "Only the player after the big blind, or the button of three players or more, can straddle."
    if straddle.amount <= opening.stakes.big_blind:
        return "A straddle must be larger than the big blind."
    if opening.stacks[straddle.seat] <= straddle.amount:
        return "Only a player with more chips than the straddle can post it."
    return None


def may_run_twice(hand: Hand) -> bool:
    """Whether the host's rules and the deck let the rest of the board be dealt twice."""
    opening = hand.opening
    return (
        opening.may_run_twice
        and opening.boards == 1
        and opening.game.fits_second_board(len(hand.players), from_street=hand.street + 1)
    )
