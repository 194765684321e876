"""The two ways in which input can be wrong. Both messages are fit to show to a player."""


class Malformed(ValueError):
    """The input does not describe a card, game, hand or action at all."""


class Illegal(ValueError):
    """The action is well formed, but the rules do not allow it now."""
