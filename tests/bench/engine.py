"""The engine's speed, in CPU time: replaying hands beside PokerKit, and settling showdowns.

Both engines replay actions that are already parsed, and their final stacks are compared. FILE is meant to be
Pluribus's six-handed Hold'em, from the PHH data set of the University of Toronto Computer Poker Research Group.
Where it is missing, the hands are dealt here. A showdown is the `Award` at a full table, with every seat all in
for a different amount. The last line is JSON.
"""

import argparse
import gc
import sys
import warnings
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

import pokerkit

from engine import lows, ranking
from engine.actions import Award, Fold, Raise
from engine.errors import Malformed
from engine.games import HOLDEM, STANDARD, Game
from engine.hand import Hand, Opening, Phase
from engine.notation.encoding import decode
from engine.notation.phh_reader.files import hands_in
from engine.notation.phh_reader.hand import read_hand
from engine.notation.phh_reader.play import play
from engine.notation.phh_write import write_hand
from engine.stakes import stakes_for
from engine.step import step
from tests.bench.verdict import conclude
from tests.engine.brute_force import disagreements
from tests.engine.flavours import SHIPPED
from tests.engine.random_play import check_or_call, moments

DEFAULT_FILE = Path("../shared/hands/pluribus.phhs")
MIN_RATIO = 5
MAX_SHOWDOWN_MS = 5
OWN_HANDS = 2000
SHOWDOWNS = 200
WILD_HANDS = 100_000
BATCH = 100


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.bench.engine", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=DEFAULT_FILE, metavar="FILE")
    parser.add_argument(
        "--wilds", action="store_true", help=f"also check {WILD_HANDS:,} wild hands by search"
    )
    options = parser.parse_args()
    if options.file.exists():
        source, text = options.file.name, decode(options.file.read_bytes())
    else:
        print(f"{options.file} is missing, so these are {OWN_HANDS:,} hands dealt here.")
        source, text = "hands dealt here", own_hands(OWN_HANDS)
    try:
        replay = time_replay(text)
    except ValueError as error:
        parser.error(f"{options.file} cannot be replayed by both engines. {error}")
    print(f"Replaying {replay['hands']:,} hands ({source}), parsing left out")
    print(f"  Fifth Street {replay['ours']:>8,} hands a second\n  PokerKit     {replay['pokerkit']:>8,}")
    print(f"  {replay['ratio']} times as fast (target: {MIN_RATIO}); {replay['differ']} results differ")

    print(
        f"Settling a full table's showdown, in ms (target: under {MAX_SHOWDOWN_MS}), {SHOWDOWNS} deals each"
    )
    print(f"  {'':28}{'caches emptied':>16}{'caches kept':>16}\n  {'':28}" + f"{'median':>9}{'worst':>7}" * 2)
    showdowns = {}
    for game in (*STANDARD.values(), *SHIPPED):
        times = showdowns[game.name] = time_showdowns(game)
        print(f"  {game.name:28}" + "".join(f"{t['median']:9.2f}{t['worst']:7.2f}" for t in times.values()))

    worst = max(times["worst"] for game in showdowns.values() for times in game.values())
    is_met = replay["ratio"] >= MIN_RATIO and worst < MAX_SHOWDOWN_MS
    result = {"source": source, "replay": replay, "showdown_ms": showdowns, "targets_met": is_met}
    wrong = []
    if options.wilds:
        wrong = disagreements(WILD_HANDS, seed=0)
        print(f"{len(wrong)} of {WILD_HANDS:,} wild hands rank otherwise by search", *wrong[:10], sep="\n  ")
        result["wilds"] = {"hands": WILD_HANDS, "differ": len(wrong)}
    return conclude(
        result,
        {"results differ": replay["differ"], "wild hands differ": wrong, "a target was missed": not is_met},
    )


def own_hands(count: int) -> str:
    """Six-handed Hold'em as a `.phhs` file."""

    def choose(seen, generator):
        roll = generator.random()
        if seen.legal.call and roll < 0.6:
            return Fold(seen.seat)
        if seen.legal.raise_to and roll > 0.8:
            return Raise(seen.seat, seen.legal.raise_to[0])
        return check_or_call(seen)

    generator, opening = Random(0), Opening(HOLDEM, stakes_for(HOLDEM, 100), (10_000,) * 6)
    records = [list(moments(opening, generator, choose))[-1][0] for _ in range(count)]
    return "\n".join(f"[{number}]\n{write_hand(record)}" for number, record in enumerate(records, 1))


def time_replay(text: str) -> dict:
    """The engines take turns at batches, so that a busy moment slows both."""
    ours = []
    for _, fields in hands_in(text, name="hand"):
        if isinstance(fields, Malformed):
            raise fields
        ours.append(read_hand(fields))
    theirs = [_pokerkit_calls(history) for history in pokerkit.HandHistory.loads_all(text)]
    _empty_caches()
    _freeze_inputs()
    our_time = their_time = differ = 0
    for at in range(0, len(ours), BATCH):
        began = process_time()
        our_stacks = [play(written).hand.stacks for written in ours[at : at + BATCH]]
        between = process_time()
        their_states = [_pokerkit_replay(*hand) for hand in theirs[at : at + BATCH]]
        our_time += between - began
        their_time += process_time() - between
        differ += sum(map(_differ, our_stacks, their_states))
    return {
        "hands": len(ours),
        "ours": round(len(ours) / our_time),
        "pokerkit": round(len(ours) / their_time),
        "ratio": round(their_time / our_time, 1),
        "differ": differ,
    }


def _differ(ours, state) -> bool:
    """PokerKit gives all of a pot's odd chips to one winner, so only those who split a pot may differ, a little."""
    pots = [each.amounts for each in state.operations if isinstance(each, pokerkit.ChipsPushing)]
    split = {seat for won in pots if sum(map(bool, won)) > 1 for seat, chips in enumerate(won) if chips}
    return sum(ours) != sum(state.stacks) or any(
        abs(our - their) >= (len(ours) if seat in split else 1)
        for seat, (our, their) in enumerate(zip(ours, state.stacks, strict=True))
    )


def _pokerkit_calls(history):
    """PokerKit parses each action as it replays it, so replay once and keep the calls that it made."""
    with warnings.catch_warnings(action="ignore"):
        *_, state = history
    calls = []
    for operation in state.operations:
        match operation:
            case pokerkit.HoleDealing():
                calls.append((pokerkit.State.deal_hole, (operation.cards, operation.player_index)))
            case pokerkit.CardBurning():
                calls.append((pokerkit.State.burn_card, ((operation.card,),)))
            case pokerkit.BoardDealing():
                calls.append((pokerkit.State.deal_board, (operation.cards,)))
            case pokerkit.Folding():
                calls.append((pokerkit.State.fold, ()))
            case pokerkit.CheckingOrCalling():
                calls.append((pokerkit.State.check_or_call, ()))
            case pokerkit.CompletionBettingOrRaisingTo():
                calls.append((pokerkit.State.complete_bet_or_raise_to, (operation.amount,)))
            case pokerkit.HoleCardsShowingOrMucking():
                shown = (operation.hole_cards or False, operation.player_index)
                calls.append((pokerkit.State.show_or_muck_hole_cards, shown))
    return history.create_game(), history.starting_stacks, calls


def _pokerkit_replay(game, stacks, calls):
    state = game(stacks, len(stacks))
    for method, arguments in calls:
        method(state, *arguments)
    return state


def time_showdowns(game: Game) -> dict:
    """Cold is a process's first showdown. Warm has seen the earlier deals of the run, never the same one."""
    generator = Random(0)
    hands = [_at_showdown(game, generator) for _ in range(SHOWDOWNS)]
    result = {}
    for name in ("cold", "warm"):
        _empty_caches()
        _freeze_inputs()
        times = []
        for hand in hands:
            if name == "cold":
                _empty_caches()
            began = process_time()
            step(hand, Award())
            times.append((process_time() - began) * 1000)
        result[name] = {"median": round(median(times), 2), "worst": round(max(times), 2)}
    return result


def _at_showdown(game: Game, generator: Random) -> Hand:
    """Every seat is all in for a different amount, which makes the most side pots."""
    stacks = tuple(generator.sample(range(100, 400), game.seats))

    def shove(seen, _):
        can_raise = seen.legal and seen.legal.raise_to
        return Raise(seen.seat, seen.legal.raise_to[1]) if can_raise else check_or_call(seen)

    played = moments(Opening(game, stakes_for(game, 50), stacks), generator, shove)
    return next(hand for _, hand in played if hand.phase is Phase.AWARD)


def _freeze_inputs() -> None:
    """The prepared hands are no part of an engine, so the collector must not charge it for walking them."""
    gc.collect()
    gc.freeze()


def _empty_caches() -> None:
    for function in (*vars(ranking).values(), *vars(lows).values()):
        if hasattr(function, "cache_clear"):
            function.cache_clear()


if __name__ == "__main__":
    sys.exit(main())
