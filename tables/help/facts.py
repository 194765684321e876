"""A game in words, from nothing but its definition."""

from dataclasses import dataclass
from itertools import groupby

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from accounts.languages.words import fill, in_words, listed
from engine import rank_names
from engine.commentary import wild_names
from engine.game_parts import ACE_TO_FIVE_LOW, DEUCE_TO_SEVEN_LOW, DOWN, HI_LO, UP, Street
from engine.games import Game
from tables.help import number_words
from tables.help.rules import rules_of

_WINS_IN_BRIEF = {
    HI_LO: gettext_lazy("high and low split"),
    ACE_TO_FIVE_LOW: gettext_lazy("ace-to-five low wins"),
    DEUCE_TO_SEVEN_LOW: gettext_lazy("deuce-to-seven low wins"),
}


@dataclass(frozen=True)
class Round:
    """A deal and the betting after it."""

    name: str
    words: str
    cards: tuple[str, ...]
    """`down`, `up` or `board` for each new card."""
    betting: str


@dataclass(frozen=True)
class Facts:
    """Each property is in the language that is active when it is read."""

    game: Game

    @property
    def summary(self) -> str:
        game = self.game
        parts = [
            self._deal_in_brief,
            game.exactly and fill(_("use exactly {number}"), number=number_words.cards(game.exactly)),
            game.wild and fill(_("{ranks} wild"), ranks=wild_names(game.wild)),
            game.follow and fill(_("follow the {rank}"), rank=rank_names.DEFINITE[game.follow]),
            game.has_powers and _("powers"),
            _WINS_IN_BRIEF.get(game.rankings),
            game.limit.words,
        ]
        return capfirst(" · ".join(in_words(part) for part in parts if part))

    @property
    def _deal_in_brief(self) -> str:
        game = self.game
        down, up = game.faces.count(DOWN), game.faces.count(UP)
        if up and not down:
            return fill(_("stud, all {number} up"), number=number_words.cards(up))
        if up:
            return fill(_("stud, {down} and {up}"), down=_more("down", down), up=_more("up", up))
        private = _counted(ngettext("{number} private", "{number} private", down), down)
        if game.has_draw:
            return fill(_("{private}, one draw"), private=private)
        size = game.board_size
        shared = _counted(ngettext("{number} shared", "{number} shared", size), size)
        return f"{private}, {shared}"

    @property
    def rounds(self) -> list[Round]:
        name = self.game.street_name
        return [
            Round(in_words(name(at)), _deal_in_words(street), _new_cards(street), self._betting(at))
            for at, street in enumerate(self.game.streets)
        ]

    def _betting(self, street: int) -> str:
        if not self.game.is_fixed_limit:
            return _("betting")
        return _("big bets") if self.game.uses_big_bet(street) else _("small bets")

    @property
    def rules(self) -> list[tuple[str, str]]:
        return rules_of(self.game)


def _new_cards(street: Street) -> tuple[str, ...]:
    return (*("down" if face == DOWN else "up" for face in street.faces), *["board"] * street.board)


def _deal_in_words(street: Street) -> str:
    if street.is_draw:
        return _("Discards are replaced")
    first, *rest = [(side, len(list(run))) for side, run in groupby(_new_cards(street))]
    return capfirst(listed([_first(*first), *(_more(*run) for run in rest)]))


def _first(side: str, count: int) -> str:
    if side == "board":
        return _counted(ngettext("{number} card to the board", "{number} cards to the board", count), count)
    if side == "down":
        return _counted(ngettext("{number} card down", "{number} cards down", count), count)
    return _counted(ngettext("{number} card up", "{number} cards up", count), count)


def _more(side: str, count: int) -> str:
    """As `_first`, where the word "cards" goes without saying."""
    if side == "down":
        return _counted(ngettext("{number} down", "{number} down", count), count)
    return _counted(ngettext("{number} up", "{number} up", count), count)


def _counted(message: str, count: int) -> str:
    return fill(message, number=number_words.cards(count))
