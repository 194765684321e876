"""A table that plays a hand from words: `Table().play("p3 raises 300, p1 calls, p2 folds")`.

Players are p1 to pN from the button's left, so pN has the button. The dealer acts unasked.
Other moves are "p1 brings in", "p1 completes 50", "p1 discards Ks2d", "p1 stands pat", "p1 agrees" and
"p1 refuses" to run it twice, "p1 shows" or "p1 shows As", and "p1 hunts" the rabbit.
"""

from dataclasses import replace

import pytest

from engine import actions
from engine.cards import DECK, parse_cards, spell_cards
from engine.carousel import Power
from engine.errors import Illegal
from engine.games import HOLDEM, NAIKO
from engine.hand import Opening, Phase, Straddle
from engine.legal import legal
from engine.record import Record
from engine.stakes import ante_only_stakes, stakes_for
from engine.step import dealers_action, step
from engine.view import view
from tests.engine.random_play import check_or_call

_VERBS = {
    "folds": actions.Fold,
    "checks": actions.Check,
    "calls": actions.Call,
    "bets": actions.Raise,
    "raises": actions.Raise,
    "peeks": actions.Peek,
    "swaps": actions.Swap,
    "anchors": actions.Anchor,
    "shields": actions.Shield,
    "passes": actions.Pass,
    "brings in": actions.BringIn,
    "completes": actions.Raise,
    "discards": actions.Discard,
    "stands pat": actions.Discard,
    "agrees": actions.RunTwice,
    "refuses": actions.RunOnce,
    "shows": actions.Show,
    "hunts": actions.HuntRabbit,
}


def seat_of(player):
    return int(player[1:]) - 1


def move(words):
    player, verb, *objects = words.split()
    if kind := _VERBS.get(" ".join([verb, *objects])):
        return kind(seat_of(player))
    if verb in ("discards", "shows"):
        return _VERBS[verb](seat_of(player), parse_cards("".join(objects)))
    values = [int(o) if o.isdigit() else seat_of(o) if o[0] == "p" else parse_cards(o)[0] for o in objects]
    return _VERBS[verb](seat_of(player), *values)


def deck_with(top):
    """`top`, then the other cards from the twos up. Each `??` is a card that does not matter."""
    wanted = parse_cards(top)
    others = [card for card in DECK if card not in wanted]
    return (*[card if card.rank else others.pop(0) for card in wanted], *others)


class Table:
    """Give either the top of the `deck`, or each player's cards and the `board` or the cards `drawn`.

    The minimum bet is 50. `straddle` names a player, and `bomb_pot` is its ante. With two `boards` or runs,
    `board` lists the deals in the order in which they leave the deck.
    """

    def __init__(
        self,
        game=HOLDEM,
        stacks=(2000,) * 3,
        *,
        deck="",
        holding=(),
        board="",
        drawn="",
        powers=None,
        straddle=None,
        bomb_pot=0,
        boards=1,
        may_run_twice=False,
        **stakes,
    ):
        if holding:
            deck = "".join(spell_cards(lap) for lap in zip(*map(parse_cards, holding), strict=True))
            deck += "".join(f"??{deal}" for deal in board.split()) + drawn
        min_bet = stakes.get("min_bet", 50)
        usual = ante_only_stakes(game, min_bet, ante=bomb_pot) if bomb_pot else stakes_for(game, min_bet)
        opening = Opening(
            game,
            replace(usual, **stakes),
            tuple(stacks),
            *powers or (),
            straddle=straddle and Straddle(seat_of(straddle), 2 * min_bet),
            is_bomb_pot=bool(bomb_pot),
            boards=boards,
            may_run_twice=may_run_twice,
        )
        self.record = Record(opening, deck_with(deck))
        self.hand = self.record.replay()
        self._let_the_dealer_act()

    def play(self, moves):
        for words in moves.split(","):
            self._take(move(words))
        return self

    def check_round(self):
        street = self.hand.street
        while self.hand.street == street and not self.hand.is_over:
            self._take(check_or_call(view(self.hand, self.hand.to_act)))
        return self

    def check_to_the_draw(self):
        while self.hand.phase is Phase.BETTING:
            self._take(check_or_call(view(self.hand, self.hand.to_act)))
        return self

    def check_down(self):
        while not self.hand.is_over:
            self.check_round()
        return self

    def refusal(self, words):
        with pytest.raises(Illegal) as refused:
            step(self.hand, move(words))
        return str(refused.value)

    def seen_by(self, player):
        return view(self.hand, player and seat_of(player))

    def cards_of(self, player):
        return spell_cards(self.hand.players[seat_of(player)].cards)

    def events(self, kind):
        return [event for event in self.hand.events if isinstance(event, kind)]

    @property
    def to_act(self):
        return None if self.hand.to_act is None else f"p{self.hand.to_act + 1}"

    @property
    def call(self):
        return legal(self.hand).call

    @property
    def raise_to(self):
        return legal(self.hand).raise_to

    @property
    def stacks(self):
        return self.hand.stacks

    @property
    def board(self):
        return spell_cards(self.hand.board)

    @property
    def boards(self):
        return tuple(map(spell_cards, self.hand.boards))

    @property
    def glimmers(self):
        return tuple(player.glimmers for player in self.hand.players)

    def _take(self, action):
        self.record, self.hand = self.record.then(action), step(self.hand, action)
        self._let_the_dealer_act()

    def _let_the_dealer_act(self):
        if action := dealers_action(self.hand):
            self._take(action)


def naiko(carousel, glimmers=(3, 3, 3), **options):
    options.setdefault("stacks", (2000,) * len(glimmers))
    return Table(NAIKO, powers=(tuple(map(Power, carousel.split())), glimmers), **options)
