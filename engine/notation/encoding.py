"""Decoding a text file whose encoding is not known."""

import re

from engine.errors import Malformed
from engine.phrases import phrase

_GREEK_WORD = re.compile(rb"[\xa2\xb8-\xba\xbc\xbe-\xfe][\xc0-\xfe]{3}")
"""In Windows-1253. No word in Windows-1252 has four accented letters in a row."""


def decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16, Windows-1252 or Greek Windows-1253, and normalise the line ends. Raises `Malformed`."""
    # A hand that was copied from a web page has no-break spaces, which TOML does not allow.
    text = data.decode("ascii") if data.isascii() else _beyond_ascii(data).replace("\xa0", " ")
    return re.sub("\r+\n|\r", "\n", text) if "\r" in text else text


def _beyond_ascii(data: bytes) -> str:
    from charset_normalizer import from_bytes  # noqa: PLC0415 - most files need not wait for it to load

    windows = "cp1253" if _GREEK_WORD.search(data) else "cp1252"
    # With no sample to judge, the first encoding that fits wins. By its looks, UTF-8's "20 €" passes for "20 â‚¬".
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", windows], steps=1, chunk_size=0).best()
    if text is None:
        raise Malformed(phrase("This is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."))
    return str(text)
