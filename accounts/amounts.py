"""Chip amounts as people type them: `1500`, `1,500`, `1 500`, `1.500`, `1.5k`."""

import re
import unicodedata
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from accounts.languages.numbers import chips, marks
from accounts.languages.words import fill
from accounts.refusal import Refused

MAX_CHIPS = 10**9

_GROUPED = re.compile(r"[0-9]+|[1-9][0-9]{0,2}([,. '’_])[0-9]{3}(\1[0-9]{3})*")
_SCALED = re.compile(r"([0-9]+(?:[.,][0-9]{1,2}|([.,])[0-9]{3})?) ?([km]?)")
_SCALES = {"": 1, "k": 1000, "m": 10**6}


def parse_chips(typed: object) -> int:
    text = unicodedata.normalize("NFKC", str(typed)[:40]).strip().lower()
    amount = None
    if _GROUPED.fullmatch(text):
        amount = Decimal(re.sub("[^0-9]", "", text))
    elif scaled := _SCALED.fullmatch(text):
        if scaled[2] == marks()[0]:
            raise Refused(fill(_("“{text}” could mean two amounts. Type all of its digits."), text=text))
        amount = Decimal(scaled[1].replace(",", ".")) * _SCALES[scaled[3]]
    if amount is not None and amount > MAX_CHIPS:
        raise Refused(fill(_("An amount can be at most {most:,}."), most=MAX_CHIPS))
    if amount is None or amount % 1:
        raise Refused(
            fill(_("“{text}” is not a whole number of chips."), text=text)
            if text
            else _("Type an amount of chips.")
        )
    return int(amount)


class ChipsField(forms.Field):
    def __init__(self, *, least: int = 0, **kwargs: Any) -> None:
        super().__init__(widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}), **kwargs)
        self.least = least

    def prepare_value(self, value: Any) -> Any:
        return chips(value) if isinstance(value, int) else value

    def to_python(self, value: Any) -> int | None:
        if value in self.empty_values:
            return None
        try:
            amount = parse_chips(value)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None
        if amount < self.least:
            raise forms.ValidationError(fill(_("This must be at least {least:,}."), least=self.least))
        return amount
