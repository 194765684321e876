"""A game's rules under their headings. Each rule is a run of whole sentences, so that it can be translated."""

from collections.abc import Iterator

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from accounts.languages.words import fill
from engine import rank_names
from engine.commentary import wild_names
from engine.game_parts import ACE_TO_FIVE_LOW, DRAW_HAND_SIZE, HIGH, Limit, max_discards
from engine.games import Game
from tables.help.number_words import cards, rounds


def rules_of(game: Game) -> list[tuple[str, str]]:
    """Each heading that applies, with its text."""
    rules = [
        (_("What wins"), _what_wins(game)),
        (pgettext("rule of a game", "Your hand"), _hand(game)),
        (_("The draw"), _draw(game)),
        (_("Wild cards"), _wild_cards(game)),
        (_("Forced bets"), _forced_bets(game)),
        (pgettext("rule of a game", "Limit"), _limit(game)),
        (_("First to act"), _first_to_act(game)),
        (_("Players"), _players(game)),
    ]
    return [(heading, text) for heading, sentences in rules if (text := " ".join(sentences))]


def _what_wins(game: Game) -> Iterator[str]:
    if game.rankings == HIGH:
        yield _("The highest hand takes the pot.")
    elif game.is_hi_lo:
        yield _(
            "The highest hand takes half of the pot, and the lowest the other half. A low needs five different "
            "ranks of eight or under: aces are low, and straights and flushes do not spoil it. If nobody has one, "
            "the highest hand takes it all."
        )
    elif game.rankings == ACE_TO_FIVE_LOW:
        yield _(
            "The lowest hand takes the pot. Aces are low, straights and flushes are ignored, and pairs count "
            "against you. The best is 5-4-3-2-A."
        )
    else:
        yield _(
            "The lowest hand takes the pot. Aces are high, and pairs, straights and flushes all count against "
            "you. The best is 7-5-4-3-2, not all in one suit."
        )


def _hand(game: Game) -> Iterator[str]:
    private, board, exactly = len(game.faces), game.board_size, game.exactly
    if exactly and private == 1:
        yield _("Your own card with exactly four from the board.")
    elif exactly:
        words = _("Exactly {own} of your own cards with exactly {shared} from the board.")
        yield fill(words, own=cards(exactly), shared=cards(5 - exactly))
    elif not board and private == 5:
        yield _("All five of your cards.")
    elif not board:
        yield fill(_("The best five of your {own} cards."), own=cards(private))
    elif private + board == 5:
        words = _("All five cards: you have {own} of your own and {shared} on the board.")
        yield fill(words, own=cards(private), shared=cards(board))
    else:
        words = _("The best five, in any mix: you have {own} of your own and {shared} on the board.")
        yield fill(words, own=cards(private), shared=cards(board))
    if game.is_hi_lo and private + board > 5:
        yield _("Your high and your low may use different cards.")


def _draw(game: Game) -> Iterator[str]:
    if not game.has_draw:
        return
    words = _(
        "Each player in turn discards up to {most} cards, or stands pat, and then gets as many new ones."
    )
    yield fill(words, most=cards(DRAW_HAND_SIZE))
    if (fewer := max_discards(game.seats)) < DRAW_HAND_SIZE:
        yield fill(_("With six dealt in, the most is {most}."), most=cards(fewer))
    yield _("The others learn only how many.")


def _wild_cards(game: Game) -> Iterator[str]:
    if not game.wild:
        return
    yield capfirst(fill(_("{ranks} are wild, wherever they lie."), ranks=wild_names(game.wild)))
    if game.rankings != HIGH:
        yield _("In a low, a wild card is the lowest rank that the hand lacks.")
    if game.follow:
        words = _(
            "The rank of the up card that follows the latest face-up {rank} is wild too, and can change during "
            "the hand. If no up card is left to follow one of the {ranks}, an extra card is turned to decide."
        )
        yield fill(words, rank=rank_names.ONE[game.follow], ranks=rank_names.MANY[game.follow])


def _forced_bets(game: Game) -> Iterator[str]:
    if game.has_bring_in:
        yield _(
            "Everyone antes a fifth of the smallest bet. The player who opens the first round cannot fold: "
            "they post the bring-in, three tenths of the smallest bet, or complete it to a full bet."
        )
    elif game.has_blinds:
        yield _("The table sets the big blind, and the small blind is half of it.")
        if game.ante == 1:
            yield _("Everyone antes one big blind.")
        elif game.ante:
            yield fill(_("Everyone antes {times} times the big blind."), times=game.ante)
    else:
        if game.ante == 1:
            yield _("Everyone pays the table’s ante, which is also the smallest bet.")
        else:
            yield fill(_("Everyone antes {times} times the smallest bet."), times=game.ante)
        yield _("There are no blinds.")
    yield _("In a tournament the level sets the amounts instead, and they rise.")


def _limit(game: Game) -> Iterator[str]:
    if game.limit is Limit.POT_LIMIT:
        yield _("Pot limit: you can raise by as much as the pot would hold after your call.")
    elif game.limit is Limit.NO_LIMIT:
        yield _("No limit: you can bet everything in front of you.")
    else:
        yield _bet_sizes(game)
        if game.has_blinds:
            yield _("A round is capped at four bets, and the big blind counts as one.")
        else:
            yield _("A round is capped at four bets.")


def _bet_sizes(game: Game) -> str:
    small = sum(not game.uses_big_bet(street) for street in range(len(game.streets)))
    if not small:
        if game.has_blinds:
            return _("Fixed limit: every bet and raise is twice the big blind.")
        return _("Fixed limit: every bet and raise is the higher of the table’s two limits.")
    if game.has_blinds:
        words = ngettext(
            "Fixed limit: every bet and raise is one big blind in the first round, and twice that afterwards.",
            "Fixed limit: every bet and raise is one big blind in the first {number} rounds, "
            "and twice that afterwards.",
            small,
        )
    else:
        words = ngettext(
            "Fixed limit: every bet and raise is the smallest bet in the first round, and twice that afterwards.",
            "Fixed limit: every bet and raise is the smallest bet in the first {number} rounds, "
            "and twice that afterwards.",
            small,
        )
    return fill(words, number=rounds(small))


def _first_to_act(game: Game) -> Iterator[str]:
    if not game.opens_by_showing:
        words = _(
            "{street}, the player after the big blind. From then on, the first player left of the button."
        )
        yield fill(words, street=game.street_name(0))
        return
    if game.has_bring_in:
        yield from _bring_in(game)
    elif game.is_low:
        yield _("Whoever shows the lowest up cards, worked out afresh each round.")
    else:
        yield _("Whoever shows the highest up cards, worked out afresh each round.")
    if game.wild:
        yield _("Wild cards count as printed for this.")


def _bring_in(game: Game) -> Iterator[str]:
    if game.is_low:
        yield _("The highest first up card (aces are low) brings it in.")
    else:
        yield _("The lowest first up card (aces are high) brings it in.")
    yield _("Suits break a tie, rising from clubs through diamonds and hearts to spades.")
    if len(game.streets) == 1:
        return
    if game.is_low:
        yield _("In later rounds, whoever shows the lowest up cards.")
    else:
        yield _("In later rounds, whoever shows the highest up cards.")


def _players(game: Game) -> Iterator[str]:
    yield fill(_("From 2 to {most}."), most=game.seats) if game.seats > 2 else pgettext("players", "Two.")
