"""The engine's errors: `Malformed` input and an `Illegal` action. Both messages are fit to show to a player."""

_AMOUNT = "{amount:,}"


def gettext_noop(template: str) -> str:
    """Mark `template` for a message catalogue, and return it unchanged. The engine itself never translates."""
    return template


class Malformed(ValueError):
    """The input does not describe a card, game, hand or action at all."""


class Illegal(ValueError):
    """The action is well formed, but the rules do not allow it now.

    `str()` gives the English. To show another language, look `template` up and call `.format(**values)` on it.
    """

    def __init__(self, template: str = "", /, *details: object, **values: object) -> None:
        super().__init__(template.format(**values) if values else template, *details)
        self.template, self.values = template, values


class WrongAmount(Illegal):
    """An illegal bet or check. `wording` marks the place of the amount with `{amount:,}` or `{}`."""

    def __init__(self, wording: str, amount: int) -> None:
        super().__init__(wording.replace("{}", _AMOUNT), amount=amount)
        self.args = wording, amount
        self.amount = amount
        self.wording = wording.replace(_AMOUNT, "{}")
        """The message with `{}` for the amount, for a caller that counts in another unit than chips."""

    def __str__(self) -> str:
        return self.template.format(**self.values)
