"""Starting a hand with its forced bets, and dealing each street."""

from functools import lru_cache
from itertools import accumulate

from engine.betting import open_round
from engine.cards import Card, Cards
from engine.draw import deal_draws
from engine.errors import Illegal, Malformed
from engine.errors import gettext_noop as _
from engine.events import Event, ExtraCardTurned, Forced, Posted, StreetDealt, WildsChanged
from engine.evolve import blank, evolve
from engine.games import UP, StreetKind
from engine.hand import Hand, Opening, Phase, Player
from engine.house_rules import why_not_allowed

_SEATED, _STARTED = blank(Player), blank(Hand)
_DEAL, _BOARD_CARDS = Phase.DEAL, StreetKind.BOARD_CARDS
"""Read at every deal, and Python 3.11 is slow to look an enum's member up."""
_SMALL_BLIND, _BIG_BLIND = Forced.SMALL_BLIND, Forced.BIG_BLIND
_posted = lru_cache(maxsize=1024, typed=True)(Posted)


def start(opening: Opening, deck: Cards) -> Hand:
    """A hand with its antes and blinds posted, waiting for the first deal."""
    stakes, stacks = opening.stakes, list(opening.stacks)
    if not 2 <= len(stacks) <= opening.game.seats:
        raise Malformed(f"{opening.game.name} takes 2 to {opening.game.seats} players, not {len(stacks)}.")
    if min(stacks) < 1:
        raise Malformed("Every player must start with chips.")
    if reason := why_not_allowed(opening):
        raise Malformed(reason)
    events: list[Event] = []

    def post(seat: int, forced: Forced, owed: int) -> int:
        if amount := min(owed, stacks[seat]):
            stacks[seat] -= amount
            events.append(_posted(seat, forced, amount))
        return amount

    count = len(stacks)
    antes = [post(seat, Forced.ANTE, stakes.ante) for seat in range(count)] if stakes.ante else [0] * count
    small, big = opening.blind_seats
    bets = [0] * count
    bets[small] = post(small, _SMALL_BLIND, stakes.small_blind)
    bets[big] = post(big, _BIG_BLIND, stakes.big_blind)
    dead_chips = post(big, Forced.ANTE, stakes.big_blind_ante) if stakes.big_blind_ante else 0
    if straddle := opening.straddle:
        bets[straddle.seat] = post(straddle.seat, Forced.STRADDLE, straddle.amount)
    players = tuple(
        [
            evolve(_SEATED, stack=stack, bet=bet, put_in=ante + bet, glimmers=held)
            for stack, bet, ante, held in zip(
                stacks, bets, antes, opening.glimmers or [0] * count, strict=True
            )
        ]
    )
    hand = evolve(
        _STARTED,
        opening=opening,
        players=players,
        deck=deck,
        wild=opening.game.wild,
        events=tuple(events),
        dead_chips=dead_chips,
    )
    return hand if opening.boards == 1 else evolve(hand, second_board=())


def deal(hand: Hand) -> Hand:
    """Deal the next street or turn the extra card, and open the betting. Raises `Illegal` if no cards are due."""
    if hand.phase is not _DEAL:
        return _turn_extra_card(hand)
    index, is_second_board = next_deal(hand)
    street = hand.opening.game.streets[index]
    if street.kind is not _BOARD_CARDS:
        return open_round(deal_draws(hand)) if street.is_draw else _deal_to_players(hand, index)
    hand = deal_board(hand, index, is_second_board=is_second_board)
    return hand if hand.opening.boards == 2 and not is_second_board else open_round(hand)


def next_deal(hand: Hand) -> tuple[int, bool]:
    """The street that is dealt next, and whether it goes to the second board.

    A bomb pot's second board follows the first street by street. A second run starts when the first has ended.
    """
    second, streets = hand.second_board, hand.opening.game.streets
    if second is None or len(second) == len(hand.board):
        return hand.street + 1, False
    if hand.opening.boards == 1 and hand.street < len(streets) - 1:
        return hand.street + 1, False
    sizes = accumulate(street.board for street in streets)
    return next(index for index, size in enumerate(sizes) if size > len(second)), True


def deal_board(hand: Hand, index: int, *, is_second_board: bool) -> Hand:
    """Burn a card, and deal street `index` to one board."""
    size = hand.opening.game.streets[index].board
    cards, deck = hand.deck[1 : size + 1], hand.deck[size + 1 :]
    events = (*hand.events, StreetDealt(index, cards, (), is_second_board))
    if is_second_board:
        return evolve(hand, deck=deck, second_board=hand.boards[1] + cards, events=events)
    return evolve(hand, street=index, deck=deck, board=hand.board + cards, events=events)


def _turn_extra_card(hand: Hand) -> Hand:
    if hand.phase is not Phase.EXTRA_CARD:
        raise Illegal(_("No cards are due."))
    card = hand.deck[0]
    hand = evolve(hand, deck=hand.deck[1:], extra_card=card, events=(*hand.events, ExtraCardTurned(card)))
    return open_round(_follow(hand, [card]))


def _deal_to_players(hand: Hand, index: int) -> Hand:
    game, live = hand.game, hand.live_seats
    faces, lap = game.streets[index].faces, len(live)
    cards = hand.deck[: len(faces) * lap]
    players = list(hand.players)
    for place, seat in enumerate(live):
        player = players[seat]
        players[seat] = evolve(player, cards=player.cards + cards[place::lap])
    up_cards: tuple[tuple[int, Card], ...] = ()
    for count, face in enumerate(faces):
        if face == UP:
            up_cards += tuple(zip(live, cards[count * lap :], strict=False))
    hand = evolve(
        hand,
        street=index,
        deck=hand.deck[len(cards) :],
        players=tuple(players),
        events=(*hand.events, StreetDealt(index, (), up_cards)),
    )
    if game.follow and up_cards:
        hand = _follow(hand, [card for _seat, card in up_cards])
        if hand.awaits_follower and not any(UP in street.faces for street in game.streets[index + 1 :]):
            return evolve(hand, phase=Phase.EXTRA_CARD)
    return open_round(hand)


def _follow(hand: Hand, up_cards: list[Card]) -> Hand:
    """Update the wild ranks for new up cards, in a game that follows a rank."""
    game, wild, awaits = hand.game, hand.wild, hand.awaits_follower
    for card in up_cards:
        if awaits:
            wild = game.wild | {card.rank}
        awaits = card.rank == game.follow
    events = hand.events if wild == hand.wild else (*hand.events, WildsChanged(wild))
    return evolve(hand, wild=wild, awaits_follower=awaits, events=events)
