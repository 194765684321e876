"""The help's pages in reading order. Each is the template `help/topics/<slug>.html`."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


@dataclass(frozen=True)
class Topic:
    slug: str
    title: str | Promise
    summary: str | Promise


TOPICS = (
    Topic("first-hand", _("Your first hand"), _("One hand of Hold’em, from the blinds to the showdown.")),
    Topic(
        "hands", _("What beats what"), _("Every hand from best to worst, and how close calls are settled.")
    ),
    Topic("betting", _("Betting and pots"), _("Raises, pot limit, all-ins, side pots and ties.")),
    Topic("fixed-limit", _("Fixed limit"), _("Small and big bets, the cap, and stud’s bring-in.")),
    Topic("lows", _("Lows and split pots"), _("When the lowest hand wins all of the pot, or half of it.")),
    Topic("draw", _("The draw"), _("Throwing cards away for new ones, or standing pat.")),
    Topic(
        "turn-order", _("Who acts first"), _("The button, the blinds, and the best cards showing in stud.")
    ),
    Topic("wild-cards", _("Wild cards"), _("What a wild card can become, and what it cannot.")),
    Topic(
        "following-the-queen",
        _("Following the queen"),
        _("A worked hand in which the wild cards keep changing."),
    ),
    Topic("powers", _("Glimmers and powers"), _("Naiko mode’s four powers, each with an example.")),
    Topic("tables", _("Tables and credits"), _("Seats, the clock, lost connections, bots and fair play.")),
    Topic(
        "controls", _("Playing your way"), _("Acting ahead, bet sizes, preferences, keys and screen readers.")
    ),
    Topic("people", _("People at the table"), _("Avatars, a seat’s card, private notes and reactions.")),
    Topic("look-and-language", _("Look and language"), _("Your language, theme, felt and card back.")),
    Topic(
        "hosting", _("Hosting a table"), _("Pausing, stakes, who gets a seat, the waiting list and results.")
    ),
    Topic("house-rules", _("House rules"), _("Straddles, bomb pots, running it twice and the rabbit hunt.")),
    Topic("mixed-games", _("Changing games"), _("Rotations such as H.O.R.S.E., and dealer’s choice.")),
    Topic(
        "own-games",
        _("Your own games"),
        _("Building a game by answering questions, playing it and sharing it."),
    ),
    Topic("tournaments", _("Tournaments"), _("Sit & Gos, Spins and scheduled events, from entry to prizes.")),
    Topic(
        "clubs", _("Clubs"), _("One link for your regular game: starting a club, joining one and running it.")
    ),
    Topic(
        "club-evenings",
        _("A club’s evenings"),
        _("Who is coming, cash nights, games that repeat, and presets."),
    ),
    Topic("seasons", _("Seasons"), _("Points, standings, nights played elsewhere, and corrections.")),
    Topic("club-news", _("Club news"), _("Notices, reminders by mail, your calendar, and Discord or Slack.")),
    Topic(
        "morning-after",
        _("The morning after"),
        _("An evening’s page, sending it round, and the club’s archive."),
    ),
    Topic("friends", _("Friends and chat"), _("Adding friends, inviting them, and talk at the table.")),
    Topic(
        "history",
        _("History and statistics"),
        _("Replaying, sharing and exporting hands; your figures and the leaderboards."),
    ),
    Topic(
        "practice", _("Practice and its levels"), _("Four levels of bots, and a coach to ask on your turn.")
    ),
    Topic(
        "coach", _("The coach"), _("Reviewing your hands: what the marks mean, and how far to trust them.")
    ),
    Topic(
        "puzzles",
        _("Learn from your mistakes"),
        _("Your costliest spots as puzzles, and the mistakes that recur."),
    ),
    Topic("luck", _("Luck and skill"), _("What your all-ins were worth, beside what they paid.")),
    Topic(
        "odds", _("Working out odds"), _("How often each hand wins, in any game, and what that tells you.")
    ),
    Topic(
        "provable-deal", _("A provable deal"), _("How your browser checks the shuffle, and what it cannot.")
    ),
    Topic("questions", _("Common questions"), _("Short answers to what puzzles people most.")),
)
