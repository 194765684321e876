"""The rows of a tournament's results.csv."""

from collections.abc import Callable

from tournaments.display.standings import Standings
from tournaments.models import Entry, Tournament
from tournaments.models.totals import totals_of

Columns = dict[str, Callable[[Entry], str | int | None]]


def result_rows(tournament: Tournament) -> list[list[str | int]]:
    standings = Standings(tournament)
    columns: Columns = {
        "Place": lambda entry: entry.place,
        "Player": lambda entry: entry.name,
        "Bot": lambda entry: "yes" if entry.user_id is None else "",
        "Entries": lambda entry: entry.times_entered,
        "Prize": lambda entry: entry.prize_so_far or entry.prize,
        "Chips": lambda entry: standings.line(entry).stack,
        "Removed": lambda entry: "yes" if entry.was_removed else "",
    }
    columns |= _further_columns(tournament)
    rows = ([read(entry) for read in columns.values()] for entry in standings.entries)
    return [list(columns), *(["" if cell is None else cell for cell in row] for row in rows)]


def _further_columns(tournament: Tournament) -> Columns:
    """Those that only some tournaments have. They come last, so that the others keep their places."""
    columns: Columns = {}
    if tournament.has_made_deal:
        columns["Of which by the deal"] = lambda entry: entry.deal_share
    if not (tournament.rebuy_levels or tournament.bounty):
        return columns
    totals = totals_of(tournament)
    if tournament.rebuys:
        columns["Rebuys"] = lambda entry: entry.times_rebought
    if tournament.add_on_chips:
        columns["Add-on"] = lambda entry: "yes" if entry.has_added_on else ""
    if tournament.bounty:
        columns["Knock-outs"] = lambda entry: totals[entry.pk].knock_outs
        columns["Bounties won"] = lambda entry: entry.bounties_won
        columns["Bounty on head"] = lambda entry: entry.bounty
    return columns | {"Paid in": lambda entry: totals[entry.pk].paid_in}
