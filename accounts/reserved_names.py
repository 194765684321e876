"""Names that would read as a bot's, the dealer's or the staff's, however they are spelt."""

import re
import unicodedata
from string import digits

BOT_NAMES = "Moss Rook Pike Vega Juniper Flint Wren Sable Otter Marlow Indigo Bramble Quill Tansy".split()
"""A tournament with more bots than this numbers them: `Moss 2`."""

_WORDS = "bot dealer admin administrator staff moderator fifthstreet".split()
"""Refused as any word of a name."""
_WHOLE_NAMES = "you host thehost house thehouse director thedirector support system mod".split()
_IN_OTHER_LANGUAGES = (
    "anfitrion repartidor crupier administracion administrador moderador soporte sistema "
    "εσυ οικοδεσποτης ντιλερ διαχειριση διαχειριστης διευθυντης υποστηριξη συστημα"
).split()
"""Refused as whole names, in either case, and with or without accents."""
_PADDING = "(?:the|site|table|poker|official|real|fifthstreet|team|member|support)*"
_DIGITS_AS_LETTERS = str.maketrans("013457", "oleast")
_TWINS = {
    "a": "ÆæɑΑαАаӔӕᎪᗄᗅꓮꓯꜲꜳꜴꜵꜶꜷꜸꜹꜺꜻꜼꜽꭺ",
    "b": "ƄΒБВЫЬвѢѣҌҍᏏᏴᏼᑲᑳᑿᒁᒈᖯᗷꓐꞴ",
    "c": "ͽεϿЄСсєҪҫԑᏟⲈⲉⲤⲥꓚꮛꮯ",
    "d": "ÐʣʤʥԁᎠᏧᑯᑻᒇᗞᗪꓒꓓꭰ",
    "e": "əɚΕεЕезҙҽҿәԐᎬᏋᴔⴹⴺꓰꓱꞝꭁꭂꭼ",
    "f": "ʩϜքᖴᖷꓝ",
    "h": "ͰΗНнћҢңһӇӈӉӊհᎨᎰᎻᏂᏲᕼⲎꓧꚕꚱꜧꮀꮋ",
    "i": "ɩιіӏᎥᵼーꙇꭵ",
    "k": "ĸΚКҚҞᏦᛕⲔꓗ",
    "l": "ƖǀǁɮʪʫΙІЮӀ۱ᏞᒪᒷᛁⲒⳐⳑⵏꓡꓲꮮ",
    "m": "ΜϺМмӍպሣᎷᗰᛖⲘꓟꭑ",
    "n": "ͷΝηипոռⲚꓠ",
    "o": "ŒœɶͻΘΟθοσϽОоѲѳӨөՕօ۵०০੦૦ଠ୦௦౦೦ഠൟ൦๐໐တဝ၀ჿዐᎤᎾᏫↃⲞⲟⴱⵁⵔ〇ꓛꓳꚘꚙꝎꝏꭢꭴꮎꮻ",
    "p": "ΡρРрᏢᑭᑷᒆᴩⲢⲣꓑꮲ",
    "r": "ƦгяґғᎡᏒᖇᴦⲅꓣꭇꭱꮁꮢ",
    "s": "ƽβЅѕՏᏕᏚᏰꓢꞵꮪ",
    "t": "ʦʧʨΤτТтҬҭႠᎢᎿⲦꓔꓕꜨꜩꝷꭲ",
    "u": "ɄυՍսሀᏌᑌᑘᑧᵫꓴꞟꭣꮜ",
    "v": "νѴѵᏙⴸꓦ",
    "w": "ɯѡԜԝᎳᏔꓪ",
    "x": "ΧχХхⲬⵝꓫ",
    "y": "ɣΥγУуҮүҰұყᎩᎽⲨꓬ",
    "z": "ΖᏃꓜ",
}
"""Other scripts' look-alikes of the letters in those words and games' names, after Unicode's confusables (UTS 39)."""
_SMALL_OR_MARKED = re.compile(r"LATIN (?:\w+ )*?LETTER (?:\w+ )*?([A-Z])(?: WITH .*)?")


def passes_for_a_bot(name: str) -> bool:
    """Whether a name could be taken for a bot's.

    A chair shows a bot's badge, but the hand's log and the results have only its name.
    """
    letters = _letters(name)
    return any(_outline(bot) in map(_outline, (letters, letters.rstrip(digits))) for bot in BOT_NAMES)


def passes_for_the_site(name: str, site_name: str) -> bool:
    drawn = _drawn(name)
    # "Dealer7" and "PokerBot" hold a word too, and in "B0t" or "DeaIer" the odd character is part of one.
    words = [*re.findall(r"[^\W_]+", drawn), *re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", drawn)]
    words += [word.rstrip(digits) for word in words]
    whole = _outline(_letters(name))
    reserved = [_outline(word) for word in _WORDS]
    return (
        any(_outline(word) in reserved for word in words)
        or whole in map(_outline, [*_WHOLE_NAMES, _letters(site_name)])
        or _is_a_translated_title(name)
        or bool(re.fullmatch(f"{_outline(_PADDING)}(?:{'|'.join(reserved)}){_outline(_PADDING)}", whole))
    )


def look_alike_key(name: str) -> str:
    """A key that is equal for names which look alike, whatever their spacing and punctuation."""
    return _outline(_letters(name))


def _is_a_translated_title(name: str) -> bool:
    plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name))).casefold()
    # Without its accent, Tu is somebody's name.
    return name.casefold() == "tú" or any(plain == title.casefold() for title in _IN_OTHER_LANGUAGES)


def _drawn(name: str) -> str:
    return "".join(map(_as_latin, unicodedata.normalize("NFKD", name)))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, _drawn(name)))


def _outline(word: str) -> str:
    """A key that is equal for words that look alike."""
    return word.lower().translate(_DIGITS_AS_LETTERS).replace("i", "l").replace("rn", "m")


def _as_latin(letter: str) -> str:
    """The plain letter that a character looks like, if there is one. An accent becomes nothing."""
    if letter.isascii():
        return letter
    if unicodedata.category(letter)[0] == "M":
        return ""
    found = _SMALL_OR_MARKED.fullmatch(unicodedata.name(letter, ""))
    plain = found[1] if found else next((key for key, twins in _TWINS.items() if letter in twins), letter)
    return plain.upper() if letter.isupper() else plain.lower()
