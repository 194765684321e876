"""What a heading says of its column, and whether a cell names a night, a total or a title."""

import re
import unicodedata
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache

from engine.notation.night_results.dates import Written, date_in, serial_date_in


class Column(Enum):
    NAME = auto()
    SURNAME = auto()
    PLACE = auto()
    ROW_NUMBER = auto()
    """Places, if no other column has them."""
    KNOCK_OUTS = auto()
    POINTS = auto()
    DATE = auto()
    NIGHT = auto()
    FIELD = auto()
    SEASON_TOTAL = auto()
    """Found only in a table of standings."""
    OTHER = auto()


# A heading is matched in lower case with no accents, and so with σ for ς.
_NIGHT = (
    "week|wk|night|game|round|rd|event|tournament|tourney|session|evening|match|leg|woche|runde|semaine"
    "|semana|jornada|noche|partida|ronda|torneo|evento|sesi[oó]n"
    "|εβδομ[αά]δα|βραδι[αά]|αγωνιστικ[ηή]|παιχν[ιί]δι|γ[υύ]ροσ|τουρνου[αά]"
)
_HEADINGS = {
    Column.NAME: "(player( nick)?|full|first|nick|user|screen|member)s? ?name|names?|player|who|member|entrant"
    "|participant|person|spieler|vorname|joueur|nom|prenom|jugador|nombre|naam|speler|nome"
    "|jugadora|jugadores|participante|apodo|miembro|nombre del jugador|παικτησ|παικτεσ|ονομα|ονοματεπωνυμο|μελοσ",
    Column.SURNAME: "(last|family|sur) ?name|nachname|apellidos?|επωνυμο|επιθετο",
    Column.PLACE: "((final|finish|finishing|finished) )?(place|position|pos|rank|ranking|placing|placement)s?"
    "|finish|finished|finishing order|fin|pl|plc|result|came|platz|platzierung|rang|puesto|posicion|plaats"
    "|(puesto|posicion) final|lugar|clasificacion|resultado|(τελικη )?(θεση|καταταξη)",
    Column.ROW_NUMBER: "#|no|nr|num|number|numero|α α",
    Column.KNOCK_OUTS: "((no|number|#) (of )?)?(k ?o ?s?|knock ?outs?|eliminations|elims?|kills|bounties|scalps|hits)"
    "( made| count)?|eliminaciones|eliminados|αποκλεισμοι|νοκ αουτ",
    Column.POINTS: "((league|total|night) )?(points?|pts?|score|punkte|puntos)( earned| won| total)?"
    "|ptos|puntuacion|ποντοι|βαθμοι",
    Column.DATE: f"(({_NIGHT}|start) )?(date|datum|fecha)( played| time)?|played on|when|day|timestamp"
    "|dia|ημερομηνια|ημ νια|ημερα",
    Column.NIGHT: f"({_NIGHT})( (no|number|#|name|title|id))?|title|month|titulo|mes|τιτλοσ|μηνασ",
    Column.FIELD: "field( size)?|entrants|runners|(number|no|#) (of )?players|participantes|inscritos",
    Column.SEASON_TOTAL: "(games|nights|events|weeks) played|played|games|nights|events|wins"
    "|(partidas|noches) jugadas|jugadas|partidas|noches|victorias|βραδιεσ|συμμετοχεσ|νικεσ",
    Column.OTHER: "(grand )?totals?( .*)?|sum|average|avg|best( .*)?|prizes?( .*)?|payouts?|winnings|won|cash|money"
    "|profit|net|paid( .*)?|re ?(buy|entry|entrie)s?|add ?ons?|buy ?ins?|entries|bounty( .*)?|notes?|comments?|remarks?"
    "|(knocked out|eliminated|ko d|out|killed) by|hitman|time( out)?|chips|tables?|seat|venue|host|e ?mail|counted|id"
    "|overall( .*)?|prev(ious)?( .*)?|last week|change|standings?|league (place|position|rank)"
    "|suma|media|promedio|premios?|ganancias?|neto|beneficio|entradas?|recompras?|reentradas?|notas?|fichas|mesa"
    "|eliminad[oa] por|συνολο( .*)?|μεσοσ οροσ|επαθλ[οα]|κερδη|καθαρα|μαρκεσ|τραπεζι|σημειωσεισ|σχολια",
}
_PATTERNS = {column: re.compile(words) for column, words in _HEADINGS.items()}
_NUMBERED = re.compile(
    rf"(?<!\w)(?:(?:{_NIGHT})\.? ?(?:no\.? ?|#|_|-)?|[wgr])([0-9]{{1,3}})(?!\w|[-/.][0-9])", re.I
)
_SUMMARY = re.compile(
    r"((grand|sub) ?)?totals?( .*)?|sum|summe|gesamt|average|avg|mean|count|(prize )?(pool|pot)|prizes?|field( size)?"
    r"|((number|no|#) (of )?)?(players|entries|entrants|runners)|attendance|date|venue|host|buy ?in|notes?"
    r"|totales|suma|media|promedio|bote|premios?|jugadores|participantes|fecha|notas?"
    r"|συνολο( .*)?|συνολα|μεσοσ οροσ|επαθλα|παικτεσ|συμμετοχεσ|ημερομηνια|σημειωσεισ"
)
_TITLE = re.compile(
    rf"\b(?:{_NIGHT}|results?|poker|league|season|standings|club|hold.?em|order|export(?:ed)?|report|generated"
    r"|resultados?|p[óo]quer|liga|temporada|clasificaci[óo]n|lunes|martes|mi[ée]rcoles|jueves|viernes"
    r"|αποτελ[έε]σματα|π[όο]κερ|πρωτ[άα]θλημα|σεζ[όο]ν|βαθμολογ[ίι]α|λ[έε]σχη"
    r"|(?:to|yester)day|freeze.?out|blinds|buy.?in|(?:mon|tues|wednes|thurs|fri|satur|sun)days?)\b|:|^#",
    re.I,
)


@dataclass(frozen=True)
class Label:
    """What tells one night from another."""

    title: str = field(default="", compare=False)
    date: Written | None = None
    number: int | None = None
    """The 3 of Week 3."""
    plain_title: str = field(init=False)
    """A title is the same whatever its capitals and punctuation."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "plain_title", " ".join(re.findall(r"\w+", self.title.casefold())))

    def __or__(self, other: "Label") -> "Label":
        return Label(self.title or other.title, self.date or other.date, self.number or other.number)


@lru_cache(maxsize=512)
def column_headed(cell: str) -> Column | None:
    words = _words(cell)
    if words == "players":
        return Column.NAME
    return next((column for column, pattern in _PATTERNS.items() if pattern.fullmatch(words)), None)


def label_in(cell: str) -> Label | None:
    """The night that a cell names by its date or its number, as “Week 3 (5 Jan)” does by both."""
    written = date_in(cell) or serial_date_in(cell)
    rest = cell.replace(written.text, "") if written else cell
    numbered = _NUMBERED.search(rest)
    if not (written or numbered):
        return None
    title = " ".join(re.sub(r"\( *\)|\[ *\]", "", rest).strip(" -–—,;:|#*").split())
    return Label(
        "" if column_headed(title) is Column.DATE else title, written, int(numbered[1]) if numbered else None
    )


def numbered_nights(text: str) -> int:
    return len(_NUMBERED.findall(text))


def without_number(title: str) -> str:
    return _NUMBERED.sub("", title)


def is_summary(cell: str) -> bool:
    """Whether it begins a row of totals or the like, where a name would stand."""
    return bool(_SUMMARY.fullmatch(_words(cell.partition(":")[0])))


def is_title(cell: str) -> bool:
    """Whether it reads as a title or a remark, and not as somebody's name."""
    return bool(_TITLE.search(cell)) or len(cell.split()) > 5 or column_headed(cell) is not None


def is_sentence(text: str) -> bool:
    """Whether it cannot be a name, wherever it stands."""
    return len(text.split()) > 4 or bool(
        re.search(r"[:!]|^[#(\[]|^(?:thanks|cheers|congrat|well played|good game|see you|gg all)", text, re.I)
    )


def _words(cell: str) -> str:
    """In lower case, without accents, punctuation or a unit in brackets. Money in a heading stays, as a word."""
    bare = unicodedata.normalize("NFKD", re.sub(r"(?<=.)\([^$€£]*\)", "", cell).casefold())
    bare = re.sub("[$€£]", " money ", re.sub("[\u0300-\u036f]", "", bare))
    return " ".join(re.findall(r"[^\W_]+|#", bare))
