"""Which games PokerStars text can express, by their rules, and what it calls them."""

from engine.game_parts import DEUCE_TO_SEVEN_LOW, DRAW_STREETS, HI_LO, HIGH, stud_betting
from engine.games import BIG_O, BLINDS_AND_BUTTON, HOLDEM, LIMIT_STUD, OMAHA, RAZZ, Game, Limit

_NAMES = {
    (HOLDEM.streets, None, HIGH): "Hold'em",
    (OMAHA.streets, 2, HIGH): "Omaha",
    (OMAHA.streets, 2, HI_LO): "Omaha Hi/Lo",
    (BIG_O.streets, 2, HIGH): "5 Card Omaha",
    (BIG_O.streets, 2, HI_LO): "5 Card Omaha Hi/Lo",
    (LIMIT_STUD.streets, None, HIGH): "7 Card Stud",
    (LIMIT_STUD.streets, None, HI_LO): "7 Card Stud Hi/Lo",
    (RAZZ.streets, None, RAZZ.rankings): "Razz",
    (DRAW_STREETS, None, HIGH): "5 Card Draw",
    (DRAW_STREETS, None, DEUCE_TO_SEVEN_LOW): "Single Draw 2-7 Lowball",
}
"""By a game's streets, how many private cards it must use, and what wins."""
_LIMITS = {Limit.NO_LIMIT: "No Limit", Limit.POT_LIMIT: "Pot Limit", Limit.FIXED_LIMIT: "Limit"}


def pokerstars_name(game: Game) -> str | None:
    """The game's name in a heading, such as "Razz Limit"; None if a tracker would play it by other rules."""
    name = _NAMES.get((game.streets, game.exactly, game.rankings))
    usual = stud_betting(game.rankings, has_bring_in=True) if game.is_stud else BLINDS_AND_BUTTON
    is_usual = (game.forced_bets, game.opener) == (usual.forced_bets, usual.opener)
    return (
        f"{name} {_LIMITS[game.limit]}" if name and is_usual and not (game.wild or game.has_powers) else None
    )
