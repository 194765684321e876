"""Splitting a `.phh` or `.phhs` file into hands, so that one damaged hand does not hide the others."""

import re
from collections.abc import Iterator
from contextlib import suppress

import rtoml

from engine.errors import Malformed
from engine.notation.fields import Fields

# The closing bracket is optional, so that a damaged header does not spoil the hand before it.
_HEADER = re.compile(
    r"""^[ \t]*\[[ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([\w-]+))[ \t]*(?:\][ \t]*)?(?:#.*)?$""", re.M
)
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.M)
_PLACE = re.compile(r"\(at line (\d+), column \d+\)")

PART_SIZE = 1 << 15
"""Characters. Parsed whole, a file would take forty times its size in memory, and be slower for it."""
_FIRST_HAND = re.compile(r"(?:[ \t]*(?:#.*)?\n)*+\[")
_NEXT_HAND = re.compile(r"""\n(?=\[(?:[\w-]+|"[^"\n]*")\]\n\w+ *=)""")
_SUB_TABLE = re.compile(r"\n[ \t]*\[(?:\[|[^\n=,]*\.)")


def hands_in(text: str, *, name: str) -> Iterator[tuple[str, Fields | Malformed]]:
    """Each hand's name with its fields, or with why it cannot be read. A lone hand is called `name`."""
    line = 1
    for part in _parts(_CODE_FENCE.sub("", text) if "```" in text else text):
        yield from _hands_in_part(part, name=name, first_line=line)
        line += part.count("\n")


def _parts(text: str) -> Iterator[str]:
    """Cut a long file between hands, unless a string or a table in it might reach across the cut."""
    start = 0
    if _FIRST_HAND.match(text) and not ('"""' in text or "'''" in text or _SUB_TABLE.search(f"\n{text}")):
        while cut := _NEXT_HAND.search(text, start + PART_SIZE):
            yield text[start : cut.end()]
            start = cut.end()
    yield text[start:]


def _hands_in_part(text: str, *, name: str, first_line: int) -> Iterator[tuple[str, Fields | Malformed]]:
    whole = _parse(text, first_line=first_line) or Malformed("The file holds no hand.")
    if not isinstance(whole, Malformed):
        tables = {key: value for key, value in whole.items() if isinstance(value, dict)}
        yield from [(name, whole)] if "variant" in whole or not tables else tables.items()
        return
    if text.lstrip().startswith("PokerStars "):
        yield name, Malformed("This is PokerStars text, which is not read here. Export the hands as PHH.")
        return
    if not (headers := list(_HEADER.finditer(text))):
        yield name, whole
    elif isinstance(preamble := _parse(text[: headers[0].start()], first_line=first_line), Malformed):
        yield name, preamble
    line, counted = first_line, 0
    for header, following in zip(headers, [*headers[1:], None], strict=False):
        line, counted = line + text.count("\n", counted, header.start()), header.start()
        parsed = _parse(text[header.start() : following.start() if following else None], first_line=line)
        yield (
            header[header.lastindex or 0],
            parsed if isinstance(parsed, Malformed) else next(iter(parsed.values())),
        )


def _parse(text: str, *, first_line: int) -> Fields | Malformed:
    with suppress(ValueError):
        return rtoml.loads(text)
    # The standard library is five times slower, but says more plainly what is wrong, and reads numbers of any size.
    import tomllib  # noqa: PLC0415

    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        reason = _PLACE.sub(lambda place: f"(line {int(place[1]) + first_line - 1})", str(error))
        return Malformed(f"This is not valid TOML: {reason}.")
