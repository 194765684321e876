"""The games that a host can choose from, by the key that forms and help pages know them under."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet

from accounts.models import User
from accounts.plumbing.compiled import compiled
from engine.games import STANDARD as STANDARD
from engine.games import Game
from tables.models import Flavour, OwnGame


@dataclass(frozen=True)
class ReadyMix:
    name: str
    keys: tuple[str, ...]

    @property
    def games(self) -> dict[str, Game]:
        return {key: STANDARD[key] for key in self.keys}


_HORSE = ("limit-holdem", "omaha-hi-lo", "razz", "limit-stud", "stud-hi-lo")

READY_MIXES = {
    "horse": ReadyMix("H.O.R.S.E.", _HORSE),
    "hose": ReadyMix("H.O.S.E.", tuple(key for key in _HORSE if key != "razz")),
    "eight-game": ReadyMix("Eight-game mix", ("2-7-single-draw", *_HORSE, "holdem", "omaha")),
    "holdem-omaha": ReadyMix("Hold'em and Omaha", ("holdem", "omaha")),
    "split-pots": ReadyMix("Split pots", ("pot-limit-omaha-hi-lo", "stud-hi-lo", "big-o")),
    "kitchen-table": ReadyMix(
        "Kitchen table", ("five-card-draw", "follow-the-queen", "holdem", "seven-card-stud")
    ),
}


def on_offer() -> dict[str, Game]:
    """The games that a public table may play: the standard ones, and staff's flavours."""
    return STANDARD | {flavour.key: flavour.game for flavour in flavours_on_offer()}


def is_on_offer(key: str) -> bool:
    return key in STANDARD or any(flavour.key == key for flavour in flavours_on_offer())


def own_games(user: User | None) -> dict[str, Game]:
    """The games that the user has built or kept. They are for practice, and for private tables and tournaments."""
    return {row.key: row.game for row in _own_games(user)} if user else {}


@compiled
def _own_games(user: User) -> QuerySet[OwnGame]:
    return OwnGame.objects.visible_to(user)


@compiled
def flavours_on_offer() -> QuerySet[Flavour]:
    return Flavour.objects.filter(is_enabled=True)


def flavour_names(keys: Iterable[str]) -> dict[str, str]:
    """What the flavours among these games are called now, retired or not. Hands and totals hold older names."""
    if not (wanted := set(keys) - STANDARD.keys()):
        return {}
    return {flavour.key: flavour.name for flavour in Flavour.objects.only("name") if flavour.key in wanted}
