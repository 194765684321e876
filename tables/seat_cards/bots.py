"""What a bot's card says. Its character goes with its name, and its style is drawn apart from that."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from engine.bots.styles import Style
from tables.models import Seat
from tables.wording.terms import bot_style

CHARACTERS = {
    "bot-moss": _("A gardening robot that sat still for so long that something sprouted."),
    "bot-rook": _("Built for chess, and still suspicious of hidden cards."),
    "bot-pike": _("A deep-water probe that came up to look for fish."),
    "bot-vega": _("A retired satellite that believes in lucky stars."),
    "bot-juniper": _("Mixed drinks at the casino’s bar, and learned by listening."),
    "bot-flint": _("A furnace on legs. Keep the cards away from the flame."),
    "bot-wren": _("Escaped from a cuckoo clock, and is never late for a hand."),
    "bot-sable": _("A mechanical cat that has used up eight of its nine buy-ins."),
    "bot-otter": _("Waterproof, and happiest on the river."),
    "bot-marlow": _("A private detective, on the case of the missing chips."),
    "bot-indigo": _("Has one eye, and has never been seen to blink."),
    "bot-bramble": _("Put together from spare cogs, with a few left over."),
    "bot-quill": _("A library robot that has read every poker book twice."),
    "bot-tansy": _("Runs on sunshine, and smiles whatever the cards."),
}
_HABITS = {
    Style.TIGHT: _("Plays few hands, and seldom bluffs."),
    Style.SOLID: _("Plays by the book, with a bluff now and then."),
    Style.LOOSE: _("Calls with many hands, and seldom raises."),
    Style.AGGRESSIVE: _("Bets, raises and bluffs often."),
    Style.WILD: _("Plays almost anything, and bets big."),
    Style.EXPERT: _("Plans ahead, mixes its play, and is hard to bluff."),
}


@dataclass(frozen=True)
class Portrait:
    character: str
    style: str
    habits: str


def portrait_of(seat: Seat) -> Portrait:
    style = Style(seat.bot_style)
    return Portrait(str(CHARACTERS[seat.avatar]), bot_style(style), str(_HABITS[style]))
