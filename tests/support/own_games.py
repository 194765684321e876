"""A game's form as a browser posts it, and a host's game."""

from engine.notation.flavour import write_game
from tables.flavours.game_form import controls_for
from tables.models import OwnGame
from tables.own_games import keeping
from tests.engine.flavours import BASEBALL
from tests.support.vocabulary import known


def answers(game=BASEBALL, **changes):
    """An unticked box is left out."""
    values = {"name": "Kitchen stud"} | controls_for(game) | changes
    return {name: value for name, value in values.items() if value is not None and value is not False}


def own_game(owner, game=BASEBALL, name="Kitchen stud"):
    definition = {key: value for key, value in write_game(game).items() if key != "name"}
    return keeping.save(OwnGame(name=name, definition=definition), owner=known(owner))
