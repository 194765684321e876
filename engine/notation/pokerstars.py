"""Writing a finished hand of Hold'em or Omaha, as one seat saw it, in PokerStars' text format."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from engine import events as e
from engine.cards import Card
from engine.events import Forced, Verb
from engine.games import HOLDEM, OMAHA
from engine.notation.flavour import require_standard
from engine.notation.pokerstars_words import hand_words, roman
from engine.notation.setting import Setting
from engine.view import View

GAME_NAMES = {HOLDEM.code: "Hold'em No Limit", OMAHA.code: "Omaha Pot Limit"}

_STREETS = ("HOLE CARDS", "FLOP", "TURN", "RIVER")
_FOLDED = ("before Flop", "on the Flop", "on the Turn", "on the River")
_POSTS = {Forced.ANTE: "the ante", Forced.SMALL_BLIND: "small blind", Forced.BIG_BLIND: "big blind"}
# The format has no quoting. These are the words by which parsers tell its lines apart.
_KEYWORDS = re.compile(r"\b(Seat|PokerStars|Table|Dealt|Total|Board|Uncalled|collected|said|in chips)\b")
_MARKS = re.compile(r"[^\w .,’!?&-]")


def write_pokerstars(seen: View, setting: Setting) -> str:
    require_standard(seen.game)
    return "".join(f"{line}\n" for line in _HandHistory(seen, setting).lines())


class _HandHistory:
    def __init__(self, seen: View, setting: Setting) -> None:
        self.seen, self.setting = seen, setting
        self.names = [
            name.replace(" ", "_") + "+" if _KEYWORDS.search(name) else name for name in setting.names
        ]
        self.by_chair = sorted(range(len(self.names)), key=setting.positions.__getitem__)
        self.hands = {event.seat: event.hand for event in seen.events if isinstance(event, e.Ranked)}
        self.wins = [event for event in seen.events if isinstance(event, e.Won)]
        self.folds: dict[int, int] = {}

    def lines(self) -> Iterator[str]:
        yield from self._heading()
        for seat in self.by_chair:
            yield f"{self._chair(seat)} ({self.seen.opening.stacks[seat]} in chips)"
        yield from self._posts()
        yield from self._betting()
        yield from self._award()
        yield from self._summary()

    def _heading(self) -> Iterator[str]:
        setting, stakes = self.setting, self.seen.opening.stakes
        game, blinds = GAME_NAMES[self.seen.game.code], f"({stakes.small_blind}/{stakes.big_blind})"
        if event := setting.tournament:
            entry = f"{event.entry}+0" if event.entry else "Freeroll "
            what = f"Tournament #{event.number}, {entry} {game} - Level {roman(event.level)} {blinds}"
            table = f"'{event.number} {event.table_number}' {setting.size}-max"
        else:
            what = f" {game} {blinds}"
            title = _KEYWORDS.sub(lambda word: word[0].upper(), _MARKS.sub("", setting.table))
            table = f"'{' '.join(title.split())}' {setting.size}-max (Play Money)"
        yield f"PokerStars Hand #{setting.number}: {what} - {_times(setting.time)}"
        yield f"Table {table} Seat #{setting.positions[self.seen.opening.button] + 1} is the button"

    def _posts(self) -> Iterator[str]:
        """The forced bets. Antes come first in this format, even a big-blind ante."""
        posts = [event for event in self.seen.events if isinstance(event, e.Posted)]
        stacks = list(self.seen.opening.stacks)
        for post in sorted(posts, key=lambda post: post.forced is not Forced.ANTE):
            stacks[post.seat] -= post.amount
            all_in = _all_in(not stacks[post.seat])
            yield f"{self.names[post.seat]}: posts {_POSTS[post.forced]} {post.amount}{all_in}"

    def _betting(self) -> Iterator[str]:
        seen, street = self.seen, 0
        board: tuple[Card, ...] = ()
        bet = seen.opening.stakes.big_blind
        for event in seen.events:
            match event:
                case e.StreetDealt(0):
                    yield f"*** {_STREETS[0]} ***"
                    if seen.seat is not None:
                        yield f"Dealt to {self.names[seen.seat]} {_cards(seen.cards)}"
                case e.StreetDealt(street, cards):
                    yield f"*** {_STREETS[street]} *** {' '.join(map(_cards, filter(None, [board, cards])))}"
                    board, bet = board + cards, 0
                case e.Acted(seat, verb, amount, all_in):
                    size = {Verb.RAISE: f" {amount - bet} to {amount}"}.get(
                        verb, f" {amount}" if amount else ""
                    )
                    yield f"{self.names[seat]}: {verb.value}s{size}{_all_in(all_in)}"
                    if verb in (Verb.BET, Verb.RAISE):
                        bet = amount
                    elif verb is Verb.FOLD:
                        self.folds[seat] = street
                case e.Returned(seat, amount):
                    yield f"Uncalled bet ({amount}) returned to {self.names[seat]}"

    def _award(self) -> Iterator[str]:
        if self.hands:
            yield "*** SHOW DOWN ***"
        for seat, hand in self.hands.items():
            yield f"{self.names[seat]}: shows {self._held(seat)} ({hand_words(hand.strength)})"
        for won in sorted(self.wins, key=lambda won: -won.pot):
            yield f"{self.names[won.seat]} collected {won.amount} from {self._pot_name(won.pot)}"
            if not self.hands:
                yield f"{self.names[won.seat]}: doesn't show hand"

    def _summary(self) -> Iterator[str]:
        seen = self.seen
        yield "*** SUMMARY ***"
        parts = [f" {self._pot_name(at).capitalize()} {pot.amount}." for at, pot in enumerate(seen.pots)]
        total = sum(won.amount for won in self.wins)
        yield f"Total pot {total}{''.join(parts) if len(parts) > 1 else ''} | Rake 0"
        if seen.board:
            yield f"Board {_cards(seen.board)}"
        small, big = seen.opening.blind_seats
        roles = {"button": seen.opening.button, "small blind": small, "big blind": big}
        for seat in self.by_chair:
            role = "".join(f" ({name})" for name, holder in roles.items() if holder == seat)
            yield f"{self._chair(seat)}{role} {self._result(seat)}"

    def _result(self, seat: int) -> str:
        won = sum(won.amount for won in self.wins if won.seat == seat)
        if seat in self.folds:
            is_free = self.seen.players[seat].put_in <= self.seen.opening.stakes.ante
            return f"folded {_FOLDED[self.folds[seat]]}" + " (didn't bet)" * is_free
        if seat not in self.hands:
            return f"collected ({won})"
        outcome = f"won ({won})" if won else "lost"
        return f"showed {self._held(seat)} and {outcome} with {hand_words(self.hands[seat].strength)}"

    def _pot_name(self, index: int) -> str:
        pots = len(self.seen.pots)
        if index == 0:
            return "main pot" if pots > 1 else "pot"
        return "side pot" if pots == 2 else f"side pot-{index}"

    def _chair(self, seat: int) -> str:
        return f"Seat {self.setting.positions[seat] + 1}: {self.names[seat]}"

    def _held(self, seat: int) -> str:
        return _cards(card for card in self.seen.players[seat].cards if card)


def _cards(cards: Iterable[Card]) -> str:
    return f"[{' '.join(map(str, cards))}]"


def _all_in(is_all_in: bool) -> str:
    return " and is all-in" * is_all_in


def _times(at: datetime) -> str:
    """The time in UTC, and in brackets in Eastern time, which is what trackers read."""
    utc, eastern = at.astimezone(UTC), at.astimezone(ZoneInfo("America/New_York"))
    return f"{utc:%Y/%m/%d %H:%M:%S} UTC [{eastern:%Y/%m/%d %H:%M:%S} ET]"
