"""What the streets are called."""

from typing import NamedTuple

from engine.phrases import phrase, phrase_in


class StreetName(NamedTuple):
    title: str
    when: str
    """As in "all in on the turn"."""


PREFLOP = StreetName(phrase("Preflop"), phrase("before the flop"))
FLOP = StreetName(phrase("Flop"), phrase("on the flop"))
TURN = StreetName(phrase_in("street", "Turn"), phrase("on the turn"))
RIVER = StreetName(phrase("River"), phrase("on the river"))
DRAW = (
    StreetName(phrase("Before the draw"), phrase("before the draw")),
    StreetName(phrase("After the draw"), phrase("after the draw")),
)
STUD = (
    StreetName(phrase("First street"), phrase("on first street")),
    StreetName(phrase("Second street"), phrase("on second street")),
    StreetName(phrase("Third street"), phrase("on third street")),
    StreetName(phrase("Fourth street"), phrase("on fourth street")),
    StreetName(phrase("Fifth street"), phrase("on fifth street")),
    StreetName(phrase("Sixth street"), phrase("on sixth street")),
    StreetName(phrase("Seventh street"), phrase("on seventh street")),
    StreetName(phrase("Eighth street"), phrase("on eighth street")),
    StreetName(phrase("Ninth street"), phrase("on ninth street")),
)
DEALS = (
    StreetName(phrase("First deal"), phrase("on the first deal")),
    StreetName(phrase("Second deal"), phrase("on the second deal")),
    StreetName(phrase("Third deal"), phrase("on the third deal")),
    StreetName(phrase("Fourth deal"), phrase("on the fourth deal")),
    StreetName(phrase("Fifth deal"), phrase("on the fifth deal")),
    StreetName(phrase("Sixth deal"), phrase("on the sixth deal")),
    StreetName(phrase("Seventh deal"), phrase("on the seventh deal")),
    StreetName(phrase("Eighth deal"), phrase("on the eighth deal")),
    StreetName(phrase("Ninth deal"), phrase("on the ninth deal")),
)
