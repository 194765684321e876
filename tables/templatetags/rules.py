"""Tags that put a game's rules, examples and figures into the help."""

from typing import Any

from django import template

from engine.carousel import Power
from engine.games import Game
from tables import catalogue
from tables.help import rankings
from tables.help.examples import examples
from tables.help.facts import Facts
from tables.help.figures import figures

register = template.Library()
register.simple_tag(figures, name="site_figures")


@register.simple_tag
def facts_of(game: Game) -> Facts:
    return Facts(game)


@register.simple_tag
def standard_game(key: str) -> Game:
    return catalogue.STANDARD[key]


@register.simple_tag
def charts_of(game: Game) -> tuple[rankings.Chart, ...]:
    return rankings.charts(game)


@register.filter
def has_help_page(key: str) -> bool:
    return catalogue.is_on_offer(key)


@register.inclusion_tag("help/parts/picture.html")
def example(name: str, moment: str, log: bool = True, options: bool = False) -> dict[str, Any]:
    return {"picture": examples()[name].picture_at(moment), "with_log": log, "with_options": options}


@register.inclusion_tag("help/parts/comparison.html")
def comparison(name: str) -> dict[str, Any]:
    return {"comparison": rankings.COMPARISONS[name]}


@register.inclusion_tag("help/parts/price.html")
def price(power: Power) -> dict[str, Any]:
    return {"power": power}
