"""The benchmark's fixtures and what each must show. The numbers of hands are fixed here, before any run."""

from engine.arena.lineup import game_named
from engine.arena.sides import MINDLESS, RECIPES
from engine.games import STANDARD
from tests.bench.expert.matches import BEST_RESPONSE, EXPERT, RELEASE_1, Fixture
from tests.bench.expert.speed import GAMES, MAX_MEAN_MS, MAX_P99_MS, Timing

PARTS = ("release-1", "recipes", "mindless", "six-seats", "families", "speed", "best-response")
FAMILIES = {
    "community": "PO",
    "stud": "X7S",
    "draw": "five-card-draw",
    "split": "pot-limit-omaha-hi-lo",
    "limit": "limit-holdem",
}
"""The game that stands for each, unless others are asked for."""
MIN_WIN, MUST_EXCLUDE = 15, 5
"""Against release 1's solid bot."""
_HANDS = {
    "release-1": 8000,
    "recipes": 2000,
    "mindless": 500,
    "six-seats": 48_000,
    "families": 3000,
    "speed": 30,
    "best-response": 1500,
}
_WITHOUT_RANGE_LUCK = 3
"""How many times the hands a draw game gets, as less of its luck can be taken out."""


def fixtures(part, *, side, seed, games=None, scale=1.0, hands=None):
    """One part's fixtures. `games` takes the place of those that stand for the families."""
    hands = hands or round(_HANDS[part] * scale)
    if part == "speed":
        names = [STANDARD[game].name for game in games] if games else GAMES
        return [
            Timing(name, seats, side, is_cold, max(2, hands), seed)
            for name in names
            for seats in sorted({2, GAMES[name].seats})
            for is_cold in (False, True)
        ]
    if part == "best-response":
        # A hand against the expert costs twice as much, and AIVAT more than makes up for half as many.
        return [
            Fixture(
                "NT",
                2,
                BEST_RESPONSE,
                bot,
                max(4, hands // 2 if bot == EXPERT else hands),
                seed,
                learns=learns,
            )
            for learns in (True, False)
            for bot in dict.fromkeys([side, "solid", RELEASE_1])
        ]
    tables = {
        "release-1": [("NT", 2, RELEASE_1)],
        "recipes": [("NT", 2, rival) for rival in RECIPES],
        "mindless": [("NT", 2, rival) for rival in MINDLESS],
        "six-seats": [("NT", 6, "solid")],
        "families": [(game, 2, "solid") for game in games or FAMILIES.values()],
    }
    return [
        Fixture(game, seats, side, rival, max(2 * seats, hands * _times(game)), seed)
        for game, seats, rival in tables[part]
        if rival != side
    ]


def _times(game):
    return _WITHOUT_RANGE_LUCK if game_named(game).has_draw else 1


def verdict(fixture, result):
    """Whether a fixture's target was "met" or "missed". A lead within its interval is "unproven"."""
    if isinstance(fixture, Timing):
        # A worker is seldom cold, so that bears on the slowest decisions and not on the mean.
        is_quick = fixture.is_cold or result.mean_ms <= MAX_MEAN_MS
        return "met" if is_quick and result.p99_ms <= MAX_P99_MS else "missed"
    if fixture.side == BEST_RESPONSE:
        return "reported"
    mean, (low, _) = result.best
    least, excluded = (MIN_WIN, MUST_EXCLUDE) if fixture.rival == RELEASE_1 else (0, 0)
    return "missed" if mean < least else "met" if low > excluded else "unproven"
