"""The names of the ranks, once for each part that they play in a sentence.

English has two forms. Other languages change a rank's case, or join it to an article or a preposition by its gender.
"""

from engine.phrases import Phrase, phrase_in


def _by_rank(*names: Phrase) -> dict[int, Phrase]:
    return dict(enumerate(names, 2))


ONE = _by_rank(
    phrase_in("rank", "two"),
    phrase_in("rank", "three"),
    phrase_in("rank", "four"),
    phrase_in("rank", "five"),
    phrase_in("rank", "six"),
    phrase_in("rank", "seven"),
    phrase_in("rank", "eight"),
    phrase_in("rank", "nine"),
    phrase_in("rank", "ten"),
    phrase_in("rank", "jack"),
    phrase_in("rank", "queen"),
    phrase_in("rank", "king"),
    phrase_in("rank", "ace"),
)
"""As a subject, or alone."""

DEFINITE = _by_rank(
    phrase_in("rank as an object, with its article", "two"),
    phrase_in("rank as an object, with its article", "three"),
    phrase_in("rank as an object, with its article", "four"),
    phrase_in("rank as an object, with its article", "five"),
    phrase_in("rank as an object, with its article", "six"),
    phrase_in("rank as an object, with its article", "seven"),
    phrase_in("rank as an object, with its article", "eight"),
    phrase_in("rank as an object, with its article", "nine"),
    phrase_in("rank as an object, with its article", "ten"),
    phrase_in("rank as an object, with its article", "jack"),
    phrase_in("rank as an object, with its article", "queen"),
    phrase_in("rank as an object, with its article", "king"),
    phrase_in("rank as an object, with its article", "ace"),
)
"""As in "follow the queen"."""

TOP = _by_rank(
    phrase_in("rank that tops a straight or flush, with its preposition", "two"),
    phrase_in("rank that tops a straight or flush, with its preposition", "three"),
    phrase_in("rank that tops a straight or flush, with its preposition", "four"),
    phrase_in("rank that tops a straight or flush, with its preposition", "five"),
    phrase_in("rank that tops a straight or flush, with its preposition", "six"),
    phrase_in("rank that tops a straight or flush, with its preposition", "seven"),
    phrase_in("rank that tops a straight or flush, with its preposition", "eight"),
    phrase_in("rank that tops a straight or flush, with its preposition", "nine"),
    phrase_in("rank that tops a straight or flush, with its preposition", "ten"),
    phrase_in("rank that tops a straight or flush, with its preposition", "jack"),
    phrase_in("rank that tops a straight or flush, with its preposition", "queen"),
    phrase_in("rank that tops a straight or flush, with its preposition", "king"),
    phrase_in("rank that tops a straight or flush, with its preposition", "ace"),
)
"""As in "Straight, queen high"."""

STOOD_FOR = _by_rank(
    phrase_in("rank that a wild card stands for", "a two"),
    phrase_in("rank that a wild card stands for", "a three"),
    phrase_in("rank that a wild card stands for", "a four"),
    phrase_in("rank that a wild card stands for", "a five"),
    phrase_in("rank that a wild card stands for", "a six"),
    phrase_in("rank that a wild card stands for", "a seven"),
    phrase_in("rank that a wild card stands for", "an eight"),
    phrase_in("rank that a wild card stands for", "a nine"),
    phrase_in("rank that a wild card stands for", "a ten"),
    phrase_in("rank that a wild card stands for", "a jack"),
    phrase_in("rank that a wild card stands for", "a queen"),
    phrase_in("rank that a wild card stands for", "a king"),
    phrase_in("rank that a wild card stands for", "an ace"),
)
"""As in "3♦ as a queen"."""

MANY = _by_rank(
    phrase_in("ranks", "twos"),
    phrase_in("ranks", "threes"),
    phrase_in("ranks", "fours"),
    phrase_in("ranks", "fives"),
    phrase_in("ranks", "sixes"),
    phrase_in("ranks", "sevens"),
    phrase_in("ranks", "eights"),
    phrase_in("ranks", "nines"),
    phrase_in("ranks", "tens"),
    phrase_in("ranks", "jacks"),
    phrase_in("ranks", "queens"),
    phrase_in("ranks", "kings"),
    phrase_in("ranks", "aces"),
)
"""As a subject, or alone."""

HELD = _by_rank(
    phrase_in("ranks as an object", "twos"),
    phrase_in("ranks as an object", "threes"),
    phrase_in("ranks as an object", "fours"),
    phrase_in("ranks as an object", "fives"),
    phrase_in("ranks as an object", "sixes"),
    phrase_in("ranks as an object", "sevens"),
    phrase_in("ranks as an object", "eights"),
    phrase_in("ranks as an object", "nines"),
    phrase_in("ranks as an object", "tens"),
    phrase_in("ranks as an object", "jacks"),
    phrase_in("ranks as an object", "queens"),
    phrase_in("ranks as an object", "kings"),
    phrase_in("ranks as an object", "aces"),
)
"""As in "has a pair of queens"."""

LEADING = _by_rank(
    phrase_in("ranks that name four of a kind or a full house", "twos"),
    phrase_in("ranks that name four of a kind or a full house", "threes"),
    phrase_in("ranks that name four of a kind or a full house", "fours"),
    phrase_in("ranks that name four of a kind or a full house", "fives"),
    phrase_in("ranks that name four of a kind or a full house", "sixes"),
    phrase_in("ranks that name four of a kind or a full house", "sevens"),
    phrase_in("ranks that name four of a kind or a full house", "eights"),
    phrase_in("ranks that name four of a kind or a full house", "nines"),
    phrase_in("ranks that name four of a kind or a full house", "tens"),
    phrase_in("ranks that name four of a kind or a full house", "jacks"),
    phrase_in("ranks that name four of a kind or a full house", "queens"),
    phrase_in("ranks that name four of a kind or a full house", "kings"),
    phrase_in("ranks that name four of a kind or a full house", "aces"),
)
"""As in "Full house, queens over twos"."""
