"""What the house rules make of the next hand: a bomb pot, a straddle, and leave to run it twice."""

from dataclasses import replace

from engine.hand import Opening, Straddle
from engine.stakes import ante_only_stakes
from tables.house_rules import Straddler
from tables.models import Seat, Table
from tables.play.lineup import ready_seats
from tables.play.live import LiveTable


def hands_to_bomb_pot(table: Table) -> int | None:
    """How many ordinary hands come first; None if none is planned. One that is due waits for a game with a board."""
    if not table.house_rules or not (rules := table.rules).bomb_ante:
        return None
    if table.is_bomb_pot_called:
        return 0
    return max(0, rules.bomb_every - 1 - table.hands_since_bomb_pot) if rules.bomb_every else None


def next_bomb_boards(live: LiveTable) -> int:
    """How many boards the next hand has if it is a bomb pot, and 0 if it is not."""
    table = live.table
    if hands_to_bomb_pot(table) != 0 or not (game := table.game).allows_second_board:
        return 0
    return table.rules.bomb_boards if game.fits_second_board(min(game.seats, len(ready_seats(live)))) else 1


def as_bomb_pot(table: Table, opening: Opening, *, boards: int) -> Opening:
    table.hands_since_bomb_pot, table.is_bomb_pot_called = 0, False
    stakes = ante_only_stakes(opening.game, opening.stakes.min_bet, ante=table.rules.bomb_ante)
    may_run_twice = table.rules.runs_twice and boards == 1
    return replace(opening, stakes=stakes, is_bomb_pot=True, boards=boards, may_run_twice=may_run_twice)


def as_ordinary_hand(table: Table, opening: Opening, players: list[Seat]) -> Opening:
    rules, game, stakes = table.rules, opening.game, opening.stakes
    table.hands_since_bomb_pot += bool(rules.bomb_every)
    straddle = None
    if rules.straddler and game.allows_straddle and len(players) > 2:
        index, amount = opening.button if rules.straddler == Straddler.BUTTON else 2, 2 * stakes.big_blind
        if players[index].straddles and opening.stacks[index] - stakes.ante > amount:
            straddle = Straddle(index, amount)
    return replace(opening, straddle=straddle, may_run_twice=rules.runs_twice and game.allows_second_board)
