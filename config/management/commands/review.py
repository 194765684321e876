"""The `review` command: the coach's verdict on each decision of written hands."""

from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from config.management.hand_files import HandFilesCommand
from engine import actions as a
from engine.cards import spell_cards
from engine.coach.verdict import Verdict
from engine.coach.written import Reviewed, review_written
from engine.commentary import printed
from engine.notation.fields import Fields
from engine.notation.phh_reader.amounts import Unit
from engine.notation.phh_reader.hand import WrittenHand
from engine.notation.phh_reader.play import Outcome
from engine.notation.phh_write import MOVE_WORDS
from engine.view import View

_PLAIN_WORDS = {
    a.Fold: "fold",
    a.Check: "check",
    a.Call: "call",
    a.BringIn: "bring in",
    a.Peek: "peek",
    a.Shield: "shield",
    a.Pass: "pass",
}


class Command(HandFilesCommand):
    help = (
        "Estimate what each decision in PHH files (.phh or .phhs) cost, and mark mistakes. Needs no database."
    )
    batch_size = 1
    progress_every = 20

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--tournament", action="store_true", help="do not mark folds that the prizes could justify"
        )

    def handle(self, *args: Any, tournament: bool = False, **options: Any) -> None:
        self._is_tournament = tournament
        super().handle(*args, **options)

    def summary(self, written: WrittenHand, outcome: Outcome) -> dict[str, object]:
        reviewed = review_written(written, is_tournament=self._is_tournament)
        refusal = {"refused": outcome.refused, "error": outcome.error} if outcome.refused else {}
        return {"decisions": [_entry(each, written.unit) for each in reviewed], **refusal}

    def story(self, fields: Fields, written: WrittenHand, outcome: Outcome) -> Iterator[str]:
        opening, street = written.opening, None
        yield f"{opening.game.name}, {opening.stakes.in_words(written.unit.words)}. Every figure is an estimate."
        for number, seen, verdict in review_written(written, is_tournament=self._is_tournament):
            if seen.street != street:
                street, boards = seen.street, " / ".join(map(printed, seen.boards))
                yield f"{opening.game.street_name(street)} {boards}".rstrip()
            name = written.names[verdict.move.seat]
            yield f"  {number}. {name} ({printed(seen.cards)}): {_judgement(seen, verdict, written)}"
            yield f"     {verdict.why}"
        if street is None:
            yield "No player whose cards are known has made a decision."
        if outcome.refused:
            yield f"Action {outcome.refused}, “{fields['actions'][outcome.refused - 1]}”, is refused. {outcome.error}"


def _entry(reviewed: Reviewed, unit: Unit) -> dict[str, object]:
    verdict = reviewed.verdict
    return {
        "action": reviewed.number,
        "player": f"p{verdict.move.seat + 1}",
        "equity": verdict.equity,
        "price": verdict.price,
        "best": _in_phh(verdict.best, unit),
        "loss": verdict.loss,
        "mark": verdict.mark and verdict.mark.value,
        "leak": verdict.leak and verdict.leak.value,
        "why": verdict.why,
    }


def _in_phh(move: a.Move, unit: Unit) -> str:
    match move:
        case a.Raise(_, to):
            return f"cbr {unit.words(to).replace(',', '')}"
        case a.Discard(_, cards):
            return f"sd {spell_cards(cards)}".rstrip()
        case a.Swap(_, card):
            return f"sd {card}"
        case a.Anchor(_, target):
            return f"anchor p{target + 1}"
    return MOVE_WORDS[type(move)]


def _judgement(seen: View, verdict: Verdict, written: WrittenHand) -> str:
    parts = [_in_words(seen, verdict.move, written), f"wins {verdict.equity:.0%}"]
    if verdict.price:
        parts.append(f"price {verdict.price:.0%}")
    if verdict.loss:
        parts.append(f"best: {_in_words(seen, verdict.best, written)}, by {verdict.loss:,.2f} minimum bets")
    return ", ".join(parts) + (f". {verdict.mark.value.upper()}" if verdict.mark else "")


def _in_words(seen: View, move: a.Move, written: WrittenHand) -> str:
    match move:
        case a.Raise(_, to):
            verb = "complete to" if seen.is_completion else "raise to" if seen.bet else "bet"
            return f"{verb} {written.unit.words(to)}"
        case a.Discard(_, cards):
            return f"discard {printed(cards)}" if cards else "stand pat"
        case a.Swap(_, card):
            return f"swap {printed([card])}"
        case a.Anchor(_, target):
            return f"anchor {written.names[target]}"
    return _PLAIN_WORDS[type(move)]
