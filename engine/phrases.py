"""`Phrase`: the engine's English, in a form that a caller can put into another language. The engine never does."""

from collections.abc import Iterable, Mapping


class Phrase(str):
    """English text that remembers the template and values that made it. A value may be another phrase.

    Any `str` operation on it, such as `+` or an f-string, gives plain English that cannot be translated.
    """

    template: str
    values: Mapping[str, object]
    context: str = ""
    """Tells apart messages that are the same in English."""
    plural: str = ""
    """The template for a `count` other than one."""
    is_capitalised: bool = False
    mid_sentence: "Phrase | None" = None
    """For a name that stands alone, such as "Pair of aces": how it reads after a verb."""


def phrase(template: str, /, **values: object) -> Phrase:
    """`template` is a literal for `str.format`. A number is written `{amount:,}`."""
    return _made(template.format(**values), template, values)


def phrase_in(context: str, template: str, /, **values: object) -> Phrase:
    made = phrase(template, **values)
    made.context = context
    return made


def counted(singular: str, plural: str, count: int, /, **values: object) -> Phrase:
    """A phrase that depends on a number, which its templates know as `{count}`."""
    values["count"] = count
    made = _made((singular if count == 1 else plural).format(**values), singular, values)
    made.plural = plural
    return made


def figure(amount: int) -> Phrase:
    """A number with its thousands grouped, in whichever language it is read."""
    return _made(f"{amount:,}", "{amount:,}", {"amount": amount})


def joined(separator: str, parts: Iterable[str]) -> Phrase:
    """`separator.join(parts)`. The separator is punctuation, and is not translated."""
    values = {f"part{number}": part for number, part in enumerate(parts)}
    return _made(separator.join(values.values()), separator.join(f"{{{key}}}" for key in values), values)


def listed(parts: Iterable[str]) -> Phrase:
    """Joined as in a sentence: "a, b and c"."""
    *first, last = [*parts] or [""]
    return phrase("{first} and {last}", first=joined(", ", first), last=last) if first else joined("", [last])


def capitalised(text: str) -> Phrase:
    """With a capital first letter, in whichever language it is read."""
    made = _made(text[:1].upper() + text[1:], "{text}", {"text": text})
    made.is_capitalised = True
    return made


def _made(english: str, template: str, values: Mapping[str, object]) -> Phrase:
    made = Phrase(english)
    made.template, made.values = template, values
    return made
