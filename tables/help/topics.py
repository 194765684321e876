"""The help's pages in reading order. Each is the template `help/topics/<slug>.html`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Topic:
    slug: str
    title: str
    summary: str


TOPICS = (
    Topic("first-hand", "Your first hand", "One hand of Hold’em, from the blinds to the showdown."),
    Topic("hands", "What beats what", "Every hand from best to worst, and how close calls are settled."),
    Topic("betting", "Betting and pots", "Raises, pot limit, all-ins, side pots and ties."),
    Topic("fixed-limit", "Fixed limit", "Small and big bets, the cap, and stud’s bring-in."),
    Topic("lows", "Lows and split pots", "When the lowest hand wins all of the pot, or half of it."),
    Topic("draw", "The draw", "Throwing cards away for new ones, or standing pat."),
    Topic("turn-order", "Who acts first", "The button, the blinds, and the best cards showing in stud."),
    Topic("wild-cards", "Wild cards", "What a wild card can become, and what it cannot."),
    Topic(
        "following-the-queen", "Following the queen", "A worked hand in which the wild cards keep changing."
    ),
    Topic("powers", "Glimmers and powers", "Naiko mode’s four powers, each with an example."),
    Topic("tables", "Tables and credits", "Seats, the clock, lost connections, bots and fair play."),
    Topic("controls", "Playing your way", "Acting ahead, preferences, keys and screen readers."),
    Topic("hosting", "Hosting a table", "Pausing, stakes, who gets a seat, the waiting list and results."),
    Topic("house-rules", "House rules", "Straddles, bomb pots, running it twice and the rabbit hunt."),
    Topic("mixed-games", "Changing games", "Rotations such as H.O.R.S.E., and dealer’s choice."),
    Topic(
        "own-games", "Your own games", "Building a game by answering questions, playing it and sharing it."
    ),
    Topic("tournaments", "Tournaments", "Sit & Gos, Spins and scheduled events, from entry to prizes."),
    Topic("clubs", "Clubs", "One link for your regular game: starting a club, joining one and running it."),
    Topic(
        "club-evenings", "A club’s evenings", "Who is coming, cash nights, games that repeat, and presets."
    ),
    Topic("seasons", "Seasons", "Points, standings, nights played elsewhere, and corrections."),
    Topic("club-news", "Club news", "Notices, reminders by mail, your calendar, and Discord or Slack."),
    Topic(
        "morning-after", "The morning after", "An evening’s page, sending it round, and the club’s archive."
    ),
    Topic("friends", "Friends and chat", "Adding friends, inviting them, and talk at the table."),
    Topic(
        "history",
        "History and statistics",
        "Replaying, sharing and exporting hands; your figures and the leaderboards.",
    ),
    Topic("provable-deal", "A provable deal", "How your browser checks the shuffle, and what it cannot."),
    Topic("questions", "Common questions", "Short answers to what puzzles people most."),
)
