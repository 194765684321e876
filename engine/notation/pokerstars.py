"""Writing a finished hand, as one seat saw it, in PokerStars' text format."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import dropwhile
from zoneinfo import ZoneInfo

from engine import events as e
from engine.errors import Malformed
from engine.events import Forced, Verb
from engine.made_hand import MadeHand
from engine.notation.pokerstars_deals import deal_lines, draw_lines, when_folded
from engine.notation.pokerstars_games import pokerstars_name
from engine.notation.pokerstars_words import BOARDS, bracketed, holding_words, roman
from engine.notation.setting import Setting
from engine.view import View

_POSTS = {
    Forced.ANTE: "posts the ante",
    Forced.SMALL_BLIND: "posts small blind",
    Forced.BIG_BLIND: "posts big blind",
    Forced.STRADDLE: "posts straddle",
    Forced.BRING_IN: "brings in for",
}
# The format has no quoting. These are the words by which parsers tell its lines apart.
_KEYWORDS = re.compile(r"\b(Seat|PokerStars|Table|Dealt|Total|Board|Uncalled|collected|said|in chips)\b")
_MARKS = re.compile(r"[^\w .,’!?&-]")


def write_pokerstars(seen: View, setting: Setting) -> str:
    """The hand's text, without a rabbit hunt. Raises `Malformed` for a game that has no `pokerstars_name`."""
    if not pokerstars_name(seen.game):
        raise Malformed(
            f"{seen.game.name} cannot be exported as PokerStars text, which does not have its rules."
        )
    return "".join(f"{line}\n" for line in _HandHistory(seen, setting).lines())


class _HandHistory:
    def __init__(self, seen: View, setting: Setting) -> None:
        self.seen, self.setting = seen, setting
        self.names = [
            name.replace(" ", "_") + "+" if _KEYWORDS.search(name) else name for name in setting.names
        ]
        self.by_chair = sorted(range(len(self.names)), key=setting.positions.__getitem__)
        self.hands: list[dict[int, list[MadeHand]]] = [defaultdict(list) for _ in seen.boards]
        """For each board, each seat's hands at the showdown."""
        for event in seen.events:
            if isinstance(event, e.Ranked):
                self.hands[event.board][event.seat].append(event.hand)
        self.wins = [event for event in seen.events if isinstance(event, e.Won)]
        self.folds: dict[int, int] = {}
        self.after_posting = list(seen.opening.stacks)

    def lines(self) -> Iterator[str]:
        yield from self._heading()
        for seat in self.by_chair:
            yield f"{self._chair(seat)} ({self.seen.opening.stacks[seat]} in chips)"
        yield from self._posts()
        yield from self._betting()
        yield from self._award()
        yield from self._summary()

    def _heading(self) -> Iterator[str]:
        setting, opening = self.setting, self.seen.opening
        # "Split" is the format's word for a game with two boards.
        game = "Split " * (opening.boards == 2) + f"{pokerstars_name(opening.game)}"
        if event := setting.tournament:
            entry = f"{event.entry}+0" if event.entry else "Freeroll "
            what = f"Tournament #{event.number}, {entry} {game} - Level {roman(event.level)} {self._stakes()}"
            table = f"'{event.number} {event.table_number}' {setting.size}-max"
        else:
            what = f" {game} {self._stakes()}"
            title = _KEYWORDS.sub(lambda word: word[0].upper(), _MARKS.sub("", setting.table))
            table = f"'{' '.join(title.split())}' {setting.size}-max (Play Money)"
        yield f"PokerStars Hand #{setting.number}: {what} - {_times(setting.time)}"
        button = f" Seat #{setting.positions[opening.button] + 1} is the button"
        yield f"Table {table}{button * opening.game.has_blinds}"

    def _stakes(self) -> str:
        """The two bets of fixed limit, or else the blinds. A bomb pot has those of the hands around it."""
        opening, stakes = self.seen.opening, self.seen.opening.stakes
        if opening.game.is_fixed_limit:
            return f"({stakes.min_bet}/{stakes.big_bet or 2 * stakes.min_bet})"
        if opening.is_bomb_pot:
            return f"({stakes.min_bet // 2}/{stakes.min_bet})"
        return f"({stakes.small_blind}/{stakes.big_blind})"

    def _posts(self) -> Iterator[str]:
        """The forced bets before the deal. Antes come first in this format, even a big-blind ante."""
        posts = [event for event in self.seen.events if isinstance(event, e.Posted)]
        for post in sorted(posts, key=lambda post: post.forced is not Forced.ANTE):
            if post.forced is not Forced.BRING_IN:
                yield self._post(post)

    def _post(self, post: e.Posted) -> str:
        self.after_posting[post.seat] -= post.amount
        all_in = _all_in(not self.after_posting[post.seat])
        return f"{self.names[post.seat]}: {_POSTS[post.forced]} {post.amount}{all_in}"

    def _betting(self) -> Iterator[str]:
        seen, opening, street = self.seen, self.seen.opening, 0
        bet = opening.straddle.amount if opening.straddle else opening.stakes.big_blind
        for event in seen.events:
            match event:
                case e.StreetDealt(street):
                    live = [seat for seat in self.by_chair if seat not in self.folds]
                    yield from deal_lines(seen, event, self.names, live)
                    bet = 0 if street else bet
                case e.Posted(forced=Forced.BRING_IN):
                    yield self._post(event)
                    bet = opening.stakes.bring_in
                case e.Discarded(seat):
                    yield from draw_lines(seen, event, self.names[seat])
                case e.Acted(seat, Verb.BET | Verb.RAISE, amount, all_in):
                    words = f"raises {amount - bet} to" if bet else "bets"
                    yield f"{self.names[seat]}: {words} {amount}{_all_in(all_in)}"
                    bet = amount
                case e.Acted(seat, Verb.CALL, amount, all_in):
                    yield f"{self.names[seat]}: calls {amount}{_all_in(all_in)}"
                case e.Acted(seat, verb):
                    yield f"{self.names[seat]}: {verb.value}s"
                    if verb is Verb.FOLD:
                        self.folds[seat] = street
                case e.Returned(seat, amount):
                    yield f"Uncalled bet ({amount}) returned to {self.names[seat]}"

    def _award(self) -> Iterator[str]:
        after_the_hand = dropwhile(lambda event: not isinstance(event, e.Won), self.seen.events)
        shows = [event for event in after_the_hand if isinstance(event, e.TurnedUp)]
        if self.hands[0]:
            for board in range(len(self.hands)):
                yield from self._showdown(board)
        else:
            for won in self.wins:
                yield self._collected(won)
                if all(show.seat != won.seat for show in shows):
                    yield f"{self.names[won.seat]}: doesn't show hand"
        for seat in dict.fromkeys(show.seat for show in shows):
            yield f"{self.names[seat]}: shows {self._shown(seat, shows)}"

    def _shown(self, seat: int, shows: list[e.TurnedUp]) -> str:
        """All that a player showed after the hand, at once or card by card."""
        cards = {card for show in shows if show.seat == seat for card in show.cards}
        return bracketed(card for card in self.seen.players[seat].cards if card in cards)

    def _showdown(self, board: int) -> Iterator[str]:
        hands = self.hands[board]
        yield f"*** {self._which(board)}SHOW DOWN ***"
        for seat in hands:
            yield f"{self.names[seat]}: shows {self._held(seat)} ({self._holding(seat, board)})"
        yield from map(self._collected, sorted(self._wins_on(board), key=lambda won: -won.pot))
        if self.seen.game.is_hi_lo and all(len(each) == 1 for each in hands.values()):
            yield "No low hand qualified"

    def _collected(self, won: e.Won) -> str:
        return f"{self.names[won.seat]} collected {won.amount} from {self._pot_name(won.pot)}"

    def _summary(self) -> Iterator[str]:
        seen, opening = self.seen, self.seen.opening
        yield "*** SUMMARY ***"
        parts = [f" {self._pot_name(at).capitalize()} {pot.amount}." for at, pot in enumerate(seen.pots)]
        total = sum(won.amount for won in self.wins)
        yield f"Total pot {total}{''.join(parts) if len(parts) > 1 else ''} | Rake 0"
        if len(seen.boards) > opening.boards:
            yield "Hand was run twice"
        for board, cards in enumerate(seen.boards):
            if cards:
                yield f"{self._which(board)}Board {bracketed(cards)}"
        roles = {"button": opening.button} if opening.game.has_blinds else {}
        if opening.stakes.big_blind:
            roles["small blind"], roles["big blind"] = opening.blind_seats
        for seat in self.by_chair:
            role = "".join(f" ({name})" for name, holder in roles.items() if holder == seat)
            yield f"{self._chair(seat)}{role} {self._result(seat)}"

    def _result(self, seat: int) -> str:
        seen = self.seen
        if (street := self.folds.get(seat)) is not None:
            is_free = not street and seen.players[seat].put_in <= seen.opening.stakes.ante
            return f"folded {when_folded(seen.game, street)}" + " (didn't bet)" * is_free
        if seat not in self.hands[0]:
            return f"collected ({sum(won.amount for won in self.wins)})"
        outcomes = []
        for board in range(len(self.hands)):
            won = sum(won.amount for won in self._wins_on(board) if won.seat == seat)
            outcomes.append(f"{f'won ({won})' if won else 'lost'} with {self._holding(seat, board)}")
        return f"showed {self._held(seat)} and {', and '.join(outcomes)}"

    def _wins_on(self, board: int) -> list[e.Won]:
        """A half of a tiny pot can be no chips at all, which the format has no line for."""
        return [won for won in self.wins if (won.board or 0) == board and won.amount]

    def _which(self, board: int) -> str:
        return f"{BOARDS[board]} " * (len(self.seen.boards) > 1)

    def _holding(self, seat: int, board: int) -> str:
        return holding_words(self.hands[board][seat], is_hi_lo=self.seen.game.is_hi_lo)

    def _pot_name(self, index: int) -> str:
        pots = len(self.seen.pots)
        if index == 0:
            return "main pot" if pots > 1 else "pot"
        return "side pot" if pots == 2 else f"side pot-{index}"

    def _chair(self, seat: int) -> str:
        return f"Seat {self.setting.positions[seat] + 1}: {self.names[seat]}"

    def _held(self, seat: int) -> str:
        return bracketed(self.seen.players[seat].cards)


def _all_in(is_all_in: bool) -> str:
    return " and is all-in" * is_all_in


def _times(at: datetime) -> str:
    """The time in UTC, and in brackets in Eastern time, which is what trackers read."""
    utc, eastern = at.astimezone(UTC), at.astimezone(ZoneInfo("America/New_York"))
    return f"{utc:%Y/%m/%d %H:%M:%S} UTC [{eastern:%Y/%m/%d %H:%M:%S} ET]"
