"""The characters that stand for people and bots. Each is a file in `static/img/avatars/`."""

from collections.abc import Collection
from zlib import crc32

from django.dispatch import Signal
from django.utils.translation import pgettext_lazy

from accounts.reserved_names import BOT_NAMES

avatar_changed = Signal()
"""`user_id` has picked the avatar `key`. Sent after the commit."""

NAMES = {
    "fox": pgettext_lazy("avatar", "Fox"),
    "owl": pgettext_lazy("avatar", "Owl"),
    "cat": pgettext_lazy("avatar", "Cat"),
    "dog": pgettext_lazy("avatar", "Dog"),
    "bear": pgettext_lazy("avatar", "Bear"),
    "panda": pgettext_lazy("avatar", "Panda"),
    "frog": pgettext_lazy("avatar", "Frog"),
    "lion": pgettext_lazy("avatar", "Lion"),
    "tiger": pgettext_lazy("avatar", "Tiger"),
    "rabbit": pgettext_lazy("avatar", "Rabbit"),
    "penguin": pgettext_lazy("avatar", "Penguin"),
    "shark": pgettext_lazy("avatar", "Shark"),
    "octopus": pgettext_lazy("avatar", "Octopus"),
    "crab": pgettext_lazy("avatar", "Crab"),
    "koala": pgettext_lazy("avatar", "Koala"),
    "wolf": pgettext_lazy("avatar", "Wolf"),
    "chick": pgettext_lazy("avatar", "Chick"),
    "bull": pgettext_lazy("avatar", "Bull"),
    "elephant": pgettext_lazy("avatar", "Elephant"),
    "unicorn": pgettext_lazy("avatar", "Unicorn"),
    "dragon": pgettext_lazy("avatar", "Dragon"),
    "bee": pgettext_lazy("avatar", "Bee"),
    "raccoon": pgettext_lazy("avatar", "Raccoon"),
    "sheep": pgettext_lazy("avatar", "Sheep"),
    "duck": pgettext_lazy("avatar", "Duck"),
    "bat": pgettext_lazy("avatar", "Bat"),
    "ladybird": pgettext_lazy("avatar", "Ladybird"),
    "ghost": pgettext_lazy("avatar", "Ghost"),
    "alien": pgettext_lazy("avatar", "Alien"),
    "cactus": pgettext_lazy("avatar", "Cactus"),
    "mushroom": pgettext_lazy("avatar", "Mushroom"),
    "donkey": pgettext_lazy("avatar", "Donkey"),
    "fish": pgettext_lazy("avatar", "Fish"),
    "whale": pgettext_lazy("avatar", "Whale"),
    "monkey": pgettext_lazy("avatar", "Monkey"),
    "pig": pgettext_lazy("avatar", "Pig"),
}
"""Those that people may pick."""

_ONLY_BY_CHOICE = {"donkey", "fish", "whale", "monkey", "pig"}
"""Insults, at a poker table or anywhere."""
_DEFAULTS = [key for key in NAMES if key not in _ONLY_BY_CHOICE]
_OF_BOTS = {name: f"bot-{name.lower()}" for name in BOT_NAMES}
BOT_KEYS = list(_OF_BOTS.values())


def avatar_key(name: str, chosen: str = "", is_bot: bool = False) -> str:
    """The avatar to draw: the chosen one, or else one that follows from the name."""
    if is_bot:
        return _OF_BOTS.get(name.partition(" ")[0]) or BOT_KEYS[_number(name) % len(BOT_KEYS)]
    return chosen if chosen in NAMES else _DEFAULTS[_number(name) % len(_DEFAULTS)]


def free_avatar(name: str, taken: Collection[str]) -> str:
    """The name's own avatar, or the next one that is not taken."""
    start = _number(name) % len(_DEFAULTS)
    in_turn = _DEFAULTS[start:] + _DEFAULTS[:start]
    return next((key for key in in_turn if key not in taken), in_turn[0])


def _number(name: str) -> int:
    return crc32(name.encode())
