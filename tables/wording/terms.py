"""A table's terms in words: its games, stakes, buy-in and house rules."""

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from engine.games import Game, Limit
from engine.ranking import Ranking
from engine.stakes import Stakes
from tables.house_rules import HouseRules, Straddler
from tables.mix import Mix, Order
from tables.models import Table

_LIMITS = {
    Limit.NO_LIMIT: _("No limit"),
    Limit.POT_LIMIT: _("Pot limit"),
    Limit.FIXED_LIMIT: _("Fixed limit"),
}
_WINS = {
    Ranking.HIGH: "",
    Ranking.EIGHT_OR_BETTER: _("High and low split"),
    Ranking.ACE_TO_FIVE: _("Low wins, aces low"),
    Ranking.DEUCE_TO_SEVEN: _("Low wins, aces high"),
}
_STRADDLES: dict[str, object] = {
    Straddler.UNDER_THE_GUN: _("straddles after the big blind"),
    Straddler.BUTTON: _("straddles on the button"),
}


def limit(game: Game) -> str:
    return str(_LIMITS[game.limit])


def what_wins(game: Game) -> str:
    """Empty where the high hand takes it all."""
    return str(_WINS[game.rankings[-1]])


def mix_title(mix: Mix) -> str:
    if mix.order is Order.CHOICE:
        return gettext("Dealer’s choice")
    return mix.name or gettext("A rotation of {count} games").format(count=len(mix.games))


def title(table: Table) -> str:
    """The name of what a table plays: its game, or its mix."""
    return mix_title(mix) if (mix := table.hosts_mix) else table.game.name


def stakes(amounts: Stakes) -> str:
    is_plain = amounts.big_blind and not amounts.big_bet
    return gettext("blinds {stakes}").format(stakes=amounts) if is_plain else str(amounts)


def brief_stakes(amounts: Stakes) -> str:
    """Where room is short, a fixed-limit game is known by its two bets alone."""
    return str(Stakes(amounts.min_bet, big_bet=amounts.big_bet) if amounts.big_bet else amounts)


def table_stakes(table: Table) -> str:
    """The stakes of its one game, or the minimum bets of its mix."""
    if not (mix := table.hosts_mix):
        return stakes(table.stakes)
    bets = sorted(set(map(mix.min_bet_of, mix.games)))
    words = ngettext("minimum bet {least:,}", "minimum bets {least:,} to {most:,}", len(bets))
    return words.format(least=bets[0], most=bets[-1])


def listed_stakes(table: Table) -> str:
    """For the lobby's narrow column."""
    return table_stakes(table) if table.hosts_mix else brief_stakes(table.stakes)


def chips_range(chips: range) -> str:
    words = "{least:,}" if len(chips) == 1 else gettext("{least:,} to {most:,}")
    return words.format(least=chips[0], most=chips[-1])


def buy_in(table: Table) -> str:
    return chips_range(table.buy_ins)


def length(mix: Mix) -> str:
    if not mix.hands:
        return gettext("one orbit")
    return ngettext("{count} hand", "{count} hands", mix.hands).format(count=mix.hands)


def forced_bets(rules: HouseRules) -> list[str]:
    """The house rules that stake a player's chips."""
    straddles = [str(_STRADDLES[rules.straddler])] if rules.straddler else []
    if not rules.bomb_ante:
        return straddles
    kind = gettext("two-board bomb pots") if rules.bomb_boards == 2 else gettext("bomb pots")
    when = gettext("when the host calls one")
    if rules.bomb_every:
        when = gettext("every {count} hands and when the host calls one")
    bombs = gettext("{kind} of {ante:,} each, {when}")
    return [
        *straddles,
        bombs.format(kind=kind, ante=rules.bomb_ante, when=when.format(count=rules.bomb_every)),
    ]


def house_rules(rules: HouseRules) -> list[str]:
    others = {gettext("running it twice"): rules.runs_twice, gettext("the rabbit hunt"): rules.hunts_rabbit}
    return [*forced_bets(rules), *(words for words, is_on in others.items() if is_on)]


def to_accept(table: Table) -> str:
    """All that a seated player's chips are staked on."""
    return ", ".join([title(table), table_stakes(table), *forced_bets(table.rules)])
