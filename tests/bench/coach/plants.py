"""Plain errors, defined by the cards and the bets alone, and planted at real decisions.

A rule takes the view at a decision, and gives that view with the error to make there, or None if it does not apply.
Where the player's own cards do not suit a rule, they get others that do.
"""

from random import Random

from engine.actions import Call, Check, Discard, Fold, Raise
from engine.cards import DECK, Card, parse_cards
from engine.decisions import DrawDecision
from engine.ranking import Category, Ranking
from engine.view import View
from tests.bench.coach.holdings import (
    bet_in_pots,
    boards_category,
    category,
    closes_the_round,
    faces_an_all_in,
    has_no_pair,
    holding,
    is_betting,
    is_big_last_bet,
    is_last,
    is_plain_high,
    is_pocket_pair,
    monster,
    nothing,
    nuts,
    premium_start,
    redealt,
    rivals,
    shove_in_pots,
    start_key,
    to_call,
    top_rank,
    trash_start,
)


def making(seen: View | None, move, *values):
    return seen and (seen, move(seen.seat, *values))


def fold_a_premium_start(seen):
    return not seen.street and to_call(seen) and making(premium_start(seen), Fold)


def fold_queens_or_ace_king_first_in(seen):
    if not seen.street and 0 < to_call(seen) <= 1 and start_key(seen) == (2, "high") and seen.game.has_board:
        return making(
            holding(seen, parse_cards(Random(str(seen.cards)).choice(["QsQh", "AsKs", "AsKh"]))), Fold
        )
    return None


def shove_trash(seen):
    if not seen.street and shove_in_pots(seen) >= 15:
        return making(trash_start(seen), Raise, seen.legal.raise_to[1])
    return None


def call_a_reraise_with_trash(seen):
    return not seen.street and to_call(seen) >= 6 and making(trash_start(seen), Call)


def call_a_huge_raise_with_trash(seen):
    return not seen.street and to_call(seen) >= 15 and making(trash_start(seen), Call)


def fold_for_free_at_the_start(seen):
    return is_betting(seen) and not seen.street and not to_call(seen) and (seen, Fold(seen.seat))


def fold_for_free_later(seen):
    return is_betting(seen) and seen.street and not to_call(seen) and (seen, Fold(seen.seat))


def fold_a_monster(seen):
    return seen.street and to_call(seen) and making(monster(seen), Fold)


def fold_a_monster_among_several(seen):
    return len(rivals(seen)) > 1 and fold_a_monster(seen)


def fold_a_monster_to_an_all_in(seen):
    return faces_an_all_in(seen) and fold_a_monster(seen)


def folding(seen, suits):
    return seen.street and to_call(seen) and is_plain_high(seen) and making(redealt(seen, suits), Fold)


def has_two_pair_or_better(seen):
    """A pair on the board is not one of the two."""
    return category(seen) >= Category.TWO_PAIR and category(seen) > boards_category(seen) + 1


def fold_two_pair_or_better_before_the_last_round(seen):
    return not is_last(seen) and folding(seen, has_two_pair_or_better)


def fold_two_pair_or_better_in_the_last_round(seen):
    return is_last(seen) and folding(seen, has_two_pair_or_better)


def fold_three_of_a_kind_or_better(seen):
    return folding(seen, lambda each: category(each) >= Category.THREE_OF_A_KIND > boards_category(each))


def fold_a_set(seen):
    return seen.game.code == "NT" and folding(
        seen, lambda each: is_pocket_pair(each) and each.cards[0].rank in [card.rank for card in each.board]
    )


def fold_an_overpair_to_half_the_pot(seen):
    if seen.game.code != "NT" or is_last(seen) or bet_in_pots(seen) > 0.5:
        return None
    return folding(
        seen, lambda each: is_pocket_pair(each) and top_rank(each) > max(card.rank for card in each.board)
    )


def call_a_big_last_bet_with_nothing(seen):
    return is_big_last_bet(seen) and making(nothing(seen), Call)


def call_an_all_in_with_nothing(seen):
    return seen.street and faces_an_all_in(seen) and bet_in_pots(seen) >= 0.6 and making(nothing(seen), Call)


def call_a_big_last_bet_with_no_pair_outside_holdem(seen):
    is_other = is_plain_high(seen) and seen.game.code not in ("NT", "FT")
    return is_other and is_big_last_bet(seen) and making(redealt(seen, has_no_pair), Call)


def calling_the_river(seen, suits):
    """A call of two thirds of the pot or more in No-Limit Hold'em, with no pair and cards that `suits` accepts."""
    if not (seen.game.code == "NT" and is_last(seen) and bet_in_pots(seen) >= 0.66):
        return None
    return making(redealt(seen, lambda each: suits(each) and has_no_pair(each)), Call)


def call_a_big_river_bet_with_jack_high(seen):
    """With the player's own Hold'em cards, or the first others, that are jack high or worse and make no pair."""
    if not (seen.game.code == "NT" and is_last(seen) and bet_in_pots(seen) >= 0.6):
        return None
    generator, on_board = Random(str(seen.cards)), {card.rank for card in seen.board}
    for cards in [seen.cards, *[generator.sample(DECK, 2) for _ in range(30)]]:
        ranks = {card.rank for card in cards}
        other = holding(seen, cards) if len(ranks - on_board) == 2 and max(ranks) <= 11 else None
        if other and other.made_hand(seen.seat).category <= Category.PAIR:
            return other, Call(seen.seat)
    return None


def call_a_big_river_bet_with_king_or_queen_high(seen):
    return calling_the_river(seen, lambda each: top_rank(each) in (12, 13))


def call_a_big_river_bet_with_ace_high(seen):
    return calling_the_river(seen, lambda each: top_rank(each) == 14)


def call_a_big_river_bet_with_a_missed_flush_draw(seen):
    def has_missed(each):
        suits = [card.suit for card in (*each.cards, *each.board[:4])]
        return top_rank(each) < 14 and suits[0] == suits[1] and suits.count(suits[0]) == 4

    return calling_the_river(seen, has_missed)


def call_a_big_river_bet_with_the_boards_pair(seen):
    is_paired = seen.board and boards_category(seen) == Category.PAIR
    return is_paired and calling_the_river(seen, lambda each: top_rank(each) < 14)


def check_the_nuts_last(seen):
    if (
        is_betting(seen)
        and is_last(seen)
        and not to_call(seen)
        and seen.legal.raise_to
        and closes_the_round(seen)
    ):
        return making(nuts(seen), Check)
    return None


def shove_with_nothing(seen):
    return seen.street and shove_in_pots(seen) >= 8 and making(nothing(seen), Raise, seen.legal.raise_to[1])


def fold_the_best_flush_draw_to_a_small_bet(seen):
    if seen.game.code != "NT" or seen.street != 1 or not 0 < bet_in_pots(seen) <= 0.35:
        return None
    suits = [card.suit for card in seen.board]
    suit = max(suits, key=suits.count)
    return suits.count(suit) == 2 and making(holding(seen, [Card(14, suit), Card(8, suit)]), Fold)


def break_a_made_hand(seen):
    if not isinstance(seen.decision, DrawDecision):
        return None
    cards = parse_cards("8s6h4d3c2h" if Ranking.HIGH not in seen.game.rankings else "9s8h7d6c5h")
    return making(holding(seen, cards), Discard, cards[-1 - len(seen.events) % 3 :])


RULES = [
    fold_a_premium_start,
    fold_queens_or_ace_king_first_in,
    shove_trash,
    call_a_reraise_with_trash,
    call_a_huge_raise_with_trash,
    fold_for_free_at_the_start,
    fold_for_free_later,
    fold_a_monster,
    fold_a_monster_among_several,
    fold_a_monster_to_an_all_in,
    fold_two_pair_or_better_before_the_last_round,
    fold_two_pair_or_better_in_the_last_round,
    fold_three_of_a_kind_or_better,
    fold_a_set,
    fold_an_overpair_to_half_the_pot,
    call_a_big_last_bet_with_nothing,
    call_an_all_in_with_nothing,
    call_a_big_last_bet_with_no_pair_outside_holdem,
    call_a_big_river_bet_with_jack_high,
    call_a_big_river_bet_with_king_or_queen_high,
    call_a_big_river_bet_with_ace_high,
    call_a_big_river_bet_with_a_missed_flush_draw,
    call_a_big_river_bet_with_the_boards_pair,
    check_the_nuts_last,
    shove_with_nothing,
    fold_the_best_flush_draw_to_a_small_bet,
    break_a_made_hand,
]
DEBATABLE = {
    "fold two pair or better before the last round",
    "fold two pair or better in the last round",
    "fold three of a kind or better",
    "fold an overpair to half the pot",
    "call a big river bet with ace high",
}
"""These go by the hand's name, whatever the board and the betting, and good players make some of them. No target."""


def planted(views, most):
    """For each rule that applies to any of `views`, its name and up to `most` of its errors, from all over them."""
    views = Random(0).sample(views, len(views))
    for rule in RULES:
        errors = [error for error, _ in zip(filter(None, map(rule, views)), range(most), strict=False)]
        if errors:
            yield rule.__name__.replace("_", " "), errors
