"""The `odds` command: each hand's share of the pot, in any game."""

import json
from argparse import Action, ArgumentParser, Namespace
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from accounts.plumbing.progress import show_progress
from engine.arena.lineup import GAME_NAMES, game_named
from engine.cards import UNKNOWN, Cards, spell_cards, spell_ranks
from engine.equity import Equities, Spot
from engine.equity.arguments import sort_words
from engine.equity.odds import odds
from engine.equity.typed import typed_spot
from engine.errors import Malformed


class _InOrder(Action):
    """Keeps each run of words with its place, since hands may follow the cards of --board or --dead."""

    def __call__(self, parser: ArgumentParser, namespace: Namespace, words: Any, option: Any = None) -> None:
        namespace.runs = [*namespace.runs, (self.dest, words)]


class Command(BaseCommand):
    help = (
        "Give each hand's share of the pot, such as `odds --game NT --board 7c6c2d AsAh 9c8c`. Write xx for a card "
        "that is not known. In stud, give the hands and their cards in the order dealt. In a draw game, give the "
        "cards that are kept. Needs no database."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        parser.set_defaults(runs=[])
        add("hands", nargs="*", action=_InOrder, metavar="CARDS", help="two hands or more")
        add("--game", default="NT", metavar="CODE", help=f"one of {', '.join(GAME_NAMES)}; by default NT")
        add(
            "--flavour", metavar="FIELDS", help="what XFL plays, as in PHH's _flavour; by default deuces wild"
        )
        add("--board", nargs="+", action=_InOrder, metavar="CARDS", help="or Follow the Queen's extra card")
        add("--dead", nargs="+", action=_InOrder, metavar="CARDS", help="folded, discarded or exposed")
        add(
            "--wild",
            default="",
            metavar="RANK",
            help="where a rank is followed and a folded hand's card decided it: the rank that is wild now, or `next`",
        )
        add("--json", action="store_true", dest="as_json")

    def handle(self, *args: Any, as_json: bool, **options: Any) -> None:
        # `call_command` hands over a keyword's value without going through the parser.
        runs = options["runs"] + [(place, [options[place]]) for place in ("board", "dead") if options[place]]
        try:
            game = game_named(options["game"], options["flavour"])
            hands, board, dead = sort_words(game, runs)
            spot = typed_spot(game, hands, board, dead, options["wild"])
        except Malformed as error:
            raise CommandError(str(error)) from None
        found = odds(spot, progress=lambda done: show_progress(f"Dealing it out: {done:.0%}"))
        show_progress("")
        self.stdout.write(json.dumps(_report(spot, found)) if as_json else "\n".join(_lines(spot, found)))


def _report(spot: Spot, found: Equities) -> dict[str, Any]:
    report = {
        "game": spot.game.code,
        "name": spot.game.name,
        "hands": [spell_cards(cards) for cards in spot.live.values()],
        "board": spell_cards(spot.boards[0]),
        "dead": spell_cards(spot.dead),
        "wild": spell_ranks(spot.wild or spot.game.wild),
        "equities": found.shares,
        "wins": found.wins,
        "splits": found.splits,
        "exact": found.is_exact,
        "run_outs": found.run_outs,
        "error": found.margin,
    }
    return report | {"highs": found.highs, "lows": found.lows} if spot.game.is_hi_lo else report


def _lines(spot: Spot, found: Equities) -> list[str]:
    game = spot.game
    facts = {
        "board": _spaced(spot.boards[0]),
        "dead": _spaced(spot.dead),
        "wild": " ".join(spell_ranks(spot.wild or game.wild)),
    }
    title = "; ".join([game.name, *(f"{name} {cards}" for name, cards in facts.items() if cards)])
    columns = {"Equity": found.shares}
    if game.is_hi_lo:
        columns |= {"Scoop": found.wins, "High": found.highs, "Low": found.lows}
    else:
        columns |= {"Win": found.wins, "Tie": found.splits}
    hands = [_spaced(cards) if set(cards) - {UNKNOWN} else "Any hand" for cards in spot.live.values()]
    rows = [["Hand", *columns]]
    rows += [[hand, *(f"{each[at]:.2%}" for each in columns.values())] for at, hand in enumerate(hands)]
    width = max(len(row[0]) for row in rows)
    table = [name.ljust(width) + "".join(cell.rjust(9) for cell in cells) for name, *cells in rows]
    return [title, *table, _how_sure(found)]


def _how_sure(found: Equities) -> str:
    if found.is_exact:
        return (
            "Exact: no cards are to come."
            if found.run_outs == 1
            else f"Exact: all {found.run_outs:,} run-outs."
        )
    points = max(100 * found.margin, 0.01)
    return f"Estimated from {found.run_outs:,} run-outs: each equity is within {points:.2f} points, 19 times in 20."


def _spaced(cards: Cards) -> str:
    return " ".join(map(str, cards))
