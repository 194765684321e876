"""A kept review's decisions as a page shows them, in the reader's language."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.languages.words import fill, in_words
from engine.actions import Discard
from engine.coach.verdict import VERSION, Leak, Mark, Verdict, load
from engine.dealing import start
from engine.notation import stored
from engine.stakes import Stakes
from engine.step import step
from engine.view import View, view
from tables.display.suits import with_suits
from tables.models import Review
from tables.wording.moves import move_in_words


@dataclass(frozen=True)
class Cost:
    loss: float
    """In minimum bets."""
    stakes: Stakes

    @property
    def chips(self) -> int:
        return round(self.loss * self.stakes.min_bet)

    @property
    def in_blinds(self) -> str:
        """A game without blinds counts in its smallest bet."""
        count = self.chips / (self.stakes.big_blind or self.stakes.min_bet)
        words = _("{count:,g} BB") if self.stakes.big_blind else _("{count:,g} × min. bet")
        return fill(words, count=round(count, 2 if count < 0.1 else 1 if count < 10 else 0))


@dataclass(frozen=True)
class Decision:
    action: int
    """Its index in the record, which is also its step in the replayer."""
    verdict: Verdict
    seen: View
    """What the player had before them."""

    @property
    def grade(self) -> str:
        """`best`, `fair`, `mistake` or `blunder`."""
        if self.verdict.mark:
            return str(self.verdict.mark.value)
        move, best = self.verdict.move, self.verdict.best
        if isinstance(move, Discard) and isinstance(best, Discard):
            return "best" if set(move.cards) == set(best.cards) else "fair"
        return "best" if move == best else "fair"

    @property
    def street(self) -> str:
        return in_words(self.seen.game.street_name(self.seen.street))

    @property
    def move(self) -> SafeString:
        return SafeString(with_suits(move_in_words(self.verdict.move, self.seen)))

    @property
    def best(self) -> SafeString:
        return SafeString(with_suits(move_in_words(self.verdict.best, self.seen)))

    @property
    def why(self) -> str:
        return in_words(self.verdict.why)

    @property
    def chance_label(self) -> str:
        """Where pots are split, the figure is an average share rather than a chance."""
        is_split = len(self.seen.game.rankings) > 1 or self.seen.opening.boards > 1
        return pgettext("coach", "Pot share") if is_split else pgettext("coach", "Win chance")

    @property
    def chance(self) -> int:
        return round(100 * self.verdict.equity)

    @property
    def price(self) -> int | None:
        return round(100 * self.verdict.price) if self.verdict.price else None

    @property
    def cost(self) -> Cost:
        return Cost(self.verdict.loss, self.seen.opening.stakes)


@dataclass(frozen=True)
class Report:
    decisions: list[Decision]
    unchosen: list[int]
    """The player's actions that the clock made, or that were made while they were away."""
    stakes: Stakes

    @property
    def mistakes(self) -> int:
        return sum(each.verdict.mark is Mark.MISTAKE for each in self.decisions)

    @property
    def blunders(self) -> int:
        return sum(each.verdict.mark is Mark.BLUNDER for each in self.decisions)

    @property
    def cost(self) -> Cost:
        """Of the marked decisions alone: the coach is not sure of the others."""
        return Cost(sum(each.verdict.loss for each in self.decisions if each.verdict.mark), self.stakes)

    @property
    def costliest_leak(self) -> Leak | None:
        marked = [each.verdict for each in self.decisions if each.verdict.mark]
        return max(marked, key=lambda verdict: verdict.loss).leak if marked else None


def report(review: Review) -> Report | None:
    """A finished review. None if an earlier coach kept facts that this one cannot read."""
    try:
        verdicts = {int(action): load(facts) for action, facts in review.verdicts.items()}
    except (LookupError, ValueError):
        if review.version == VERSION:
            raise
        return None
    record = stored.load(review.hand.record)
    hand, decisions, unchosen = start(record.opening, record.deck), [], []
    for index, action in enumerate(record.actions):
        if index in verdicts:
            decisions.append(Decision(index, verdicts[index], view(hand, review.index)))
        elif index in (review.hand.unchosen or ()) and hand.to_act == review.index:
            unchosen.append(index)
        hand = step(hand, action)
    return Report(decisions, unchosen, record.opening.stakes)
