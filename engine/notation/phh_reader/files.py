"""Splitting a `.phh` or `.phhs` file into hands, so that one damaged hand does not hide the others."""

import re
import tomllib
from collections.abc import Iterator

from engine.errors import Malformed
from engine.notation.fields import Fields

# The closing bracket is optional, so that a damaged header does not spoil the hand before it.
_HEADER = re.compile(
    r"""^[ \t]*\[[ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([\w-]+))[ \t]*(?:\][ \t]*)?(?:#.*)?$""", re.M
)
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.M)
_PLACE = re.compile(r"\(at line (\d+), column \d+\)")


def hands_in(text: str, *, name: str) -> Iterator[tuple[str, Fields | Malformed]]:
    """Each hand's name with its fields, or with why it cannot be read. A lone hand is called `name`."""
    text = _CODE_FENCE.sub("", text)
    whole = _parse(text, first_line=1) or Malformed("The file holds no hand.")
    if not isinstance(whole, Malformed):
        tables = {key: value for key, value in whole.items() if isinstance(value, dict)}
        yield from [(name, whole)] if "variant" in whole or not tables else tables.items()
        return
    if text.lstrip().startswith("PokerStars "):
        yield name, Malformed("This is PokerStars text, which is not read here. Export the hands as PHH.")
        return
    if not (headers := list(_HEADER.finditer(text))):
        yield name, whole
    elif isinstance(preamble := _parse(text[: headers[0].start()], first_line=1), Malformed):
        yield name, preamble
    line, counted = 1, 0
    for header, following in zip(headers, [*headers[1:], None], strict=False):
        line, counted = line + text.count("\n", counted, header.start()), header.start()
        parsed = _parse(text[header.start() : following.start() if following else None], first_line=line)
        yield (
            header[header.lastindex or 0],
            parsed if isinstance(parsed, Malformed) else next(iter(parsed.values())),
        )


def _parse(text: str, *, first_line: int) -> Fields | Malformed:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        reason = _PLACE.sub(lambda place: f"(line {int(place[1]) + first_line - 1})", str(error))
        return Malformed(f"This is not valid TOML: {reason}.")
