"""A table's terms in words: its games, stakes, buy-in and house rules."""

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.languages.words import fill, in_words
from engine.bots.styles import Style
from engine.games import Game, Limit
from engine.ranking import Ranking
from engine.stakes import Stakes
from tables.house_rules import HouseRules, Straddler
from tables.mix import Mix, Order
from tables.models import Table
from tables.wording.games import game_name
from tables.wording.stakes import StakesKind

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
_BOMB_POTS = {
    (1, False): _("bomb pots of {ante:,} each, when the host calls one"),
    (1, True): _("bomb pots of {ante:,} each, every {count} hands and when the host calls one"),
    (2, False): _("two-board bomb pots of {ante:,} each, when the host calls one"),
    (2, True): _("two-board bomb pots of {ante:,} each, every {count} hands and when the host calls one"),
}


def limit(game: Game) -> str:
    return str(_LIMITS[game.limit])


def what_wins(game: Game) -> str:
    """Empty where the high hand takes it all."""
    return str(_WINS[game.rankings[-1]])


def bot_style(style: Style) -> str:
    return in_words(style.title)


def mix_title(mix: Mix) -> str:
    if mix.order is Order.CHOICE:
        return gettext("Dealer’s choice")
    count = len(mix.games)
    return game_name(mix.name) or fill(
        ngettext("A rotation of {count} game", "A rotation of {count} games", count), count=count
    )


def title(table: Table) -> str:
    """The name of what a table plays: its game, or its mix."""
    return mix_title(mix) if (mix := table.hosts_mix) else game_name(table.game.name)


def stakes(amounts: Stakes) -> str:
    """Such as "blinds 10/20", "ante 20" or "20/40 limit, ante 4, bring-in 6"."""
    words = in_words(amounts.text)
    is_plain = amounts.big_blind and not amounts.big_bet
    return fill(gettext("blinds {stakes}"), stakes=words) if is_plain else words


def brief_stakes(amounts: Stakes) -> str:
    """Where room is short, a fixed-limit game is known by its two bets alone."""
    brief = Stakes(amounts.min_bet, big_bet=amounts.big_bet) if amounts.big_bet else amounts
    return in_words(brief.text)


def stakes_kind(table: Table) -> StakesKind:
    """What the host's stakes are typed as."""
    mix = table.hosts_mix
    return StakesKind.leading([entry.game for entry in mix.games] if mix else [table.game])


def table_stakes(table: Table) -> str:
    """The stakes of its one game, or those of each kind of game in its mix: "blinds 10/20, limits 20/40"."""
    if not (mix := table.hosts_mix):
        return stakes(table.stakes)
    bets = {
        kind: [mix.min_bet_of(entry) for entry in mix.games if StakesKind.of(entry.game) is kind]
        for kind in StakesKind
    }
    return ", ".join(kind.named(min(each), max(each)) for kind, each in bets.items() if each)


def listed_stakes(table: Table) -> str:
    """For the lobby's narrow column."""
    return table_stakes(table) if table.hosts_mix else brief_stakes(table.stakes)


def chips_range(chips: range) -> str:
    words = "{least:,}" if len(chips) == 1 else gettext("{least:,} to {most:,}")
    return fill(words, least=chips[0], most=chips[-1])


def buy_in(table: Table) -> str:
    return chips_range(table.buy_ins)


def length(mix: Mix) -> str:
    if not mix.hands:
        return gettext("one orbit")
    return fill(ngettext("{count} hand", "{count} hands", mix.hands), count=mix.hands)


def forced_bets(rules: HouseRules) -> list[str]:
    """The house rules that stake a player's chips."""
    straddles = [str(_STRADDLES[rules.straddler])] if rules.straddler else []
    if not rules.bomb_ante:
        return straddles
    bombs = _BOMB_POTS[rules.bomb_boards, bool(rules.bomb_every)]
    return [*straddles, fill(bombs, ante=rules.bomb_ante, count=rules.bomb_every)]


def house_rules(rules: HouseRules) -> list[str]:
    others = {gettext("running it twice"): rules.runs_twice, gettext("the rabbit hunt"): rules.hunts_rabbit}
    return [*forced_bets(rules), *(words for words, is_on in others.items() if is_on)]


def to_accept(table: Table) -> str:
    """All that a seated player's chips are staked on."""
    return ", ".join([title(table), table_stakes(table), *forced_bets(table.rules)])
